"""From a path or inline tables to a checked edition."""

import functools
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plaza.core.edition import Cell, Edition, Row
from plaza.core.errors import EditionError, Problem, quoted, unknown
from plaza.editions.schema import Column, Schema, Table
from plaza.editions.sheets import Sheet, folder_sheets, inline_sheets

Source = str | os.PathLike[str] | Mapping[str, Any] | None


@functools.cache
def default_edition(schema: Schema) -> Edition:
    return _checked(schema, folder_sheets(schema, schema.default), {})


def read_edition(schema: Schema, source: Source) -> Edition:
    """Tables and constants that the source leaves out are the default edition's."""
    default = default_edition(schema)
    if source is None or default == source:
        return default
    sheets = inline_sheets(source) if isinstance(source, Mapping) else folder_sheets(schema, Path(source))
    return _checked(schema, sheets, default)


def _checked(schema: Schema, sheets: dict[str, Sheet], default: Mapping[str, tuple[Row, ...]]) -> Edition:
    names = [table.name for table in schema.all_tables]
    problems = [Problem(unknown("table", name, names)) for name in sheets if name not in names]
    sheets = inline_sheets(default) | sheets
    tables = {t.name: _rows(t, sheets[t.name], default.get(t.name, ()), problems) for t in schema.all_tables}
    if not problems:
        values = {row["name"]: row["value"] for row in (*default.get("constants", ()), *tables["constants"])}
        tables["constants"] = [{"name": c.name, "value": values[c.name]} for c in schema.constants]
        problems += [
            Problem(f"{c.name} must be from {c.least} to {c.most}.", sheets["constants"].file, None, "value")
            for c in schema.constants
            if not c.least <= values[c.name] <= c.most
        ]
    edition = Edition(tables)
    if not problems:
        for fault in schema.check(edition):
            sheet = sheets[fault.table]
            row = None if fault.row is None else sheet.rows[fault.row][0]
            problems.append(Problem(fault.message, sheet.file, row, fault.column))
    if problems:
        raise EditionError(problems)
    return edition


def _rows(table: Table, sheet: Sheet, default: tuple[Row, ...], problems: list[Problem]) -> list[dict[str, Any]]:
    if len(sheet.rows) > table.most_rows:
        problems.append(Problem(f"This table may have at most {table.most_rows} rows.", sheet.file))
        return []
    rows: list[dict[str, Any]] = []
    for number, cells in sheet.rows:
        row: dict[str, Any] = {}
        for column in sorted(table.columns, key=lambda column: column.name not in cells):
            try:
                if column.name not in cells and column.absent:
                    twin = next((old for old in default if table.key and old[table.key] == row[table.key]), None)
                    row[column.name] = _cell(column, column.absent(row, twin))
                else:
                    row[column.name] = _cell(column, cells.get(column.name))
            except ValueError as error:
                row[column.name] = None
                problems.append(Problem(str(error), sheet.file, number, column.name))
        if table.key and any(other[table.key] == row[table.key] for other in rows):
            problems.append(Problem(f"{row[table.key]!r} is used twice.", sheet.file, number, table.key))
        rows.append({column.name: row[column.name] for column in table.columns})
    return rows


def _cell(column: Column, value: object) -> Cell:
    text = "" if value is None else str(value).strip()
    if not text:
        if column.blank:
            return None
        raise ValueError("This cell is empty.")
    if column.kind == "number":
        if not re.fullmatch(r"-?[0-9]{1,9}", text) or not column.least <= int(text) <= column.most:
            raise ValueError(f"{quoted(value)} is not a whole number from {column.least} to {column.most}.")
        return int(text)
    if column.kind == "choice" and text not in column.choices:
        raise ValueError(unknown(column.name, text, column.choices))
    if column.kind == "id" and not re.fullmatch(r"[\w-]{1,40}", text):
        raise ValueError(f"{quoted(value)} is not an id: use one word of letters, digits and hyphens.")
    return text
