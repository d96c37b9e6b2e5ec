"""A CSV file or a worksheet as rows of cells, and telling which table it holds."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from plaza.editions.cells import plain, tidy
from plaza.editions.schema import Schema, Table

FIRST_ROW = 2  # of an exported table, below its header
HEADER_WITHIN = 30  # rows that are not blank

Line = tuple[int, Sequence[Any]]  # a row's number as a spreadsheet shows it, and its cells
Place = tuple[int, int]  # a row's number, and a column's index


class Grid(NamedTuple):
    file: str  # as messages name it
    lines: Sequence[Line]  # without the blank ones
    delimited: bool = False  # a stray separator shifts the cells after it
    formulas: Mapping[Place, str] = MappingProxyType({})  # the text may be empty, where the file does not spell it out
    continued: Collection[int] = ()  # rows that hold nothing but cells merged down from above


class Candidate(NamedTuple):
    """A file or sheet that may hold a table. It is read whole only if it does, so an unrelated one may be large."""

    file: str
    name: str
    opening: Callable[[], Sequence[Line]]
    grid: Callable[[], Grid]
    empty: bool = False


def sheet_in(name: str) -> str:
    """The sheet's name in a download's: Google Sheets adds `Book - `, and Numbers `-Table 1`."""
    name = re.sub(r" ?- ?[^\W\d]+ \d+$", "", tidy(name)[-200:])
    return re.split(" [-–] ", name)[-1]


def headings(lines: Sequence[Line]) -> list[set[str]]:
    """The names in each line that could be the header."""
    return [{plain(cell) for cell in cells if cell and isinstance(cell, str)} for _, cells in lines[:HEADER_WITHIN]]


def header_among(table: Table, lines: Sequence[set[str]]) -> tuple[int, int]:
    """Which line names the most of the table's columns, and how many that is."""
    names = {plain(column.name) for column in table.columns}
    counts = [len(names & line) for line in lines] or [0]
    return counts.index(max(counts)), max(counts)


def likeliest_table(schema: Schema, lines: Sequence[Line]) -> Table | None:
    """The table whose header this is, whatever the file is called."""
    names = headings(lines)
    matches = {table.name: header_among(table, names)[1] for table in schema.all_tables}
    fitting = [t for t in schema.all_tables if matches[t.name] > sum(not column.absent for column in t.columns) / 2]
    return max(fitting, key=lambda table: matches[table.name], default=None)


def cell_at(cells: Sequence[Any], index: int) -> Any:
    return cells[index] if index < len(cells) else None


def letters_of(index: int) -> str:
    """A column as a spreadsheet heads it: A for 0, and AA for 26."""
    return (letters_of(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
