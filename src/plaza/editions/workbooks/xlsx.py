"""The survey of an Office Open XML workbook, strict or not."""

import functools
import posixpath
import re
from collections.abc import Sequence

from python_calamine import CalamineSheet, CalamineWorkbook

from plaza.editions.archives import Archive, zipped
from plaza.editions.cells import sheet_error
from plaza.editions.grids import Place
from plaza.editions.limits import check_sheets
from plaza.editions.workbooks.survey import NO_VALUE, Attributes, Survey, walk

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
# calamine gives up on a sheet that states its size amiss, or has one of the newer errors anywhere, such as #SPILL!.
_SIZE = re.compile(rb"<dimension\s[^<>]*/>")
_ERROR_CELL = re.compile(rb""" t=["']e["']""")


def surveys(archive: Archive, file: str) -> list[Survey]:
    book = next(path for kind, path in _relations(archive, "").values() if kind == "officeDocument")
    related, about = _relations(archive, book), _elements(archive.read(book), "sheet", "calcPr")
    named = [(sheet["name"], *related[sheet["id"]]) for sheet in about["sheet"] if sheet.get("id")]
    check_sheets(len(named), file)
    uncalculated = any(settings.get("fullCalcOnLoad") in ("1", "true") for settings in about["calcPr"])
    shared = {kind: path for kind, path in related.values() if kind in ("sharedStrings", "styles")}
    parts = {f"xl/{kind}.xml": archive.read(path) for kind, path in shared.items() if path in archive.entries}
    lengths = _string_lengths(parts.get("xl/sharedStrings.xml", b"<sst/>"))

    @functools.cache
    def opened() -> CalamineWorkbook:
        return CalamineWorkbook.from_filelike(zipped(parts | _frame(len(found))))

    def values(index: int) -> CalamineSheet:
        return opened().get_sheet_by_index(index)

    found: list[Survey] = []
    for index, (name, path) in enumerate((name, path) for name, kind, path in named if kind == "worksheet"):
        found.append(Survey(name, functools.partial(values, index)))
        cells = _Cells(found[-1], lengths, uncalculated)
        walk(xml := archive.read(path), cells.start, cells.end, cells.pieces.append)
        parts[f"xl/worksheets/{index}.xml"] = _ERROR_CELL.sub(b' t="str"', _SIZE.sub(b"", xml))
    return found


def _frame(sheets: int) -> dict[str, bytes]:
    """The parts that make a workbook of the surveyed sheets."""
    relation = f'<Relationship Id="r{{0}}" Type="{_RELATIONS}/{{1}}" Target="{{2}}"/>'.format
    listing = "".join(f'<sheet name="{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in range(sheets))
    targets = "".join(relation(n, "worksheet", f"worksheets/{n}.xml") for n in range(sheets))
    frame = {
        "_rels/.rels": f"<Relationships>{relation(0, 'officeDocument', 'xl/workbook.xml')}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listing}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{targets}</Relationships>",
    }
    return {name: xml.encode() for name, xml in frame.items()}


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _elements(xml: bytes, *tags: str) -> dict[str, list[Attributes]]:
    found: dict[str, list[Attributes]] = {tag: [] for tag in tags}

    def start(tag: str, attributes: Attributes) -> None:
        if _local(tag) in found:
            found[_local(tag)].append({_local(name): value for name, value in attributes.items()})

    walk(xml, start)
    return found


def _relations(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(part)
    listed = _elements(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")), "Relationship")["Relationship"]
    return {
        each["Id"]: (
            posixpath.basename(each["Type"]),
            posixpath.normpath(posixpath.join(folder, each["Target"])).lstrip("/"),
        )
        for each in listed
    }


def _string_lengths(xml: bytes) -> list[int]:
    lengths: list[int] = []

    def start(tag: str, attributes: Attributes) -> None:
        if _local(tag) == "si":
            lengths.append(0)
        elif _local(tag) == "sst" and int(attributes.get("uniqueCount", 0)) > len(xml):
            raise ValueError("there cannot be that many strings")

    def text(piece: str) -> None:
        if lengths:
            lengths[-1] += len(piece)

    walk(xml, start, None, text)
    return lengths


@functools.lru_cache(maxsize=256)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError("not a column")
    return functools.reduce(lambda number, letter: 26 * number + ord(letter) - ord("@"), letters.upper(), 0) - 1


def _place(address: str) -> Place:
    letters = address.rstrip("0123456789")
    return int(address[len(letters) :]), _column(letters)


class _Cells:
    """Follows a worksheet's XML. Rows and cells need not state their addresses."""

    def __init__(self, survey: Survey, lengths: Sequence[int], uncalculated: bool) -> None:
        self.survey, self.lengths, self.uncalculated = survey, lengths, uncalculated
        self.row, self.column = 1, -1
        self.place: Place = (1, 0)
        self.kind, self.stored, self.is_formula = "", "", False
        self.pieces: list[str] = []
        self.in_cells = True  # validations and the like, which come after, have formulas too

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag) if ":" in tag else tag
        if tag == "c":
            self.place = _place(attributes["r"]) if "r" in attributes else (self.row, self.column + 1)
            self.column, self.kind, self.stored, self.is_formula = self.place[1], attributes.get("t", ""), "", False
        elif tag in ("v", "f", "is"):
            self.pieces.clear()
        elif tag == "row" and "r" in attributes:
            self.row = int(attributes["r"])
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].replace("$", "").partition(":")
            self.survey.merged.append((_place(first), _place(last or first)))

    def end(self, tag: str) -> None:
        tag = _local(tag) if ":" in tag else tag
        if tag == "v" or tag == "is":
            self.survey.filled(*self.place)
            self.stored = "".join(self.pieces)
            shared = self.kind == "s" and tag == "v" and self.lengths
            self.survey.text += self.lengths[int(self.stored or 0)] if shared else len(self.stored)
        elif tag == "c":
            if self.kind == "e" and self.stored:
                self.survey.unreadable[self.place] = sheet_error(self.stored)
            elif self.is_formula and self._lacks_value():
                self.survey.unreadable[self.place] = NO_VALUE
            self.kind, self.is_formula = "", False
        elif tag == "row":
            self.row, self.column = self.row + 1, -1
        elif tag == "f" and self.in_cells:
            self.survey.filled(*self.place)
            self.survey.formulas[self.place], self.is_formula = "".join(self.pieces), True
        elif tag == "sheetData":
            self.in_cells = False

    def _lacks_value(self) -> bool:
        """A program that cannot calculate stores nothing or 0, and asks whoever opens the file to calculate it."""
        if not self.stored.strip():
            return self.kind not in ("str", "inlineStr")
        return self.uncalculated and self.kind != "s" and not self.stored.strip("0. ")
