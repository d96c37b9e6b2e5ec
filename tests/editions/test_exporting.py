from pathlib import Path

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
