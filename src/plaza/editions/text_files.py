"""CSV and TOML files, in the encodings and with the separators that people's programs save."""

import csv
import io
import json
import re
import tomllib
from pathlib import PurePath
from typing import Any

from plaza.editions.cells import from_sheet_text, tidy
from plaza.editions.limits import MOST_COLUMNS, MOST_LINES, refusal
from plaza.editions.schema import Schema
from plaza.editions.sheets import Grid, Line, header_of

SEPARATORS = ",;\t|"
_NOT_TEXT = "This is not a text file, or its encoding is damaged. Save it again as UTF-8."


def decoded(content: bytes, file: str) -> str:
    encoding = json.detect_encoding(content)  # knows the BOMs, and UTF-16 without one
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        # Where part of the file is good UTF-8, reading it as Windows-1252 would garble that part.
        if encoding != "utf-8" or not content.decode("utf-8", "ignore").isascii():
            raise refusal(_NOT_TEXT, file, content.count(b"\n", 0, error.start) + 1) from error
        text = content.decode("cp1252", "replace")
    if "\0" in text:
        raise refusal(_NOT_TEXT, file)
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def toml_data(content: bytes, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(decoded(content, file).replace("\u00a0", " "))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise refusal(f"This is not valid TOML: {error}.", file) from error


def csv_grid(schema: Schema, content: bytes, file: str) -> Grid:
    text = decoded(content, file)
    if text.rstrip().count("\n") >= MOST_LINES:
        raise refusal(f"This file has more than {MOST_LINES:,} lines, the limit for a table.", file)

    def columns_found(separator: str) -> int:
        opening = [line.replace('"', "").split(separator)[:MOST_COLUMNS] for line in text.split("\n")]
        lines = [(0, cells) for cells in opening if "".join(cells).strip()]
        return max(header_of(table, lines)[1] for table in schema.all_tables)

    return Grid(file, PurePath(file).stem, _lines(text, max(SEPARATORS, key=columns_found), file), delimited=True)


def _lines(text: str, separator: str, file: str) -> list[Line]:
    # Strict, as an unclosed quote would otherwise swallow the rows after it. Spaces after a closing one are fine.
    text = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
    lines: list[Line] = []
    number = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(rows, 1):
            if "".join(cells[MOST_COLUMNS:]).strip():
                raise refusal(f"This row has more than {MOST_COLUMNS} columns, the limit for a table.", file, number)
            if tidy("".join(cells)):
                lines.append((number, [from_sheet_text(cell) for cell in cells[:MOST_COLUMNS]]))
    except csv.Error as error:
        raise refusal(f"A quotation mark in this row is unclosed or misplaced ({error}).", file, number + 1) from error
    return lines
