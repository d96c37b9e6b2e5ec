import csv
from pathlib import Path

import openpyxl
import pytest

import plaza
from plaza.editions.differences import differences, with_cells
from plaza.editions.exporting import export
from plaza.editions.reading import read_edition
from plaza.games import schema_of

FIXTURES = Path(__file__).with_name("fixtures")
FORMS = ["folder", "book.xlsx"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", plaza.game_names())
def test_an_export_reads_back_the_same(tmp_path, name, form):
    edition = plaza.load(name).edition
    export(schema_of(name), edition, tmp_path / form)
    assert plaza.load(name, edition=tmp_path / form).edition == edition


def test_edits_are_overwritten_only_on_request(tmp_path):
    schema, edition = schema_of("plague"), plaza.load("plague").edition
    (tmp_path / "cards.csv").write_text("my edits")
    with pytest.raises(plaza.PlazaError, match=r"cards\.csv.*--force"):
        export(schema, edition, tmp_path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("cards.csv", "my edits")]
    export(schema, edition, tmp_path, overwrite=True)
    assert read_edition(schema, tmp_path) == edition


def test_differences_name_each_change():
    schema, old = schema_of("plague"), plaza.load("plague").edition
    tables = with_cells(schema, old, {"cards.r1.VP": "9", "constants.hand_size": 8}).as_dict()
    tables["cards"][0] |= {"id": "R99", "power": None}
    tables["cards"][2:4] = tables["cards"][3:1:-1]
    assert differences(schema, old, read_edition(schema, tables)) == [
        "cards, R99: added (suit red, cv 0, vp 14, module animals)",
        "cards, R1: vp 13 → 9",
        "cards, R0: removed",
        "cards: the rows are in another order",
        "constants, hand_size: value 9 → 8",
    ]


@pytest.mark.parametrize("address", ["cards.R1", "crads.R1.vp", "cards.R77.vp", "cards.R1.pv"])
def test_an_unknown_cell_is_refused(address):
    with pytest.raises(plaza.OptionError):
        with_cells(schema_of("plague"), plaza.load("plague").edition, {address: 1})


def with_titles(*titles):
    tables = plaza.load("plato3000").edition.as_dict()
    for card, title in zip(tables["cards"], titles, strict=False):
        card["title"] = title
    return plaza.load("plato3000", edition=tables).edition


def test_text_stays_text(tmp_path):
    edition = with_titles("=1+1", '@Mö; 1, "2"', "'=quoted", "-2", "007", "_x0041_")
    for form in FORMS:
        export(schema_of("plato3000"), edition, tmp_path / form)
        assert plaza.load("plato3000", edition=tmp_path / form).edition == edition
    rows = list(csv.DictReader((tmp_path / "folder/cards.csv").read_text("utf-8-sig").splitlines()))
    assert not [row["title"] for row in rows if row["title"][0] in "=@-+"]
    assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "book.xlsx")["cards"]["B"]} == {"s"}


@pytest.mark.parametrize("form", ["plethora-1", "plethora-1.xlsx"])
def test_an_export_in_format_1_still_opens(form):
    """These files are never rewritten."""
    edition = plaza.load("plethora", edition=FIXTURES / form).edition
    assert edition.constant("starting_silver_seat_2") == 6
    assert edition["tiles"][0]["name"] == "Lago Azzurro"
    assert [edition["nobility"][0][column] for column in ("needs", "needs_2", "count_2")] == ["silver", "pearl", 1]
    assert [edition["dice"][0][die] for die in ("die_1", "die_3")] == ["step", "gem"]
    assert edition["commissions"][0]["gold"] == 3


def test_a_table_without_its_newer_columns_follows_the_default_by_id(tmp_path):
    lines = [
        "id,title,points,copies",
        *("{id},{title},{points},{copies}".format(**card) for card in with_titles()["cards"]),
    ]
    text = "\n".join(lines).replace("None", "").replace("Farmer", "Bauer")
    (tmp_path / "cards.csv").write_text(text)
    [farmer] = [card for card in plaza.load("plato3000", edition=tmp_path).edition["cards"] if card["title"] == "Bauer"]
    assert (farmer["kind"], farmer["power"]) == ("job", "farmer")
    for changed, column in ((text + "\nbaker,Baker,2,5", "kind"), (text.replace("copies", "copies,pwoer"), "power")):
        (tmp_path / "cards.csv").write_text(changed)
        with pytest.raises(plaza.EditionError) as caught:
            plaza.load("plato3000", edition=tmp_path)
        assert caught.value.column == column
