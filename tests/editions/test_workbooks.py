import datetime
import io
import zipfile

import openpyxl
import pytest

import plaza
from plaza.editions.limits import MOST_UNPACKED
from plaza.editions.reading import read_upload
from plaza.editions.styled import SHADE, workbook
from plaza.games import schema_of

SCHEMA = schema_of("plague")


@pytest.fixture
def book():
    return openpyxl.load_workbook(io.BytesIO(workbook(SCHEMA, plaza.load("plague").edition)))


def saved(book, old=b"", new=b""):
    """The workbook's file, with a change to the first sheet's XML that openpyxl cannot make."""
    written, changed = io.BytesIO(), io.BytesIO()
    book.save(written)
    with zipfile.ZipFile(written) as source, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            if old and name.endswith("sheet1.xml"):
                part = part.replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>")
                assert old in part
                part = part.replace(old, new)
            target.writestr(name, part)
    return changed.getvalue()


def cards(content):
    return read_upload(SCHEMA, "mine.xlsx", content).edition["cards"]


def problem(content):
    with pytest.raises(plaza.EditionError) as caught:
        cards(content)
    return caught.value.problems[0]


def test_columns_have_notes_and_reconstructed_cells_are_shaded(book):
    sheet = book["cards"]
    assert all(cell.comment.text for cell in sheet[1])
    shaded = {row[0].value for row in sheet.rows if row[3].fill.fgColor.rgb == SHADE.fgColor.rgb}
    assert "R1" in shaded
    assert "R2" not in shaded  # the rulebook shows this card


def test_a_formula_is_read_by_its_stored_value(book):
    book["cards"]["D3"] = "=0.3*10"
    assert problem(saved(book))[1:] == ("sheet cards", 3, "vp")
    assert cards(saved(book, b"<v/>", b"<v>2.9999999999999996</v>"))[1]["vp"] == 3


def test_a_formula_may_store_empty_text(book):
    book["cards"]["E2"] = '=""'
    assert cards(saved(book, b'<c r="E2"', b'<c t="str" r="E2"'))[0]["power"] is None


def test_a_wrong_stored_size_loses_no_rows(book):
    assert len(cards(saved(book, b'ref="A1:F55"', b'ref="A1:F30"'))) == 54
    assert len(cards(saved(book, b'ref="A1:F55"', b'ref=""'))) == 54


def test_a_value_merged_down_holds_for_each_row(book):
    book["cards"].merge_cells("E2:E3")
    assert cards(saved(book))[1]["power"] == "animal"
    book["cards"].merge_cells("D5:E5")
    assert problem(saved(book))[1:] == ("sheet cards", 5, "power")


def test_a_date_is_not_taken_for_a_number(book):
    book["cards"]["C4"] = datetime.date(1900, 1, 2)
    assert "date" in problem(saved(book)).message


def test_a_renamed_sheet_does_not_leave_the_default_in_play(book):
    book["cards"].title = "Sheet1"
    assert problem(saved(book)).file == "sheet Sheet1"


def test_titles_and_further_sheets_are_passed_over(book):
    book["cards"]["D3"] = 1
    book["cards"].insert_rows(1, 2)
    book["cards"]["A1"], book["cards"]["J9"] = "From my box", "check this one"
    book["cards"].title = "My cards"
    book["My cards"].title = " CARDS"
    book.create_sheet("ideas").append(["more plagues?"])
    assert cards(saved(book))[1]["vp"] == 1


def test_a_workbook_that_unpacks_too_far_is_refused(book):
    content = saved(book, b"<sheetData>", b" " * MOST_UNPACKED + b"<sheetData>")
    assert len(content) < 50_000
    assert "larger than 8 MB" in problem(content).message


@pytest.mark.parametrize("cell", ["A1048576", "XFD2"])
def test_a_far_cell_is_refused_unless_it_is_empty(book, cell):
    book["cards"][cell].fill = SHADE
    assert len(cards(saved(book))) == 54
    book["cards"][cell] = "x"
    assert f"Cell {cell} lies beyond" in problem(saved(book)).message


def test_a_damaged_workbook_is_refused(book):
    for content in (b"", b"id,suit", saved(book)[:-200], saved(book, b"<sheetData>", b"<sheetData")):
        assert "damaged" in problem(content).message
