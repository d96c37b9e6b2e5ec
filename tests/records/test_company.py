import json

import pytest

import plaza
from plaza.records.company import Company
from tests.support.play import played, short_game

RECORD = played(short_game("plague", 2), 1)


def test_names_are_kept_and_make_no_difference_to_the_game(tmp_path):
    company = Company(('Zoë "<b>"', "Easy bot"), (None, "easy"), 0)
    plaza.Record(RECORD.game, RECORD.moves, company).save(tmp_path / "named.json")
    loaded = plaza.Record.load(tmp_path / "named.json")
    assert (loaded, loaded.company) == (RECORD, company)
    assert plaza.Record.from_json(RECORD.as_json()).company is None


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"names": ["Ann"]}, "names"),
        ({"names": "Ab"}, "names"),
        ({"names": ["Ann", None]}, "names"),
        ({"names": ["Ann", "\ud83d"]}, "names"),
        ({"names": ["Ann", "Ben"], "bots": [1, None]}, "bots"),
        ({"names": ["Ann", "Ben"], "seat": 2}, "seat"),
    ],
)
def test_names_that_do_not_fit_the_seats_are_refused(fields, key):
    with pytest.raises(plaza.RecordError, match=f"The record's '{key}' must"):
        plaza.Record.from_json(json.dumps(RECORD.as_dict() | fields))
