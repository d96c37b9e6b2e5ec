"""Where a table's columns and rows lie in a grid, and what is doubtful about that."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from plaza.core.errors import Problem, nearest, quoted
from plaza.editions.cells import Spellings, plain, read_cell, tidy
from plaza.editions.grids import Grid, cell_at
from plaza.editions.schema import Column, Table

_SAMPLE = 100  # rows by which an unknown column is judged


class Layout:
    """`at` is the header's place among the grid's lines."""

    def __init__(self, table: Table, grid: Grid, at: int) -> None:
        self.table, self.grid, self.above = table, grid, grid.lines[:at]
        self.number, self.header = grid.lines[at][0], list(grid.lines[at][1])
        while not grid.delimited and self.header[-1] == "":
            self.header.pop()
        names = [plain(cell) for cell in self.header]
        self.places = {
            column.name: [index for index, name in enumerate(names) if name == plain(column.name)]
            for column in table.columns
        }
        self.read = {name: places[0] for name, places in self.places.items() if places}
        known = {index for places in self.places.values() for index in places}
        self.others = {index: tidy(cell) for index, cell in enumerate(self.header) if index not in known}
        self.missing = [column for column in table.columns if column.name not in self.read]
        # Without ids, a price merged down four rows is four keeps. With them, it is one card in a tall row.
        self.below = [line for line in grid.lines[at + 1 :] if not (table.key and line[0] in grid.continued)]
        self.body = [line for line in self.below if self._is_data(line[1])]

    def row(self, cells: Sequence[Any]) -> dict[str, Any]:
        return {name: cell_at(cells, index) for name, index in self.read.items()}

    def header_problems(self) -> list[Problem]:
        messages = {name: "The header names this column twice." for name, at in self.places.items() if len(at) > 1}
        for column in self.missing:
            twin = self._misnamed(column)
            if twin is not None:
                heading = f"headed {quoted(twin)}" if twin else "without a heading"
                messages[column.name] = f"This column is missing. If it is the one {heading}, call that {column.name}."
            elif not column.absent:
                messages[column.name] = "This column is missing from the header."
        return [Problem(message, self.grid.file, self.number, name) for name, message in messages.items()]

    def row_problems(self) -> list[Problem]:
        problems = [
            Problem("This row is above the header, perhaps after sorting. Move it down.", self.grid.file, number)
            for number, cells in self.above
            if len(self.table.columns) > 1 and self._is_data(cells) and self._fits(self.row(cells))
        ]
        if self.grid.delimited:
            message = "This row has more cells than the header. Put quotes round any cell that holds the separator."
            problems += [Problem(message, self.grid.file, number) for number in self._too_long()]
        return problems

    def gap_problems(self, usual: int) -> Iterator[Problem]:
        """Where rows have no id, an emptied cell would drop a keep or a die's face unseen.

        `usual` is the default edition's number of rows. A table that still has as many has its gaps only for spacing.
        """
        steps = {later - earlier for earlier, later in pairwise([self.number, *(number for number, _ in self.body)])}
        double_spaced = steps == {2} and len(self.body) > 2
        if self.table.key or not self.body:
            return
        for column in self.table.columns:
            index = self.read.get(column.name)
            filled = [line for line in self.body if index is not None and tidy(cell_at(line[1], index))]
            # Elsewhere an empty cell among filled ones is refused as it is read.
            rows = filled if column.blank else self.body
            if rows and len(rows) != usual and (number := self._first_gap(column, rows[-1][0], double_spaced)):
                message = "This cell is empty. Fill it in or, to have one fewer, delete it and close the gap."
                yield Problem(message, self.grid.file, number, column.name)

    def notes(self) -> list[Problem]:
        ignored = {name: "This column is not read." for name in self.others.values() if name and plain(name) != "note"}
        filled = {c.name: "This column is absent, so it follows the default edition." for c in self.missing}
        return [Problem(message, self.grid.file, None, name[:40]) for name, message in (ignored | filled).items()]

    def _first_gap(self, column: Column, last: int, double_spaced: bool) -> int | None:
        """Up to the row `last`, or just after it if the author's own numbering of the rows goes on."""
        lines, data = dict(self.below), dict(self.body)
        for number in range(self.number + 1, last + 2):
            cells = lines.get(number, ())
            if number in data:
                gap = column.blank and number < last and not tidy(self.row(cells)[column.name])
            elif double_spaced or any(map(tidy, self.row(cells).values())) or self._is_comment(cells):
                gap = False
            else:
                gap = number < last or (number not in self.grid.continued and self._is_numbered(cells))
            if gap:
                return number
        return None

    def _is_numbered(self, cells: Sequence[Any]) -> bool:
        """It has something in a column of the author's that is filled for every row of the table."""
        rows = [cells, *(cells for _, cells in self.body)]
        return any(all(tidy(cell_at(row, index)) for row in rows) for index in self.others)

    def _too_long(self) -> list[int]:
        """Empty cells past the header's end are harmless only where every row has them."""
        width = len(self.header)
        usual = max(width, min((len(cells) for _, cells in self.body), default=0))
        return [number for number, cells in self.body if len(cells) > usual or any(map(tidy, cells[width:]))]

    def _is_comment(self, cells: Sequence[Any]) -> bool:
        if not tidy(cell_at(cells, 0)).startswith(("# ", "```")):  # the second fences a table copied from Markdown
            return False
        first = next((column for column in self.table.columns if self.places[column.name] == [0]), None)
        may_hold_hash = first is None or first.kind == "text"
        return not (may_hold_hash and any(tidy(cell) for cell in cells[1:] if cell != ""))

    def _is_data(self, cells: Sequence[Any]) -> bool:
        """False for a comment, a repeated header, and a row with nothing in the table's columns."""
        row = self.row(cells)
        if not any(map(tidy, row.values())) or self._is_comment(cells):
            return False
        return any(plain(cell) != plain(name) for name, cell in row.items())

    def _fits(self, row: Mapping[str, Any]) -> bool:
        filled = [column for column in self.table.columns if tidy(row.get(column.name))]
        present = [column for column in self.table.columns if column.name in row]
        return len(filled) > 1 and all(_accepts(column, row[column.name]) for column in present)

    def _misnamed(self, column: Column) -> str | None:
        """The heading of an unknown column that resembles this one, by its name or by its cells."""
        for index, heading in self.others.items():
            alike = nearest(plain(heading), [plain(column.name)])
            if not alike and column.kind != "choice":
                continue
            cells = [cell for _, cells in self.body[:_SAMPLE] if tidy(cell := cell_at(cells, index))]
            if alike and 2 * sum(_accepts(column, cell) for cell in cells) >= len(cells):
                return heading
            if column.kind == "choice" and cells and all(_accepts(column, cell) for cell in cells):
                return heading
        return None


def _accepts(column: Column, value: Any) -> bool:
    try:
        read_cell(column, value, Spellings())
    except ValueError:
        return False
    return True
