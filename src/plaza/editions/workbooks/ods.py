"""The survey of an OpenDocument spreadsheet."""

import functools
import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from python_calamine import CalamineSheet, CalamineWorkbook

from plaza.editions.archives import Archive, zipped
from plaza.editions.cells import Unreadable, sheet_error
from plaza.editions.limits import MOST_AREA, check_sheets, refusal
from plaza.editions.workbooks.survey import NO_VALUE, Attributes, Survey, walk

_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = {f"office:{kind}value" for kind in ("", "string-", "date-", "time-", "boolean-")}


def surveys(archive: Archive, file: str) -> list[Survey]:
    xml = archive.read("content.xml")

    @functools.cache
    def opened() -> CalamineWorkbook:
        frame = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<manifest/>"}
        return CalamineWorkbook.from_filelike(zipped({**frame, "content.xml": xml}))

    tables = _Tables(lambda name: opened().get_sheet_by_name(name), file)
    walk(xml, tables.start, tables.end, tables.text)
    return tables.found


@dataclass
class _Cell:
    attributes: Attributes
    pieces: list[str] = field(default_factory=list)
    spaces: int = 0
    shown: bool = False  # it has a paragraph, if only an empty one

    def fault(self) -> Unreadable | None:
        stored = self.attributes.keys() & _VALUES
        if self.attributes.get("calcext:value-type") == "error":
            return sheet_error("".join(self.pieces))
        if "table:formula" not in self.attributes:
            return None
        # Programs other than LibreOffice store an error as 0 or nothing, and only show it.
        if re.fullmatch(r"#[A-Z/0]+[!?A]|Err:\d+", shown := "".join(self.pieces).strip()):
            return sheet_error(shown)
        is_text = self.attributes.get("office:value-type") == "string"
        return None if stored or (self.shown and (is_text or not shown)) else NO_VALUE


def _count(attributes: Attributes, name: str) -> int:
    if (count := int(attributes.get(name, 1))) < 1:
        raise ValueError("not a count")
    return count


class _Tables:
    """Follows content.xml, in which one element may stand for any number of equal rows or cells."""

    def __init__(self, values: Callable[[str], CalamineSheet], file: str) -> None:
        self.values, self.file = values, file
        self.found: list[Survey] = []
        self.sheet: Survey | None = None
        self.row, self.rows, self.column = 1, 1, 0
        self.cell: _Cell | None = None
        self.depth = 0  # within the cell
        self.area = 0  # of the earlier sheets: calamine reads them all at once

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.cell:
            self.depth += 1
            self.cell.shown |= tag == "text:p"
            self.cell.spaces += _count(attributes, "text:c") if tag == "text:s" else 0
        elif tag == "table:table" and "table:name" in attributes and not self.sheet:
            name = attributes["table:name"]
            self.sheet, self.row = Survey(name, functools.partial(self.values, name)), 1
            self.found.append(self.sheet)
            check_sheets(len(self.found), self.file)
        elif tag == "table:table-row":
            self.rows, self.column = _count(attributes, "table:number-rows-repeated"), 0
        elif tag in _CELLS:
            self.cell = _Cell(attributes)

    def text(self, piece: str) -> None:
        if self.cell:
            self.cell.pieces.append(piece)

    def end(self, tag: str) -> None:
        if self.cell and self.depth:
            self.depth -= 1
        elif self.cell:
            columns = _count(self.cell.attributes, "table:number-columns-repeated")
            if self.sheet:
                self._add(self.sheet, self.cell, columns)
            self.cell, self.column = None, self.column + columns
        elif tag == "table:table-row":
            self.row += self.rows
        elif tag == "table:table" and self.sheet:
            self.area, self.sheet = self.area + self.sheet.height * self.sheet.width, None

    def _add(self, sheet: Survey, cell: _Cell, columns: int) -> None:
        about = cell.attributes
        if not (about.keys() & _VALUES or "table:formula" in about or "office:value-type" in about):
            return
        sheet.filled(self.row + self.rows - 1, self.column + columns - 1)
        if self.area + sheet.height * sheet.width > MOST_AREA:
            message = f"With this, the sheets span more than {MOST_AREA:,} cells, the limit for an .ods file."
            raise refusal(message, f"sheet {sheet.name}")
        sheet.text += self.rows * columns * (cell.spaces + sum(map(len, cell.pieces)) + _stored_length(about))
        down, across = (_count(about, f"table:number-{way}-spanned") - 1 for way in ("rows", "columns"))
        fault, formula = cell.fault(), about.get("table:formula")
        if not (fault or formula or down or across):
            return
        # of:=SUM([.A2:.A13]) is SUM(A2:A13).
        formula = formula and re.sub(r"^\w*:?=|\[\.|(?<=:)\.|\]", "", formula)
        for place in itertools.product(
            range(self.row, self.row + self.rows), range(self.column, self.column + columns)
        ):
            if fault:
                sheet.unreadable[place] = fault
            if formula:
                sheet.formulas[place] = formula
            if down or across:
                sheet.merged.append((place, (place[0] + down, place[1] + across)))


def _stored_length(attributes: Attributes) -> int:
    return sum(len(value) for name, value in attributes.items() if name in _VALUES or name == "table:formula")
