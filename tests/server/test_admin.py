"""`plaza admin`, beside a running server and without one."""

import contextlib
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import plaza
from plaza.cli import app
from plaza.server.storage.database import FILE, Database
from plaza.tables.hosting import Write
from plaza.tables.tokens import key_of
from tests.support.play import played, short_game
from tests.support.tables import heard, ok, planted, refusal


def admin(data, *arguments, **more):
    command = ["admin", *map(str, arguments), "--data", str(data)]
    return CliRunner().invoke(app, command, catch_exceptions=False, **more).stdout


def test_a_new_link_takes_over_a_seat_while_the_server_runs(server, table):
    hand = table.now(1)["view"]
    assert f"{table.id}  " in (listing := admin(server.data)) and "0: Ann, 1: Ben, 2: Cy" in listing
    with table.live(1) as old:
        heard(old)
        address, _, token = admin(server.data, "link", table.id, 1).strip().partition("#seat=")
        assert heard(old)["code"] == "bad_token"
    assert (address, table.now(token)["view"]) == (f"{server.url}/t/{table.id}", hand)
    assert "new link to Ben’s seat" in table.get(0)["log"][-1]["text"]
    admin(server.data, "delete", table.id, input="n\n")
    assert table.now()["started"]
    admin(server.data, "delete", table.id, "--yes")
    assert refusal(table.api("GET")) == (404, "no_such_table")


def test_a_lost_link_stops_working_at_the_rematch_too(server, any_game):
    table = server.table_from(played(short_game(any_game, 2), seed=1))
    rematch = ok(table.call("table.rematch", 0))["id"]
    token = admin(server.data, "link", table.id, 0).strip().partition("#seat=")[2]
    table.id = rematch
    assert table.now(token)["seat"] == 1 and refusal(table.api("GET", "", 0)) == (401, "bad_token")


def test_it_works_with_no_server_and_prints_names_as_text(tmp_path, any_game):
    table = planted(plaza.Record(plaza.load(any_game, players=2)), ["human", "easy"])[0]
    table, table_id = table.with_seat(0, name="\x1b[2J\u202eAnn"), table.header.id
    with contextlib.closing(Database(tmp_path)) as database:
        database.save([Write(table, None)])
    assert admin(tmp_path, "tables").endswith("0: \\x1b[2J\\u202eAnn, 1: Easy bot\n")
    token = admin(tmp_path, "link", table_id, 0).strip().partition("#seat=")[2]
    with contextlib.closing(Database(tmp_path)) as database:
        assert database.load(table_id).header.seat_of(key_of(token)) == 0
    for arguments, words in (((table_id, 1), "No person has seat 1"), (("nothing", 0), "no table 'nothing'")):
        with pytest.raises(plaza.PlazaError, match=words):
            admin(tmp_path, "link", *arguments)
    admin(tmp_path, "delete", table_id, "--yes")
    assert admin(tmp_path) == "There are no tables.\n"


def test_it_opens_a_released_database_and_makes_none(tmp_path):
    with pytest.raises(plaza.PlazaError, match="no games in"):
        admin(tmp_path)
    assert not list(tmp_path.iterdir())
    shutil.copy(Path(__file__).parent / "saved" / "plaza-0.1.0.sqlite3", tmp_path / FILE)
    assert admin(tmp_path).count("in play") == 3
