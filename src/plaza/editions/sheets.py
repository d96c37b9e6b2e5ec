"""Tables as they arrive, before their cells are checked, each row knowing where it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from plaza.core.errors import Problem, nearest, quoted, unknown
from plaza.core.text import listed
from plaza.editions.cells import Spellings, plain, read_cell, tidy
from plaza.editions.schema import Column, Schema, Table, Tables

FIRST_ROW = 2  # of an exported table, below its header
HEADER_WITHIN = 30  # rows that are not blank

Line = tuple[int, Sequence[Any]]  # a row's number as a spreadsheet shows it, and its cells


class Grid(NamedTuple):
    """A CSV file or a worksheet, without its blank rows."""

    file: str  # as messages name it
    name: str  # the name that may be a table's
    lines: Sequence[Line]
    delimited: bool  # a stray separator shifts the cells after it


class Sheet(NamedTuple):
    file: str
    rows: list[tuple[int, Mapping[str, Any]]]


@dataclass
class Found:
    """What a source holds. `notes` tell what was passed over, or taken from the default edition."""

    schema: Schema
    default: Tables
    sheets: dict[str, Sheet] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)  # tables that are there but cannot be read

    def table_named(self, name: object) -> Table | None:
        return next((table for table in self.schema.all_tables if plain(table.name) == plain(name)), None)

    def has(self, table: Table) -> bool:
        return table.name in self.sheets or table.name in self.broken

    def add_tables(self, tables: Mapping[Any, Any], file: str = "") -> None:
        """Tables from a program or a TOML file: lists of rows, each mapping columns to cells."""
        for name, rows in tables.items():
            table = self.table_named(name)
            if table is None:
                self.problems.append(Problem(unknown("table", name, [t.name for t in self.schema.all_tables])))
                continue
            place = f"{file}, {table.name}" if file else table.name
            if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
                self._refuse(table, Problem("A table is a list of rows, each mapping columns to cells.", place))
                continue
            columns = [column.name for column in table.columns]
            if strangers := list(dict.fromkeys(key for row in rows for key in row if key not in columns)):
                self._refuse(table, *(Problem(unknown("column", key, columns), place) for key in strangers[:10]))
            else:
                self._add(table, Sheet(place, list(enumerate(rows, 1))))

    def add_grids(self, grids: Sequence[Grid]) -> None:
        """Each goes by its name. One with another name must not leave the default table in play unnoticed."""
        for grid in grids:
            if table := self.table_named(grid.name):
                self.add_grid(table, grid)
        for grid in grids:
            if self.table_named(grid.name) is None and grid.lines:
                self.pass_over(grid.file, grid.name, likeliest_table(self.schema, grid))

    def pass_over(self, file: str, name: str, by_header: Table | None = None) -> None:
        names = [table.name for table in self.schema.all_tables]
        guess = next((table for table in names if plain(table) in plain(name)), None) or nearest(name, names)
        for table in filter(None, [by_header, self.table_named(guess)]):
            if not self.has(table):
                message = f"This looks like the table {table.name!r}, which is missing. Give it that name."
                self._refuse(table, Problem(message, file))
                return
        self.notes.append(Problem("This is none of the game’s tables, so it is not read.", file))

    def add_grid(self, table: Table, grid: Grid) -> None:
        at, matches = header_of(table, grid.lines)
        if not matches:
            names = listed(column.name for column in table.columns)
            self._refuse(table, Problem(f"There is no header row. It names the columns {names}.", grid.file))
            return
        layout = _Layout(table, grid, at)
        if problems := layout.header_problems():
            self._refuse(table, *problems)
            return
        self.problems += layout.row_problems()
        self.notes += layout.notes()
        self._add(table, Sheet(grid.file, [(number, layout.row(cells)) for number, cells in layout.body]))

    def _add(self, table: Table, sheet: Sheet) -> None:
        if table.name in self.sheets:
            message = f"{self.sheets[table.name].file} holds the table {table.name!r} too. Keep only one."
            self._refuse(table, Problem(message, sheet.file))
        elif len(sheet.rows) > table.most_rows:
            message = f"This table has {len(sheet.rows):,} rows, and the limit is {table.most_rows}."
            self._refuse(table, Problem(message, sheet.file))
        else:
            self.sheets[table.name] = sheet

    def _refuse(self, table: Table, *problems: Problem) -> None:
        self.broken.add(table.name)
        self.problems += problems


def header_of(table: Table, lines: Sequence[Line]) -> tuple[int, int]:
    """Which line names the most of the table's columns, and how many that is."""
    names = {plain(column.name) for column in table.columns}
    counts = [len(names & {plain(cell) for cell in cells}) for _, cells in lines[:HEADER_WITHIN]] or [0]
    return counts.index(max(counts)), max(counts)


def likeliest_table(schema: Schema, grid: Grid) -> Table | None:
    """The table whose header this is, whatever the file is called."""
    matches = {table.name: header_of(table, grid.lines)[1] for table in schema.all_tables}
    fitting = [t for t in schema.all_tables if matches[t.name] > sum(not column.absent for column in t.columns) / 2]
    return max(fitting, key=lambda table: matches[table.name], default=None)


class _Layout:
    """Where a table's columns and rows lie in a grid."""

    def __init__(self, table: Table, grid: Grid, at: int) -> None:
        self.table, self.grid, self.above = table, grid, grid.lines[:at]
        self.number, self.header = grid.lines[at]
        self.places = {
            column.name: [index for index, cell in enumerate(self.header) if plain(cell) == plain(column.name)]
            for column in table.columns
        }
        read = {index for places in self.places.values() for index in places}
        self.others = {index: tidy(cell) for index, cell in enumerate(self.header) if index not in read}
        self.missing = [column for column in table.columns if not self.places[column.name]]
        self.body = [line for line in grid.lines[at + 1 :] if self._is_data(line[1])]

    def row(self, cells: Sequence[Any]) -> dict[str, Any]:
        return {name: _at(cells, places[0]) for name, places in self.places.items() if places}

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

    def notes(self) -> list[Problem]:
        ignored = {name: "This column is not read." for name in self.others.values() if name and plain(name) != "note"}
        filled = {c.name: "This column is absent, so it follows the default edition." for c in self.missing}
        return [Problem(message, self.grid.file, None, name[:40]) for name, message in (ignored | filled).items()]

    def _too_long(self) -> list[int]:
        """Empty cells past the header's end are harmless only where every row has them."""
        width = len(self.header)
        usual = max(width, min((len(cells) for _, cells in self.body), default=0))
        return [number for number, cells in self.body if len(cells) > usual or any(map(tidy, cells[width:]))]

    def _is_data(self, cells: Sequence[Any]) -> bool:
        """False for a comment, a repeated header, and a row with nothing in the table's columns."""
        row = self.row(cells)
        first = next((column for column in self.table.columns if self.places[column.name] == [0]), None)
        may_hold_hash = (first is None or first.kind == "text") and any(map(tidy, cells[1:]))
        if tidy(cells[0]).startswith("# ") and not may_hold_hash:
            return False
        return any(map(tidy, row.values())) and any(plain(cell) != plain(name) for name, cell in row.items())

    def _fits(self, row: Mapping[str, Any]) -> bool:
        filled = [column for column in self.table.columns if tidy(row.get(column.name))]
        present = [column for column in self.table.columns if column.name in row]
        return len(filled) > 1 and all(_accepts(column, row[column.name]) for column in present)

    def _misnamed(self, column: Column) -> str | None:
        """The heading of an unknown column that resembles this one, by its name or by its cells."""
        for index, heading in self.others.items():
            cells = [cell for _, cells in self.body if tidy(cell := _at(cells, index))]
            fitting = sum(_accepts(column, cell) for cell in cells)
            by_name = nearest(plain(heading), [plain(column.name)]) and 2 * fitting >= len(cells)
            if by_name or (column.kind == "choice" and fitting == len(cells) > 0):
                return heading
        return None


def _at(cells: Sequence[Any], index: int) -> Any:
    return cells[index] if index < len(cells) else None


def _accepts(column: Column, value: Any) -> bool:
    try:
        read_cell(column, value, Spellings())
    except ValueError:
        return False
    return True
