"""What each release saved, in a folder named for it. All of it opens whole in every later one: never change a file.

`GAME.jsonl.xz` holds that release's record files, each with the steps of a reference game, so that a rule which allows
more is caught as well as one which allows less. They cover every player count and option, and changed editions that
reach the rare rules. `editions/` holds its exports, and the tables that they must read as. Its databases are in
tests/server/saved.
"""

import json
from pathlib import Path

import pytest

import plaza
from tests.support.references import follow, references_in

HERE = Path(__file__).parent


def named(path):
    return str(path.relative_to(HERE))


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.jsonl.xz")), ids=named)
def test_released_records_open_and_keep_their_rules(path):
    players = set()
    for reference in references_in(path):
        record = plaza.Record.from_json(reference["record"])
        follow(record.game, reference)
        assert plaza.Record.from_json(record.as_json()) == record
        players.add(record.game.players)
    assert players == set(record.game.player_counts)


@pytest.mark.parametrize("path", sorted(set(HERE.glob("*/editions/*")) - set(HERE.glob("*/*/*.json"))), ids=named)
def test_released_editions_read_as_they_did(path):
    tables = json.loads(path.with_name("tables.json").read_text())[path.stem]
    read = plaza.load(path.stem, edition=path).edition
    assert read != plaza.load(path.stem).edition
    assert {name: read.as_dict()[name] for name in tables} == tables


@pytest.mark.parametrize(
    ("name", "switches"),
    [("plague", {"princess": "narrow"}), ("plato3000", {"fishermen": "free", "ties": "standings"}), ("plethora", {})],
)
def test_rules_version_1_opens_with_the_switches_of_its_day(name, switches):
    stored = next(references_in(HERE / "0.1.0" / f"{name}.jsonl.xz"))["record"]
    game = plaza.Record.from_json(stored).game
    assert game == plaza.load(name, game.players, **switches)
