"""From a path, an upload or inline tables to a checked edition."""

import functools
import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from plaza.core.edition import Edition, Row
from plaza.core.errors import EditionError, Problem, quoted
from plaza.core.text import listed
from plaza.editions.cells import Spellings, read_cell
from plaza.editions.encodings import Decoding, encoding_named
from plaza.editions.files import File
from plaza.editions.grids import FIRST_ROW
from plaza.editions.limits import MOST_PROBLEMS
from plaza.editions.schema import Column, Fault, Schema, Table
from plaza.editions.sheets import Found, Sheet
from plaza.editions.sources import find_at, find_in

Source = str | os.PathLike[str] | Mapping[str, Any] | None


class Reading(NamedTuple):
    edition: Edition
    notes: list[Problem]  # what was passed over, or taken from the default edition
    decodings: list[Decoding]  # of the files that are not Unicode
    numbers: Mapping[str, Sequence[int | None]]  # where each row stands in its file, for the tables that came from one


@functools.cache
def default_edition(schema: Schema) -> Edition:
    find_at(found := Found(schema, {}), schema.default)
    return _Checker(found).reading().edition


def read_edition(schema: Schema, source: Source) -> Edition:
    """Tables and constants that the source leaves out are the default edition's."""
    default = default_edition(schema)
    if source is None or default == source:
        return default
    reading = read_source(schema, source)
    for decoding in reading.decodings:
        if decoding.guessed and decoding.names:
            advice = f"To settle it, run: plaza edition check {schema.game} PATH --encoding NAME"
            warnings.warn(f"{decoding} {advice}", UnicodeWarning, stacklevel=4)  # at the call to `plaza.load`
    return reading.edition


def read_source(schema: Schema, source: object, encoding: str | None = None) -> Reading:
    """`encoding` is that of any file that is not Unicode, in place of the edition's own word or a guess."""
    found = _nothing_found(schema, encoding)
    if isinstance(source, Mapping):
        found.add_tables(source)
    elif isinstance(source, str | os.PathLike) and os.fspath(source) and "\0" not in str(source):
        find_at(found, Path(source))
    else:
        raise EditionError([Problem(f"An edition is a path or a mapping of tables, not {quoted(source)}.")])
    return _Checker(found).reading()


def read_upload(schema: Schema, file: str, content: bytes, encoding: str | None = None) -> Reading:
    find_in(found := _nothing_found(schema, encoding), File(file, lambda size: content))
    return _Checker(found).reading()


def _nothing_found(schema: Schema, encoding: str | None) -> Found:
    schema.check_has_components()
    return Found(schema, default_edition(schema), None if encoding is None else encoding_named(encoding))


class _Checker:
    """Checks the cells, and then the game's own conditions on the rows that are sound, so that one pass finds all."""

    def __init__(self, found: Found) -> None:
        self.found, self.schema, self.default = found, found.schema, found.default
        self.problems = list(found.problems)
        self.spellings = Spellings()
        self.numbers: dict[str, list[int | None]] = {}  # where each row that was kept stands in its sheet
        self.guessed: set[tuple[str, int | None]] = set()  # rows in which the default's cell stands for a bad one
        self.dropped: set[str] = set()  # tables that lost a row
        for table in self.schema.all_tables:
            for column in table.columns:
                self.spellings.learn(column, (row[column.name] for row in self.default.get(table.name, ())))

    def reading(self) -> Reading:
        tables = {table.name: self._rows(table) for table in self.schema.all_tables}
        tables["constants"] = self._constants(tables["constants"])
        edition = Edition(tables)
        if not self.found.broken:
            self._check_game(edition)
        if self.problems:
            problems = sorted(self.problems, key=lambda problem: (problem.file or "", problem.row or 0))
            if (more := len(problems) - MOST_PROBLEMS) > 0:
                problems[MOST_PROBLEMS:] = [Problem(f"There are {more:,} more problems.")]
            raise EditionError(problems)
        absent = [name for name in tables if name not in self.found.sheets]
        notes = [Problem(f"Not given, and so as in the default edition: {listed(absent)}.")] if absent else []
        decodings = [
            each._replace(names=self._names_from(file, edition)) for file, each in self.found.decodings.items()
        ]
        numbers = {name: self.numbers[name] for name, sheet in self.found.sheets.items() if sheet.source}
        return Reading(edition, self.found.notes + notes, decodings, numbers)

    def _names_from(self, file: str, edition: Edition) -> list[str]:
        """The file's words that depend on its encoding."""
        tables = (edition[name] for name, sheet in self.found.sheets.items() if sheet.source == file)
        cells = (str(cell) for rows in tables for row in rows for cell in row.values())
        return list(dict.fromkeys(cell for cell in cells if not cell.isascii()))

    def _doubt(self, sheet: Sheet, value: object) -> str:
        """What to add about a bad cell that may only have been decoded wrongly."""
        decoding = self.found.decodings.get(sheet.source)
        if decoding is None or not isinstance(value, str) or value.isascii():
            return ""
        return f" The file was read as {decoding.encoding}: if that is wrong, name another encoding."

    def _rows(self, table: Table) -> list[Row]:
        sheet = self.found.sheets.get(table.name)
        if sheet is None:
            return list(self.default.get(table.name, ()))
        rows: list[Row] = []
        numbers = self.numbers[table.name] = []
        first_use: dict[object, int] = {}
        for number, cells in sheet.rows:
            row = self._row(table, sheet, number, cells)
            key = row.get(table.key or "")
            if key is not None and first_use.setdefault(key, number) != number:
                message = f"{key!r} is in row {first_use[key]} too. Each row needs its own {table.key}."
                self.problems.append(Problem(message, sheet.file, number, table.key))
                self.dropped.add(table.name)
            elif len(row) < len(table.columns):
                self.dropped.add(table.name)
            else:
                rows.append({column.name: row[column.name] for column in table.columns})
                numbers.append(number)
        return rows

    def _row(self, table: Table, sheet: Sheet, number: int, cells: Mapping[str, Any]) -> dict[str, Any]:
        """The row's cells, less the bad ones that the default edition cannot stand in for."""
        row: dict[str, Any] = {}
        twin: Row | None = None
        given = [column for column in table.columns if column.name in cells or not column.absent]

        def read(column: Column) -> None:
            try:
                value = column.absent(row, twin) if column.absent and column not in given else cells.get(column.name)
                row[column.name] = read_cell(self._narrowed(table, column, row), value, self.spellings)
            except ValueError as error:
                message = f"{error}{self._doubt(sheet, cells.get(column.name))}"
                self.problems.append(Problem(message, sheet.file, number, column.name))
                if twin is not None:
                    row[column.name] = twin[column.name]
                    self.guessed.add((table.name, number))

        for column in sorted(given, key=lambda column: column.name != table.key):
            read(column)
            if column.name == table.key and table.key in row:
                twin = next((old for old in self.default.get(table.name, ()) if old[table.key] == row[table.key]), None)
        for done, column in enumerate((column for column in table.columns if column not in given), len(given)):
            if len(row) == done:  # `absent` relies on the other cells
                read(column)
        return row

    def _narrowed(self, table: Table, column: Column, row: Row) -> Column:
        """Each constant has its own range."""
        if (table.name, column.name) == ("constants", "value"):
            for constant in self.schema.constants:
                if constant.name == row.get("name"):
                    return replace(column, least=constant.least, most=constant.most)
        return column

    def _constants(self, rows: list[Row]) -> list[Row]:
        """Every constant, in the schema's order."""
        values = {row["name"]: row["value"] for row in (*self.default.get("constants", ()), *rows)}
        numbers = {row["name"]: number for row, number in zip(rows, self.numbers.get("constants", ()), strict=False)}
        self.numbers["constants"] = [numbers.get(constant.name) for constant in self.schema.constants]
        return [{"name": constant.name, "value": values[constant.name]} for constant in self.schema.constants]

    def _check_game(self, edition: Edition) -> None:
        for fault in self.schema.check(edition):
            table, row, column = self._cell_to_mend(fault, edition)
            sheet = self.found.sheets.get(table)
            if sheet is None:
                place, number = f"the default edition’s {table}", None if row is None else row + FIRST_ROW
            else:
                place, number = sheet.file, None if row is None else self.numbers[table][row]
            # A fault may be a mere echo of a row that was dropped or guessed at.
            spans_rows = fault.row is None or sheet is None or fault.by_count
            if not (self.dropped and spans_rows) and (table, number) not in self.guessed:
                self.problems.append(Problem(fault.message, place, number, column))

    def _cell_to_mend(self, fault: Fault, edition: Edition) -> tuple[str, int | None, str | None]:
        """The fault's own cell, unless that is as in the default edition and one of its constants is not."""
        rows, usual = edition[fault.table], self.default.get(fault.table, ())
        own = fault.table != "constants" and (rows != usual if fault.row is None else rows[fault.row] not in usual)
        names = [row["name"] for row in edition["constants"]]
        for index in map(names.index, () if own else fault.constants):
            if edition["constants"][index] not in self.default.get("constants", ()):
                return "constants", index, "value"
        return fault.table, fault.row, fault.column
