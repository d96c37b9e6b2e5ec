"""A workbook's sheets as grids."""

import contextlib
import functools
from collections.abc import Iterator
from itertools import islice
from typing import Any

from plaza.core.errors import EditionError
from plaza.editions.archives import Archive
from plaza.editions.cells import Unreadable, tidy
from plaza.editions.grids import HEADER_WITHIN, Candidate, Grid, Line, letters_of
from plaza.editions.limits import MOST_AREA, MOST_COLUMNS, MOST_LINES, check_unpacked, refusal
from plaza.editions.workbooks import ods, xlsx
from plaza.editions.workbooks.survey import Survey

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_OPENING = 200  # rows of an unrelated sheet that are searched for a table's header
_SHARED = Unreadable("This cell is merged with another, so it is unclear what it holds. Unmerge it.")

Rows = list[list[Any]]


def sheets_of(content: bytes, file: str) -> list[Candidate]:
    """The format is told from the content, since programs put any of them under any suffix."""
    with _refusing_damage(file):
        if content.startswith(_COMPOUND_FILE):
            from plaza.editions.workbooks import xls

            surveys = xls.surveys(content, file)
        else:
            archive = Archive(content, file)
            surveys = (ods if "content.xml" in archive.entries else xlsx).surveys(archive, file)
    check_unpacked(sum(survey.text for survey in surveys), file)
    return [
        Candidate(
            f"sheet {survey.name}",
            survey.name,
            functools.partial(_opening, survey, file),
            functools.partial(_grid, survey, file),
            empty=not survey.height,
        )
        for survey in surveys
    ]


@contextlib.contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        yield
    except (EditionError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # the parsers raise a dozen kinds, and a panic in calamine is no Exception
        message = "This is not a workbook, or it is damaged or has a password. Save it again as .xlsx."
        raise refusal(message, file) from error


def _values(survey: Survey, file: str, most: int) -> Rows:
    """The first rows from A1, all equally long. An empty cell is an empty string."""
    height, width = min(survey.height, most), min(survey.width, MOST_COLUMNS)
    with _refusing_damage(file):
        rows: Rows = survey.values().to_python(skip_empty_area=False, nrows=height) if height else []
    rows += [[]] * (height - len(rows))
    return [row[:width] + [""] * (width - len(row)) for row in rows]


def _is_filled(row: list[Any]) -> bool:
    return row.count("") < len(row) and any(tidy(cell) for cell in row if cell != "")


def _opening(survey: Survey, file: str) -> list[Line]:
    rows = _values(survey, file, _OPENING) if survey.height * survey.width <= MOST_AREA else []
    return list(islice((line for line in enumerate(rows, 1) if _is_filled(line[1])), HEADER_WITHIN))


def _grid(survey: Survey, file: str) -> Grid:
    place = f"sheet {survey.name}"
    if survey.far:
        limit = f"{MOST_LINES:,} rows and {MOST_COLUMNS} columns"
        raise refusal(f"Cell {letters_of(survey.far[1])}{survey.far[0]} lies beyond the limit of {limit}.", place)
    rows = _values(survey, file, MOST_LINES)
    for (number, column), fault in survey.unreadable.items():
        rows[number - 1][column] = fault
    own = {number for number, row in enumerate(rows, 1) if _is_filled(row)}
    continued = _spread_merged(rows, survey, place) - own
    lines = [(number, rows[number - 1]) for number in sorted(own | continued)]
    return Grid(place, lines, formulas=survey.formulas, continued=continued)


def _spread_merged(rows: Rows, survey: Survey, place: str) -> set[int]:
    """A value merged down a column holds for each row. One merged across columns belongs to none but the first.

    Returns the numbers of the rows that merged cells reach.
    """
    reached: set[int] = set()
    room = MOST_LINES * MOST_COLUMNS
    for (top, left), (bottom, right) in survey.merged:
        if not (0 < top <= survey.height and left < survey.width and left <= right) or rows[top - 1][left] == "":
            continue
        numbers, right = range(top, min(bottom, MOST_LINES) + 1), min(right, MOST_COLUMNS - 1)
        if (room := room - len(numbers) * (right - left + 1)) < 0:
            raise refusal("Merged cells overlap here. Unmerge them.", place)
        cells = [rows[top - 1][left]] + [_SHARED] * (right - left)
        rows += ([""] * survey.width for _ in range(len(rows), numbers.stop - 1))
        for number in numbers:
            rows[number - 1][left : right + 1] = cells
        reached.update(numbers)
    return reached
