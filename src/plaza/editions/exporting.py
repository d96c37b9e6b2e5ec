"""Writing an edition as a folder of CSV and TOML, or as a workbook."""

import csv
import io
import re
import textwrap
from pathlib import Path

import tomli_w

from plaza.core.edition import Edition
from plaza.core.errors import PlazaError, printable
from plaza.core.saving import write_whole
from plaza.core.text import capital, listed
from plaza.editions.cells import as_sheet_text, expected
from plaza.editions.files import TABLES, WORKBOOKS
from plaza.editions.labels import FORMAT, LABEL
from plaza.editions.schema import Column, Schema, Table


def export(schema: Schema, edition: Edition, path: Path, overwrite: bool = False) -> None:
    """A path that ends in .xlsx gets a workbook, and any other a folder."""
    schema.check_has_components()
    if path.suffix.lower() == ".xlsx":
        from plaza.editions.styled import workbook  # openpyxl is slow to import

        files = {path: workbook(schema, edition)}
    elif path.suffix.lower() in (*TABLES, *WORKBOOKS, ".toml", ".zip") and not path.is_dir():
        message = f"An edition has several tables, so export it to a folder or an .xlsx file, not to {path}."
        raise PlazaError(printable(message))
    else:
        files = {path / name: content for name, content in folder_files(schema, edition).items()}
    try:
        changed = {file: content for file, content in files.items() if not _holds(file, content)}
        if (edited := [file for file in changed if file.exists()]) and not overwrite:
            raise PlazaError(printable(f"This would overwrite {listed(edited)}. Choose another path, or add --force."))
        for file, content in changed.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, content)
    except OSError as error:
        raise PlazaError(printable(f"{path} cannot be written: {error.strerror}.")) from error


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content


def folder_files(schema: Schema, edition: Edition) -> dict[str, bytes]:
    files = {f"{LABEL}.toml": _label(schema).encode()}
    for document in schema.documents:
        files[document.file] = _compact(tomli_w.dumps(document.write(edition))).encode()
    for table in schema.all_tables:
        if not any(table.name in document.tables for document in schema.documents):
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows(
                map(as_sheet_text, row) for row in grid(schema, table, edition)
            )
            # Excel takes a file without a BOM for the local code page.
            files[f"{table.name}.csv"] = text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
    return files


def grid(schema: Schema, table: Table, edition: Edition) -> list[list[object]]:
    """The header and the rows. Each constant has its note beside it."""
    rows: list[list[object]] = [[column.name for column in table.columns]]
    rows += [list(row.values()) for row in edition[table.name]]
    if table.name == "constants":
        notes = ["note", *(f"{c.note} From {c.least} to {c.most}." for c in schema.constants)]
        rows = [[*row, note] for row, note in zip(rows, notes, strict=True)]
    return rows


def column_note(table: Table, column: Column) -> str:
    if table.name == "constants":
        return column.note
    return f"{column.note} {capital(expected(column))}{', or empty' if column.blank else ''}."


def _compact(toml: str) -> str:
    """Each list on one line. tomli_w gives every number a line of its own."""
    return re.sub(r",\n +", ", ", re.sub(r"(?<=\[)\n +|,\n *(?=\])", "", toml))


def _label(schema: Schema) -> str:
    lines = [f"An edition for Plaza. After editing the files beside this one, run: plaza edition check {schema.game} ."]
    for table in schema.all_tables:
        lines += ["", f"{table.name}: {table.note}"]
        lines += [f"  {column.name}: {column_note(table, column)}" for column in table.columns]
    wrapped = [part for line in lines for part in textwrap.wrap(line, 110, subsequent_indent="      ") or [""]]
    guide = "".join(f"# {line}".rstrip() + "\n" for line in wrapped)
    return f"{tomli_w.dumps({'game': schema.game, 'format': FORMAT})}\n{guide}"
