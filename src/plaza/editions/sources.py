"""Finds the tables in a folder, a zipped folder, a workbook, or a single file."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePath

from plaza.core.errors import EditionError, Problem, nearest
from plaza.core.text import listed
from plaza.editions.cells import plain
from plaza.editions.encodings import likeliest_encoding
from plaza.editions.files import TABLES, WORKBOOKS, File, content_of, file_at, files_in, files_zipped
from plaza.editions.grids import Candidate, Line, cell_at, likeliest_table, sheet_in
from plaza.editions.labels import LABEL, check_label, label_of, read_label
from plaza.editions.limits import refusal
from plaza.editions.schema import Document
from plaza.editions.sheets import Found
from plaza.editions.text_files import csv_grid, csv_opening, toml_data

_OPENING = 2**14  # bytes of an unrelated file that are searched for a table's header


def find_at(found: Found, path: Path) -> None:
    try:
        if path.is_dir():
            _in_folder(found, files_in(path))
            _check_not_empty(found, str(path))
        elif path.is_file():
            if os.path.isfile(label := label_of(path)):  # noqa: PTH113 (pathlib raises if the name is too long)
                read_label(found, content_of(label), label.name)
            find_in(found, file_at(path))
        else:
            raise refusal("There is no such folder or file.", str(path))
    except OSError as error:
        raise refusal(f"This cannot be read: {error.strerror}.", str(error.filename or path)) from error


def find_in(found: Found, file: File) -> None:
    """A workbook, a zipped folder, or one file of a folder by itself."""
    if file.suffix in WORKBOOKS:
        from plaza.editions.workbooks.opening import sheets_of  # few games start from a workbook

        _add_alone(found, _less_labels(found, sheets_of(file.content(), file.name)))
    elif file.suffix == ".zip":
        _in_folder(found, files_zipped(file.content(), file.name, lambda each: _belongs(found, each)))
    elif file.suffix in TABLES:
        _add_alone(found, [_candidate(found, file)])
    elif file.suffix == ".toml" and len(found.schema.documents) == 1:
        _add_document(found, found.schema.documents[0], file)
    else:
        forms = "a folder, zipped or not, a workbook (.xlsx, .ods or .xls) or a .csv file"
        raise refusal(f"An edition is {forms}. Save this as one of those.", file.name)
    _check_not_empty(found, file.name)


def _add_alone(found: Found, candidates: Sequence[Candidate]) -> None:
    """A lone table, such as a download called `Untitled.csv`, is known by its header."""
    filled = [candidate for candidate in candidates if not candidate.empty]
    unnamed = len(filled) == 1 and not found.table_named(filled[0].name)
    if unnamed and (table := likeliest_table(found.schema, filled[0].opening())):
        found.add_candidate(table, filled[0])
        candidates = [candidate for candidate in candidates if candidate.empty]
    found.add_candidates(candidates)


def _less_labels(found: Found, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Checks the sheet that states the game, which a download of each sheet makes into a CSV file."""
    named = (candidate for candidate in candidates if plain(sheet_in(candidate.name)) == LABEL)
    labels = [candidate for candidate in named if not likeliest_table(found.schema, candidate.opening())]
    for label in labels:
        said = {plain(cells[0]): cell_at(cells, 1) for _, cells in label.opening()}
        check_label(found, {key: value for key, value in said.items() if value not in ("", None)}, label.file)
    return [candidate for candidate in candidates if candidate not in labels]


def _candidate(found: Found, file: File) -> Candidate:
    def opening() -> list[Line]:
        head = file.head(_OPENING)[:_OPENING]
        text = head.decode(likeliest_encoding(head) or "ascii", "replace")
        return csv_opening(found.schema, text.replace("\r", "\n"))

    return Candidate(
        file.name,
        file.stem,
        opening,
        lambda: csv_grid(found.schema, found.text_of(file.content(), file.name), file.name),
    )


def _is_label(file: File) -> bool:
    return (plain(file.stem), file.suffix) == (LABEL, ".toml")


def _document_of(found: Found, file: File) -> Document | None:
    named = (document for document in found.schema.documents if plain(PurePath(document.file).stem) == plain(file.stem))
    return next(named, None) if file.suffix == ".toml" else None


def _belongs(found: Found, file: File) -> bool:
    return bool(_is_label(file) or _document_of(found, file) or found.table_named(sheet_in(file.stem)))


def _in_folder(found: Found, files: Sequence[File]) -> None:
    candidates, strangers = [], []
    for file in filter(_is_label, files):
        read_label(found, file.content(), file.name)
    for file in (file for file in files if not _is_label(file)):
        table, document = found.table_named(file.stem), _document_of(found, file)
        if document:
            try:
                _add_document(found, document, file)
            except EditionError as error:
                found.problems += error.problems
                found.broken.update(document.tables)
        elif file.suffix in TABLES and (file.suffix != ".txt" or table):
            candidates.append(_candidate(found, file))
        elif table:
            message = f"A folder’s tables are CSV files. Save this as {table.name}.csv, and remove it."
            found.problems.append(Problem(message, file.name))
            found.broken.add(table.name)
        else:
            strangers.append(file)
    found.add_candidates(_less_labels(found, candidates))
    for file in strangers:
        _pass_over(found, file)


def _pass_over(found: Found, file: File) -> None:
    for document in found.schema.documents:
        alike = file.suffix == ".toml" or nearest(file.name, [document.file])
        if alike and not {*found.sheets, *found.broken} >= set(document.tables):
            found.problems.append(Problem(f"If this is {document.file}, which is missing, rename it.", file.name))
            return
    found.pass_over(file.name, file.stem)


def _add_document(found: Found, document: Document, file: File) -> None:
    data = toml_data(found.text_of(file.content(), file.name), file.name)
    try:
        tables = document.read(data, found.default)
    except ValueError as error:
        raise refusal(str(error), file.name) from error
    found.add_tables(tables, file.name)


def _check_not_empty(found: Found, place: str) -> None:
    if not found.sheets and not found.problems:
        names = listed(table.name for table in found.schema.all_tables)
        raise refusal(f"None of the game’s tables is here. They are called {names}.", place)
