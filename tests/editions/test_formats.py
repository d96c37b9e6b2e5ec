"""Each kind of workbook, as its programs write it.

LibreOffice 7.4 saved the fixtures `kept` and `doubtful` in both its own format and Excel 97's.
"""

import random
import struct
import subprocess
import sys
from pathlib import Path

import pytest

import plaza
from plaza.editions.limits import MOST_UNPACKED
from tests.editions.books import book_of, changed, column, parts_of, places, problems, read, saved, zipped

FIXTURES = Path(__file__).with_name("fixtures")


def fixture(name):
    return (FIXTURES / name).read_bytes()


def replaced(content, old, new):
    assert content.count(old) == 1
    return content.replace(old, new)


def with_shared_strings(book, strings, *changes):
    """As Excel keeps text: in one list, to which the cells refer."""
    kind = b"http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    parts = parts_of(saved(book, *changes))
    relation = b'<Relationship Id="s" Type="%s" Target="text.xml"/></Relationships>' % kind
    parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(b"</Relationships>", relation)
    return zipped(parts | {"xl/text.xml": strings})


@pytest.mark.parametrize("file", ["kept.ods", "kept.xls"])
def test_another_format_is_read(file):
    """It has a merged price, a formula, a Total row, a formula that gives empty text, and a sheet of 6,000 rows."""
    reading = read("plethora", fixture(file), file)
    assert column(reading, "keeps", "price") == [1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 6]
    assert reading.edition["tiles"][0] == {"id": "lake", "name": "Озеро", "emblem": None}


@pytest.mark.parametrize("file", ["doubtful.ods", "doubtful.xls"])
def test_another_formats_doubtful_cells_are_refused(file):
    expected = [
        ("sheet gem_prices", 3, "board_2", "#REF!"),
        ("sheet gem_prices", 4, "board_2", "#DIV/0!"),
        ("sheet gem_prices", 5, "board_2", "date"),
        ("sheet gem_prices", 6, "board_2", "#N/A"),
        ("sheet keeps", 14, "price", "total"),
        ("sheet spots", 2, "r", "merged"),
    ]
    for problem, (*place, word) in zip(problems("plethora", fixture(file), file), expected, strict=True):
        assert (list(problem[1:]), word in problem.message) == (place, True)


def test_another_formats_formula_without_a_value_is_refused():
    value = b' office:value-type="float" office:value="6" calcext:value-type="float"><text:p>6</text:p>'
    assert places("plethora", changed(fixture("kept.ods"), (value, b">")), "a.ods") == [("sheet keeps", 13, "price")]
    for result in (b"\3\0\0\0\0\0\xff\xff\0", bytes(8) + b"\2"):
        content = replaced(fixture("kept.xls"), struct.pack("<dB", 6, 0), result)
        assert places("plethora", content, "a.xls") == [("sheet keeps", 13, "price")]


@pytest.fixture
def book():
    book = book_of("plato3000", "cards")
    book["cards"]["E7"] = 9
    return book


def points(content):
    return read("plato3000", content).edition["cards"][5]["points"]


def test_strict_open_xml_is_read(book):
    usual, strict = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    names = (b"spreadsheetml/2006/main", b"officeDocument/2006/relationships")
    assert points(saved(book, *((usual + name, strict + name.replace(b"2006/", b"")) for name in names))) == 9


def test_an_empty_fill_does_not_matter(book):
    assert points(saved(book, (b"<fill><patternFill/></fill>", b"<fill/>"))) == 9


def test_a_carriage_return_does_not_split_a_job(book):
    book["cards"]["B9"] = "Merchant_x000D_"
    assert column(read("plato3000", saved(book)), "cards", "title")[7:9] == ["Merchant", "Merchant"]
    cell = (b't="inlineStr"><is><t>Merchant_x000D_</t></is>', b't="s"><v>0</v>')
    content = with_shared_strings(book, "<sst><si><t>Merchant_x000D_\n</t></si></sst>", cell)
    assert column(read("plato3000", content), "cards", "title")[7:9] == ["Merchant", "Merchant"]


@pytest.mark.parametrize("error", ["#REF!", "#SPILL!"])
def test_an_error_matters_only_where_it_is_read(book, error):
    book["cards"]["H2"] = "#N/A"
    assert points(saved(book, (b"#N/A", error.encode()))) == 9
    book["cards"]["D20"] = "#N/A"  # a cell that may be empty
    [problem] = problems("plato3000", saved(book, (b"#N/A", error.encode())))
    assert (problem[1:], error in problem.message) == (("sheet cards", 20, "power"), True)


def test_a_formula_saved_without_calculating_is_not_zero(book):
    book["cards"]["E7"], zero = "=1+2", (b"<v/>", b"<v>0</v>")
    assert places("plato3000", saved(book, zero)) == [("sheet cards", 7, "points")]
    assert points(saved(book, zero, (b' fullCalcOnLoad="1"', b""))) == 0


def test_an_unrelated_sheet_may_be_large(book):
    log = book.create_sheet("playtests")
    for number in range(6000):
        log.append([number, "won"])
    book.create_sheet("scribbles")["XFD1048576"] = "x"
    book["scribbles"]["A1"] = "x"
    assert points(saved(book)) == 9


def test_entities_are_refused(book):
    entities = b'<!DOCTYPE worksheet [<!ENTITY a "Farmer">]><worksheet'
    assert "damaged" in problems("plato3000", saved(book, (b"<worksheet", entities), (b">Farmer", b">&a;")))[0].message


def test_a_shared_string_counts_wherever_it_is_used(book):
    uses = (b"</sheetData>", b"<row>" + b'<c t="s"><v>0</v></c>' * 90 + b"</row></sheetData>")
    content = with_shared_strings(book, f"<sst><si><t>{'x' * (MOST_UNPACKED // 80)}</t></si></sst>", uses)
    assert "larger than 8 MB" in problems("plato3000", content)[0].message


def test_a_far_cell_is_found_without_its_address(book):
    far = (b"</sheetData>", b'<row r="1000000">' + b"<c/>" * 16000 + b"<c><v>1</v></c></row></sheetData>")
    assert "Cell WQK1000000 lies beyond" in problems("plato3000", saved(book, far))[0].message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'number-rows-repeated="5998"', b'number-rows-repeated="4000000000"', "1,000,000 cells"),
        (b"<text:p>far", b'<text:p><text:s text:c="4000000000"/>', "larger than 8 MB"),
    ],
)
def test_repeats_count_in_full(old, new, words):
    assert words in problems("plethora", changed(fixture("kept.ods"), (old, new)), "a.ods")[0].message


def test_a_damaged_xls_file_is_read_or_refused():
    rng, refused = random.Random(1), 0
    for _ in range(150):
        content = bytearray(fixture("kept.xls"))
        for _ in range(4):
            content[rng.randrange(len(content))] = rng.choice([0, 1, 0x7F, 0xFF])
        try:
            read("plethora", bytes(content), "a.xls")
        except plaza.EditionError:
            refused += 1
    assert 0 < refused < 150


def test_a_game_starts_without_the_file_libraries():
    script = "import plaza, sys; plaza.load('plethora'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=True)
    assert not {"chardet", "olefile", "openpyxl", "python_calamine"} & set(loaded.stdout.split())
