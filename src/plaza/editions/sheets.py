"""Tables as they arrive, before their cells are checked, each row knowing where it came from."""

import csv
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from plaza.core.errors import EditionError, Problem
from plaza.editions.schema import Schema


class Sheet(NamedTuple):
    file: str
    rows: list[tuple[int, Mapping[str, Any]]]


def inline_sheets(tables: Mapping[str, Any], file: str = "") -> dict[str, Sheet]:
    sheets = {}
    for name, rows in tables.items():
        if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
            raise EditionError([Problem("A table is a list of rows, each mapping columns to cells.", str(name))])
        sheets[name] = Sheet(f"{file} {name}".strip(), list(enumerate(rows, 1)))
    return sheets


def folder_sheets(schema: Schema, folder: Path) -> dict[str, Sheet]:
    if not folder.is_dir():
        raise EditionError([Problem("There is no such folder.", str(folder))])
    sheets = {}
    for table in schema.all_tables:
        if (path := folder / f"{table.name}.csv").exists():
            with path.open(encoding="utf-8-sig", newline="") as file:
                sheets[table.name] = Sheet(path.name, list(enumerate(csv.DictReader(file), 2)))
    for document in schema.documents:
        if (path := folder / document.file).exists():
            try:
                sheets |= inline_sheets(document.read(tomllib.loads(path.read_text("utf-8-sig"))), path.name)
            except ValueError as error:
                raise EditionError([Problem(str(error), path.name)]) from error
    if not sheets:
        raise EditionError([Problem("This folder holds none of the game's tables.", str(folder))])
    return sheets
