"""Reading a workbook's sheets as grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string, range_boundaries

from plaza.core.errors import EditionError
from plaza.editions.cells import Unreadable, tidy
from plaza.editions.limits import MOST_COLUMNS, MOST_FILES, MOST_LINES, MOST_UNPACKED, refusal
from plaza.editions.sheets import Grid

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')
_FILLED = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)([0-9]+)"[^<>/]*>\s*<[^/]')
_NO_VALUE = Unreadable("This formula has no stored value. Open the workbook in a spreadsheet program and save it.")
_SHARED = Unreadable("This cell is merged with another, so it is unclear what it holds. Unmerge it.")

Rows = dict[int, list[Any]]


def workbook_grids(content: bytes, file: str) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and drawings, which are not read
            # zipfile never unpacks more than an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
                limit = MOST_UNPACKED // 2**20
                raise refusal(f"Unpacked, this workbook is larger than {limit} MB, the limit for an edition.", file)
            return list(_grids(content, archive, file))
    except EditionError:
        raise
    except Exception as error:  # openpyxl and the parsers under it raise a dozen kinds for a damaged file
        message = "This is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx."
        raise refusal(message, file) from error


def _grids(content: bytes, archive: zipfile.ZipFile, file: str) -> Iterator[Grid]:
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=stored, keep_links=False).worksheets
        for stored in (True, False)
    )
    if len(values) > MOST_FILES:
        raise refusal(f"This workbook has more than {MOST_FILES} sheets, the limit for an edition.", file)
    for sheet, with_formulas in zip(values, formulas, strict=True):
        place = f"sheet {sheet.title}"
        # Read-only mode does not list merged cells, and the other mode builds an object for each of millions.
        xml = archive.read(vars(sheet)["_worksheet_path"])
        _check_extent(xml, place)
        rows = _rows(sheet, with_formulas)
        _mark_merged(rows, _MERGED.findall(xml))
        yield Grid(place, sheet.title, list(rows.items()), delimited=False)


def _check_extent(xml: bytes, place: str) -> None:
    for letters, digits in _FILLED.findall(xml):
        if int(digits) > MOST_LINES or column_index_from_string(letters.decode()) > MOST_COLUMNS:
            limit = f"{MOST_LINES:,} rows and {MOST_COLUMNS} columns"
            raise refusal(f"Cell {(letters + digits).decode()} lies beyond the limit of {limit}.", place)


def _rows(sheet: Any, with_formulas: Any) -> Rows:
    # Not the size that the file states: some programs get that wrong, which would cut the sheet short.
    both = (each.iter_rows(max_row=MOST_LINES, max_col=MOST_COLUMNS) for each in (sheet, with_formulas))
    rows = {}
    for number, (cells, written) in enumerate(zip(*both, strict=True), 1):
        width = max((index for index, cell in enumerate(written, 1) if cell.value is not None), default=0)
        row = [_value(cells[index], written[index]) for index in range(width)]
        if any(map(tidy, row)):
            rows[number] = row
    return rows


def _value(cell: Any, source: Any) -> Any:
    stored_empty_text = cell.data_type == "str"
    return _NO_VALUE if source.data_type == "f" and cell.value is None and not stored_empty_text else cell.value


def _mark_merged(rows: Rows, ranges: list[bytes]) -> None:
    """A value merged down a column holds for each row. One merged across columns belongs to none but the first."""
    for cells in ranges[:MOST_LINES]:
        left, top, right, bottom = (edge or 0 for edge in range_boundaries(cells.decode()))
        value = rows[top][left - 1] if left <= len(rows.get(top, ())) else None
        if value is None or left > MOST_COLUMNS:
            continue
        for number in range(top, min(bottom, MOST_LINES) + 1):
            if row := rows.get(number):
                width = min(right, MOST_COLUMNS) - left + 1
                row += [None] * (left - 1 - len(row))
                row[left - 1 : left - 1 + width] = [value] + [_SHARED] * (width - 1)
