"""Databases that earlier releases wrote must open, and play on. Never change or remove one.

`python -m tests.server.test_saved_databases` adds this schema's, with a finished and an unfinished table of each game.
"""

import contextlib
import json
import shutil
import sqlite3
import tempfile
from pathlib import Path

import pytest

import plaza
from plaza.core.edition import Edition
from plaza.server.storage import schema
from plaza.server.storage.database import FILE, Database
from plaza.server.storage.schema import STEPS
from plaza.tables.hosting import Write
from tests.support.play import played, short_game
from tests.support.server import Server, Table
from tests.support.tables import ok, planted

SAVED = Path(__file__).parent / "saved"


def facts(table):
    """What must stay the same. Wording and layout may improve."""
    seen = table.get(0)
    return {
        **{key: seen[key] for key in ("game", "version", "to_move", "over")},
        "names": [seat["name"] for seat in seen["seats"]],
        "winners": seen["view"]["winners"],
        "legal_moves": sorted(seen["legal_moves"]),
        "log": [f"{entry['seat']} {entry['move']}" for entry in seen["log"]],
    }


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_a_saved_database_opens_and_plays_on(tmp_path, saved):
    (tmp_path / "data").mkdir()
    shutil.copy(saved, tmp_path / "data" / FILE)
    with Server(tmp_path) as server:
        for kept in json.loads(saved.with_suffix(".json").read_text()):
            table = Table(server, kept["id"], kept["host_token"], dict(enumerate(kept["tokens"])))
            assert facts(table) == kept["facts"]
            if kept["facts"]["over"]:
                record = plaza.Record.from_json(table.api("GET", "/record").text)
                assert list(record.replay().winners) == kept["facts"]["winners"]
            else:
                table.play(3)
                assert table.now()["version"] > kept["facts"]["version"]
            ok(table.call("table.delete", "host"))


def dump(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchall(), list(database.iterdump())


def test_a_database_is_copied_before_it_is_migrated_and_no_copy_is_replaced(tmp_path):
    for name in ("plaza-schema-1.sqlite3", "plaza-schema-1-2.sqlite3"):
        before = dump(shutil.copy(SAVED / "plaza-0.1.0.sqlite3", tmp_path / FILE))
        Database(tmp_path).close()
        assert dump(tmp_path / name) == before != dump(tmp_path / FILE)
    Database(tmp_path).close()
    assert len(list(tmp_path.iterdir())) == 3


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    before = dump(shutil.copy(SAVED / "plaza-0.1.0.sqlite3", tmp_path / FILE))
    monkeypatch.setattr(schema, "STEPS", (*STEPS, "DROP TABLE nothing;"))
    with pytest.raises(sqlite3.Error):
        Database(tmp_path)
    assert dump(tmp_path / FILE) == before and not list(tmp_path.glob("*schema*"))


def test_the_present_schema_has_a_saved_database():
    versions = []
    for saved in SAVED.glob("*.sqlite3"):
        with contextlib.closing(sqlite3.connect(f"{saved.as_uri()}?immutable=1", uri=True)) as database:
            versions += database.execute("PRAGMA user_version").fetchone()
    assert len(STEPS) in versions


def test_a_table_whose_edition_predates_a_constant_can_be_saved_again(tmp_path, name):
    table, older = planted(plaza.Record(plaza.load(name)))[0], plaza.load(name).edition.as_dict()
    older["constants"].pop()
    with contextlib.closing(Database(tmp_path)) as database:
        database.save([Write(table, None)])
    with contextlib.closing(sqlite3.connect(tmp_path / FILE)) as raw, raw:
        raw.execute("UPDATE editions SET digest = ?, content = ?", (Edition(older).digest, json.dumps(older)))
        raw.execute("UPDATE tables SET edition = ?", (Edition(older).digest,))
    with contextlib.closing(Database(tmp_path)) as database:
        database.save([Write(database.load(table.header.id), len(table.events))])
        assert database.load(table.header.id).events == table.events


def unfinished(server, name):
    """With every kind of entry that people can add to a log."""
    table = server.table(name, ["human", "human", "easy"], settings={"hints": True})
    ok(table.call("table.chat", 1, text="Good luck"))
    for turn in range(30):
        table.play(1, seed=turn)
        if (now := table.now(0))["undo"] and turn % 2:
            table.call("table.undo", 0, version=now["version"], moves=1)  # unless the bot has just moved
    idle = 1 - table.wait()["to_move"]
    ok(table.call("seat.hand_over", idle, seat=idle))
    ok(table.call("seat.come_back", idle))
    return table


def save():
    path = SAVED / f"schema-{len(STEPS)}.sqlite3"
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        tables = [unfinished(server, name) for name in plaza.game_names()]
        tables += [server.table_from(played(short_game(name, 2), seed=1, slips=0)) for name in plaza.game_names()]
        kept = [
            {"id": table.id, "host_token": table.host_token, "tokens": [*table.tokens.values()], "facts": facts(table)}
            for table in tables
        ]
        with contextlib.closing(sqlite3.connect(server.data / FILE)) as database:
            database.execute("VACUUM INTO ?", (str(path),))  # it refuses to overwrite
    path.with_suffix(".json").write_text("[\n" + ",\n".join(map(json.dumps, kept)) + "\n]\n")


if __name__ == "__main__":
    save()
