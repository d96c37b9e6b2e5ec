"""CSV and TOML files, with the separators that people's programs save."""

import csv
import io
import re
import tomllib
from itertools import islice
from typing import Any

from plaza.editions.cells import from_sheet_text, tidy
from plaza.editions.grids import HEADER_WITHIN, Grid, Line, header_among, headings
from plaza.editions.limits import MOST_COLUMNS, MOST_LINES, MOST_TOML, refusal
from plaza.editions.schema import Schema

SEPARATORS = ",;\t|"
_MOST_DOTS = 200  # tomllib's work grows with the square of a dotted key's length


def toml_data(text: str, file: str) -> dict[str, Any]:
    if len(text) > MOST_TOML:
        raise refusal(f"This file is larger than {MOST_TOML // 2**10} KB, the limit for TOML.", file)
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise refusal(f"This line has more than {_MOST_DOTS} dots, the limit for TOML.", file, number)
    try:
        return tomllib.loads(text.replace("\u00a0", " "))
    except (ValueError, RecursionError) as error:
        raise refusal(f"This is not valid TOML: {error}.", file) from error


def csv_grid(schema: Schema, text: str, file: str) -> Grid:
    if text.rstrip().count("\n") >= MOST_LINES:
        raise refusal(f"This file has more than {MOST_LINES:,} lines, the limit for a table.", file)
    return Grid(file, _lines(text, _separator(schema, text), file), delimited=True)


def csv_opening(schema: Schema, text: str) -> list[Line]:
    """Enough to tell a table's header by, whatever is amiss further on."""
    return _roughly(text, _separator(schema, text))


def _roughly(text: str, separator: str) -> list[Line]:
    rows = (line.replace('"', "").split(separator, MOST_COLUMNS) for line in text.split("\n", MOST_LINES))
    return list(islice((line for line in enumerate(rows, 1) if "".join(line[1]).strip()), HEADER_WITHIN))


def _separator(schema: Schema, text: str) -> str:
    def columns_found(separator: str) -> int:
        names = headings(_roughly(text, separator))
        return max(header_among(table, names)[1] for table in schema.all_tables)

    return max(SEPARATORS, key=columns_found)


def _lines(text: str, separator: str, file: str) -> list[Line]:
    # Strict, as an unclosed quote would otherwise swallow the rows after it. Spaces after a closing one are fine.
    text = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text.rstrip("\n"))
    lines: list[Line] = []
    number = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for number, cells in enumerate(islice(rows, MOST_LINES), 1):
            if "".join(cells[MOST_COLUMNS:]).strip():
                raise refusal(f"This row has more than {MOST_COLUMNS} columns, the limit for a table.", file, number)
            if tidy("".join(cells)):
                lines.append((number, [from_sheet_text(cell) for cell in cells[:MOST_COLUMNS]]))
    except csv.Error as error:
        raise refusal(f"A quotation mark in this row is unclosed or misplaced ({error}).", file, number + 1) from error
    return lines
