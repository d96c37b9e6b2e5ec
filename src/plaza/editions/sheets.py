"""Tables as they arrive, before their cells are checked, each row knowing where it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from plaza.core.errors import EditionError, Problem, nearest, unknown
from plaza.core.text import listed
from plaza.editions.cells import plain
from plaza.editions.encodings import Decoding, decoded
from plaza.editions.grids import Candidate, Grid, header_among, headings, likeliest_table, sheet_in
from plaza.editions.layout import Layout
from plaza.editions.schema import Schema, Table, Tables
from plaza.editions.totals import take_out_totals

_MOST_TOTALS = 50  # rows past a table's limit that might yet turn out to be totals


class Sheet(NamedTuple):
    file: str
    rows: list[tuple[int, Mapping[str, Any]]]
    source: str = ""  # the file or sheet, where `file` also names a table in it. Empty for a program's tables


@dataclass
class Found:
    """What a source holds. `notes` tell what was passed over, or taken from the default edition."""

    schema: Schema
    default: Tables
    encoding: str | None = None  # as named, for the files that are not Unicode
    sheets: dict[str, Sheet] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)  # tables that are there but cannot be read
    decodings: dict[str, Decoding] = field(default_factory=dict)

    def table_named(self, name: object) -> Table | None:
        return next((table for table in self.schema.all_tables if plain(table.name) == plain(name)), None)

    def has(self, table: Table) -> bool:
        return table.name in self.sheets or table.name in self.broken

    def text_of(self, content: bytes, file: str) -> str:
        text, decoding = decoded(content, file, self.encoding)
        if decoding:
            self.decodings[file] = decoding
        return text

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
            elif self._is_first(table, place) and self._is_short(table, len(rows), place):
                self.sheets[table.name] = Sheet(place, list(enumerate(rows, 1)), file)

    def add_candidates(self, candidates: Sequence[Candidate]) -> None:
        """Each goes by its name. One with another name must not leave the default table in play unnoticed."""
        for candidate in candidates:
            if table := self.table_named(candidate.name):
                self.add_candidate(table, candidate)
        given, strangers = {*self.sheets, *self.broken}, []
        for candidate in (each for each in candidates if not each.empty and not self.table_named(each.name)):
            if (table := self.table_named(sheet_in(candidate.name))) and table.name not in given:
                self.add_candidate(table, candidate)
            else:
                strangers.append(candidate)
        for candidate in strangers:
            complete = all(map(self.has, self.schema.all_tables))
            by_header = None if complete else likeliest_table(self.schema, candidate.opening())
            self.pass_over(candidate.file, candidate.name, by_header)

    def add_candidate(self, table: Table, candidate: Candidate) -> None:
        try:
            if self._is_first(table, candidate.file):
                self._add_grid(table, candidate.grid())
        except EditionError as error:
            self._refuse(table, *error.problems)

    def pass_over(self, file: str, name: str, by_header: Table | None = None) -> None:
        names = [table.name for table in self.schema.all_tables]
        guess = next((table for table in names if plain(table) in plain(name)), None) or nearest(name, names)
        for table in filter(None, [by_header, self.table_named(guess)]):
            if not self.has(table):
                message = f"This looks like the table {table.name!r}, which is missing. Give it that name."
                self._refuse(table, Problem(message, file))
                return
        self.notes.append(Problem("This is none of the game’s tables, so it is not read.", file))

    def _add_grid(self, table: Table, grid: Grid) -> None:
        at, matches = header_among(table, headings(grid.lines))
        if not matches:
            names = listed(column.name for column in table.columns)
            self._refuse(table, Problem(f"There is no header row. It names the columns {names}.", grid.file))
            return
        layout = Layout(table, grid, at)
        if problems := layout.header_problems():
            self._refuse(table, *problems)
            return
        if len(layout.body) <= table.most_rows + _MOST_TOTALS:
            problems, notes = take_out_totals(layout)
            self.problems += problems
            self.notes += notes
        if self._is_short(table, len(layout.body), grid.file):
            self.problems += [*layout.row_problems(), *layout.gap_problems(len(self.default.get(table.name, ())))]
            self.notes += layout.notes()
            rows = [(number, layout.row(cells)) for number, cells in layout.body]
            self.sheets[table.name] = Sheet(grid.file, list(rows), grid.file)

    def _is_first(self, table: Table, file: str) -> bool:
        if self.has(table):
            other = self.sheets[table.name].file if table.name in self.sheets else "Another file or sheet"
            self._refuse(table, Problem(f"{other} holds the table {table.name!r} too. Keep only one.", file))
        return not self.has(table)

    def _is_short(self, table: Table, rows: int, file: str) -> bool:
        if rows > table.most_rows:
            self._refuse(table, Problem(f"This table has {rows:,} rows, and the limit is {table.most_rows}.", file))
        return rows <= table.most_rows

    def _refuse(self, table: Table, *problems: Problem) -> None:
        self.broken.add(table.name)
        self.problems += problems
