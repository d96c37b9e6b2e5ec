"""The exported workbook: a sheet for each table, a note on each column, and the reconstructed cells shaded."""

import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from plaza.core.edition import Edition
from plaza.editions.differences import is_reconstructed
from plaza.editions.exporting import column_note, grid
from plaza.editions.labels import FORMAT, LABEL
from plaza.editions.schema import Schema, Table

SHADE = PatternFill("solid", fgColor="FFFCE8B2")
HEADER = PatternFill("solid", fgColor="FF2F4858")
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # in a workbook, _x0041_ would mean A
LONGEST_LIST = 255  # characters, in a drop-down list that Excel will open


def workbook(schema: Schema, edition: Edition) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for table in schema.all_tables:
        _fill_table(book.create_sheet(table.name), schema, table, edition)
    _fill_label(book.create_sheet(LABEL), schema)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _fill(sheet: Worksheet, rows: Sequence[Sequence[object]]) -> None:
    for row in rows:
        sheet.append(list(row))
    for index, cells in enumerate(sheet.columns, 1):
        longest = max(len(str(cell.value or "")) for cell in cells)
        sheet.column_dimensions[get_column_letter(index)].width = min(max(longest + 4, 10), 110)
        for cell in cells:
            if isinstance(cell.value, str):
                # Text stays text, even where it starts with "=" or is edited to look like a date.
                cell.value = _ESCAPE.sub("_x005F_", cell.value)
                cell.data_type, cell.number_format = "s", "@"


def _fill_table(sheet: Worksheet, schema: Schema, table: Table, edition: Edition) -> None:
    _fill(sheet, grid(schema, table, edition))
    sheet.freeze_panes = "B2"
    for heading in sheet[1]:
        heading.font, heading.fill = Font(bold=True, color="FFFFFFFF"), HEADER
    for index, column in enumerate(table.columns, 1):
        sheet.cell(1, index).comment = Comment(column_note(table, column), "Plaza", height=150, width=340)
        if column.kind == "number":
            sheet.cell(1, index).alignment = Alignment(horizontal="right")
        for number, row in enumerate(edition[table.name], 2):
            if column.kind != "number" and index > 1:
                sheet.cell(number, index).alignment = sheet.cell(1, index).alignment = Alignment("left", indent=1)
            if is_reconstructed(schema, table, column, row, number - 2):
                sheet.cell(number, index).fill = SHADE
        choices = f'"{",".join(column.choices)}"'
        if column.kind == "choice" and len(choices) <= LONGEST_LIST:
            letter = get_column_letter(index)
            cells = f"{letter}2:{letter}{table.most_rows + 1}"
            sheet.add_data_validation(DataValidation("list", choices, allowBlank=True, sqref=cells))


def _fill_label(sheet: Worksheet, schema: Schema) -> None:
    rows = [
        [
            "Shaded cells",
            "No rulebook gives these values: they are reconstructed. Replace them with those in your box.",
        ],
        ["To edit", "Change cells, and add or remove rows. Point at a column’s heading to read its note."],
        ["To play", f"Upload this file in the lobby, or run: plaza edition check {schema.game} FILE"],
        [],
        *([f"Sheet {table.name}", table.note] for table in schema.all_tables),
        [],
        ["game", schema.game],
        ["format", str(FORMAT)],
    ]
    _fill(sheet, rows)
    for cell in sheet["A"]:
        cell.font = Font(bold=True)
    sheet["A1"].fill = SHADE
