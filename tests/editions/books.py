"""Exports to edit as an author would, and what Plaza makes of them."""

import io
import zipfile

import openpyxl
import pytest

import plaza
from plaza.editions.exporting import folder_files, grid
from plaza.editions.reading import read_upload
from plaza.games import schema_of


def book_of(name, *tables):
    """A plain workbook of these tables of the default edition."""
    schema, book = schema_of(name), openpyxl.Workbook()
    book.remove(book.active)
    for table in (table for table in schema.all_tables if table.name in tables):
        sheet = book.create_sheet(table.name)
        for row in grid(schema, table, plaza.load(name).edition):
            sheet.append(row)
    return book


def files_of(name):
    return folder_files(schema_of(name), plaza.load(name).edition)


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def changed(content, *changes):
    """A zipped file with changes to its XML, each the old bytes and the new."""
    parts = {name: part.replace(b" />", b"/>").replace(b"<v></v>", b"<v/>") for name, part in parts_of(content).items()}
    for old, new in changes:
        assert any(old in part for part in parts.values()), old
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def saved(book, *changes):
    book.save(content := io.BytesIO())
    return changed(content.getvalue(), *changes)


def read(name, content, file="mine.xlsx", encoding=None):
    return read_upload(schema_of(name), file, content, encoding)


def problems(*arguments):
    with pytest.raises(plaza.EditionError) as caught:
        read(*arguments)
    return caught.value.problems


def places(*arguments):
    return [problem[1:] for problem in problems(*arguments)]


def column(reading, table, name):
    return [row[name] for row in reading.edition[table]]
