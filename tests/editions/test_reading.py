"""Files as people save them give the clean file's game, or a message that names the cell."""

import csv
import io

import pytest

import plaza
from plaza.editions.limits import MOST_BYTES, MOST_PROBLEMS
from plaza.editions.reading import read_source
from plaza.games import schema_of


def edited():
    """Not the default, so that a file which is passed over cannot look like one that was read."""
    tables = plaza.load("plague").edition.as_dict()
    tables["cards"][1] |= {"id": "Röd1", "vp": 3}
    return tables


def rows():
    cards = edited()["cards"]
    return [list(cards[0]), *(["" if cell is None else str(cell) for cell in card.values()] for card in cards)]


def text(table=None, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n", **dialect}).writerows(table or rows())
    return file.getvalue()


def each_cell(change):
    return [[change(cell) for cell in row] for row in rows()]


def numbers_as(spell):
    return each_cell(lambda cell: spell(cell) if cell.lstrip("-").isdigit() else cell)


@pytest.fixture
def load(tmp_path):
    def load(content, name="cards.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return plaza.load("plague", edition=tmp_path).edition

    return load


def problems(load, *arguments):
    with pytest.raises(plaza.EditionError) as caught:
        load(*arguments)
    return caught.value.problems


SAVED = {
    "bom": text().encode("utf-8-sig"),
    "windows-1252": text().encode("cp1252"),
    "utf-16": text(delimiter="\t").encode("utf-16"),
    "utf-16 without a bom": text().encode("utf-16-le"),
    "semicolons": text(delimiter=";"),
    "sep line": "sep=;\n" + text(delimiter=";"),
    "crlf": text(lineterminator="\r\n"),
    "cr": text(lineterminator="\r"),
    "all quoted, with spaces": text(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "title": "My cards, second try\n\n" + text(delimiter=";"),
    "blank rows": text().replace("\nG", "\n\n,,,,,\nG"),
    "comment": text().replace("\nG0", "\n# Green, at last\nG0"),
    "fenced": f"```csv\n{text()}```\n",
    "repeated header": text().replace("\nG0", "\nid,suit,cv,vp,power,module\nG0"),
    "reordered": text([row[::-1] for row in rows()]),
    "added columns": text([["art" if n == 0 else "to do", *row, ""] for n, row in enumerate(rows())]),
    "trailing separators": text()
    .replace("base\n", "base,\n")
    .replace("s\n", "s,\n")
    .replace("fortress\n", "fortress,\n"),
    "upper case": text(each_cell(str.upper)).replace("RÖD1", "Röd1"),
    "stray spaces": text(each_cell(lambda cell: f"\u00a0{cell} \u200b")),
    "decimal point": text(numbers_as(lambda cell: f"{cell}.0")),
    "decimal comma": text(numbers_as(lambda cell: f"{cell},00"), delimiter=";"),
    "exponent": text(numbers_as(lambda cell: f"{int(cell):.1E}")),
    "typographic minus": text().replace("-", "−"),
}


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_gives_the_same_edition(load, form):
    assert load(SAVED[form]) == edited()


@pytest.mark.parametrize("name", ["Cards.CSV", "cards.tsv", "cards .txt"])
def test_a_file_is_found_whatever_its_case_or_suffix(load, name):
    assert load(text(), name) == edited()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("1.000", "could mean 1 or 1000"),
        ("3.5", "whole number"),
        ("100", "from -99 to 99"),
        ("3²", "whole number"),
        ("=14-C4", "formula’s value"),
        ("#REF!", "left the error"),
        ("x" * 101, "limit is 100"),
    ],
)
def test_a_doubtful_cell_is_named(load, cell, words):
    table = rows()
    table[3][3] = cell
    [problem] = problems(load, "Title\n\n" + text(table))
    assert problem[1:] == ("cards.csv", 6, "vp")
    assert words in problem.message


def test_every_problem_is_listed_at_once(load, tmp_path):
    table = rows()
    table[2][1], table[4][2], table[6][0], table[46][4] = "rde", "", "r4", "beast"
    (tmp_path / "constants.csv").write_text("name,value\nhand_sise,9\nprincess_factor,10\n")
    assert [problem[1:] for problem in problems(load, text(table))] == [
        ("cards.csv", 3, "suit"),
        ("cards.csv", 5, "cv"),
        ("cards.csv", 7, "id"),
        ("cards.csv", 47, "power"),
        ("constants.csv", 2, "name"),
        ("constants.csv", 3, "value"),
    ]


@pytest.mark.parametrize(
    ("content", "row", "words"),
    [
        (text().replace("R2,red,2,12,", "R2,red,2,12,0,"), 4, "more cells than the header"),
        (text().replace("R2,red", 'R2,"red'), 4, "quotation mark"),
        (text().replace("power", "pwoer", 1), 1, "'pwoer'"),
        (text().replace("power", "ability", 1), 1, "'ability'"),
        (text([[*row, row[3]] for row in rows()]), 1, "twice"),
        (text([rows()[1], rows()[0], *rows()[2:]]), 1, "above the header"),
        (text().encode() + "é,red,1,1,,base".encode("cp1252"), 56, "encoding"),
        ("", None, "no header"),
        (text(rows()[:9]), None, "even two players need 18"),
        (text() + "".join(f"X{n},red,1,1,,base\n" for n in range(20)), None, "limit is"),
        (text() + "\n" * 5000 + "x", None, "5,000 lines"),
        (b" " * (MOST_BYTES + 1), None, "larger than 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_damaged_table_is_refused(load, content, row, words):
    assert any(problem.row == row and words in problem.message for problem in problems(load, content))


@pytest.mark.parametrize("name", ["crads.csv", "cards (1).csv", "Karten.csv", "edition.csv", "cards.xlsx", "cards"])
def test_a_misnamed_file_does_not_leave_the_default_in_play(load, name):
    load("name,value\nhand_size,8\n", "constants.csv")
    assert [problem.file for problem in problems(load, text(), name)] == [name]


def test_two_files_for_one_table_are_refused(load):
    load(text())
    assert "Keep only one" in problems(load, text(), "cards.tsv")[0].message


def test_what_is_passed_over_is_noted(load, tmp_path):
    load(text([[*row, "art"] for row in rows()]))
    load("who,when\n", "playtests.csv")
    notes = "\n".join(map(str, read_source(schema_of("plague"), tmp_path).notes))
    assert all(word in notes for word in ("column art", "playtests.csv", "default edition: constants"))


def test_a_lone_file_is_known_by_its_header(tmp_path):
    (tmp_path / "Untitled.csv").write_text(text(), "utf-8")
    assert plaza.load("plague", edition=tmp_path / "Untitled.csv").edition == edited()


@pytest.mark.parametrize(
    ("label", "words"), [('game = "chess"', "not of 'plague'"), ("format = 2", "Upgrade"), ("format", "TOML")]
)
def test_the_label_is_checked(load, label, words):
    load(text())
    assert words in problems(load, label, "edition.toml")[0].message


@pytest.mark.parametrize(
    "source",
    [
        7,
        "",
        "no/such/folder",
        {"crads": []},
        {"cards": "R1"},
        {"cards": [{"id": "a", "pwoer": 1}]},
        {"cards": [{"id": []}]},
    ],
)
def test_other_sources_get_an_edition_error(source):
    with pytest.raises(plaza.EditionError):
        plaza.load("plague", edition=source)


def test_a_flood_of_problems_is_cut_short(load):
    found = problems(load, text([rows()[0], *[["?"] * 6] * 60]))
    assert len(found) == MOST_PROBLEMS + 1
    assert found[-1].message == "There are 160 more problems."


def test_a_toml_file_is_read_as_people_save_it(tmp_path):
    text = 'Keep_Prices\u00a0= [1.0, "2", 2, 3]\r\n[names]\r\n'
    (tmp_path / "Board.toml").write_bytes(text.encode("utf-16"))
    assert [keep["price"] for keep in plaza.load("plethora", edition=tmp_path).edition["keeps"]] == [1, 2, 2, 3]
    (tmp_path / "Board.toml").rename(tmp_path / "city.toml")
    with pytest.raises(plaza.EditionError, match=r"city\.toml: If this is board\.toml"):
        plaza.load("plethora", edition=tmp_path)
