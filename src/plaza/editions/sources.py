"""Finds the tables in a folder, a workbook, or a single file."""

from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from plaza.core.errors import EditionError, Problem, nearest, quoted
from plaza.core.text import listed
from plaza.editions.cells import plain, tidy
from plaza.editions.limits import MOST_BYTES, MOST_FILES, check_size, refusal
from plaza.editions.schema import Document, Schema, Tables
from plaza.editions.sheets import Found, Grid, likeliest_table
from plaza.editions.text_files import csv_grid, toml_data

FORMAT = 1  # of exported folders and workbooks. One that states none has this one.
LABEL = "edition"  # the file, or the sheet, that states the game and the format

_TABLES = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm")
_FOREIGN = (".xls", ".ods", ".numbers")


def found_at(schema: Schema, default: Tables, path: Path) -> Found:
    try:
        if path.is_dir():
            return _in_folder(schema, default, path)
        if not path.is_file():
            raise refusal("There is no such folder or file.", str(path))
        return found_in(schema, default, path.name, _content(path))
    except OSError as error:
        raise refusal(f"This cannot be read: {error.strerror}.", str(error.filename or path)) from error


def found_in(schema: Schema, default: Tables, file: str, content: bytes) -> Found:
    """A workbook, or one file of a folder by itself."""
    check_size(len(content), file)
    found, suffix = Found(schema, default), PurePath(file).suffix.lower()
    if suffix in _WORKBOOKS:
        from plaza.editions.workbooks import workbook_grids  # openpyxl is slow to import

        grids = workbook_grids(content, file)
        for label in (grid for grid in grids if plain(grid.name) == LABEL):
            _check_label(schema, {plain(row[0]): row[1] for _, row in label.lines if len(row) > 1}, label.file)
        _add_grids(found, [grid for grid in grids if plain(grid.name) != LABEL and grid.lines])
        found.add_grids([grid for grid in grids if not grid.lines])
    elif suffix in _TABLES:
        _add_grids(found, [csv_grid(schema, content, file)])
    elif suffix == ".toml" and len(schema.documents) == 1:
        _add_document(found, schema.documents[0], file, content)
    else:
        raise refusal("An edition is a folder, an .xlsx workbook or a .csv file. Save this as one of those.", file)
    return _not_empty(found, file)


def _add_grids(found: Found, grids: list[Grid]) -> None:
    """A lone table, such as a download called `Untitled.csv`, is known by its header."""
    if len(grids) == 1 and not found.table_named(grids[0].name) and (table := likeliest_table(found.schema, grids[0])):
        found.add_grid(table, grids[0])
    else:
        found.add_grids(grids)


def _in_folder(schema: Schema, default: Tables, folder: Path) -> Found:
    found, grids, strangers = Found(schema, default), [], []
    documents = {plain(PurePath(document.file).stem): document for document in schema.documents}
    for path in _files_in(folder):
        name, suffix = plain(path.stem), path.suffix.lower()
        table = found.table_named(name)
        if (name, suffix) == (LABEL, ".toml"):
            _check_label(schema, toml_data(_content(path), path.name), path.name)
            continue
        try:
            if name in documents and suffix == ".toml":
                _add_document(found, documents[name], path.name, _content(path))
            elif suffix in _TABLES and (table or suffix != ".txt"):
                grids.append(csv_grid(schema, _content(path), path.name))
            elif table:
                raise refusal(
                    f"A folder’s tables are CSV files. Save this as {table.name}.csv, and remove it.", path.name
                )
            else:
                strangers.append(path)
        except EditionError as error:
            found.problems += error.problems
            found.broken.update([table.name] if table else documents[name].tables if name in documents else [])
    found.add_grids(grids)
    for path in strangers:
        _pass_over(found, path)
    return _not_empty(found, str(folder))


def _files_in(folder: Path) -> list[Path]:
    suffixes = (*_TABLES, *_WORKBOOKS, *_FOREIGN, ".toml", "")
    # Names that start with these are other programs' lock files and the like.
    files = [p for p in folder.iterdir() if p.suffix.lower() in suffixes and p.name[0] not in ".~" and not p.is_dir()]
    if len(files) > MOST_FILES:
        raise refusal(f"This folder has more than {MOST_FILES} files, the limit for an edition.", str(folder))
    return sorted(files)


def _pass_over(found: Found, path: Path) -> None:
    for document in found.schema.documents:
        alike = path.suffix.lower() == ".toml" or nearest(path.name, [document.file])
        if alike and not {*found.sheets, *found.broken} >= set(document.tables):
            found.problems.append(Problem(f"If this is {document.file}, which is missing, rename it.", path.name))
            return
    found.pass_over(path.name, path.stem)


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    check_size(len(content), path.name)
    return content


def _add_document(found: Found, document: Document, file: str, content: bytes) -> None:
    data = toml_data(content, file)
    try:
        tables = document.read(data, found.default)
    except ValueError as error:
        raise refusal(str(error), file) from error
    found.add_tables(tables, file)


def _check_label(schema: Schema, label: Mapping[str, Any], file: str) -> None:
    game, version = tidy(label.get("game", schema.game)), tidy(label.get("format", FORMAT))
    if plain(game) != plain(schema.game):
        raise refusal(f"This is an edition of {quoted(game)}, not of {schema.game!r}.", file)
    if version not in (str(FORMAT), f"{FORMAT}.0", f"{FORMAT},0"):
        raise refusal(f"This has format {quoted(version)}, and this release reads {FORMAT}. Upgrade Plaza.", file)


def _not_empty(found: Found, place: str) -> Found:
    if not found.sheets and not found.problems:
        names = listed(table.name for table in found.schema.all_tables)
        raise refusal(f"None of the game’s tables is here. They are called {names}.", place)
    return found
