"""Nothing is lost: real server processes that are killed, run out of disk, or find their data damaged."""

import contextlib
import os
import random
import resource
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import threading
from pathlib import Path

import httpx
import psutil
import pytest

import plaza
from plaza.server.storage.database import FILE
from plaza.server.storage.schema import STEPS
from plaza.server.storage.store import FolderStore
from tests.support.play import played, short_game
from tests.support.server import Server, serve_command, until
from tests.support.tables import PATIENCE, heard, ok, refusal

KILLS = 6


def query(data, sql, *values):
    with contextlib.closing(sqlite3.connect(data / FILE)) as database, database:
        return database.execute(sql, values).fetchall()


class Witness:
    """Plays at a table, and remembers every entry and version that a reply has shown to any seat."""

    def __init__(self, table):
        self.table, self.version, self.acknowledged = table, 0, 0
        self.logs = {seat: [] for seat in table.tokens}

    def note(self, reply):
        log = self.logs[reply["seat"]]
        for entry in reply["log"]:
            assert log[entry["n"] :][:1] in ([], [entry]), "something that was seen has changed"
            log += [entry] if entry["n"] == len(log) else []
        assert reply["version"] >= self.version and reply["log_length"] >= len(log), "something that was seen is gone"
        self.version = reply["version"]
        return reply

    def step(self, rng):
        """Says whether it made a move."""
        before = self.acknowledged
        for seat, log in self.logs.items():
            now = self.note(self.table.get(seat, since=max(0, len(log) - 10)))
            if now["legal_moves"]:
                move = rng.choice(now["legal_moves"])
                self.note(ok(self.table.api("POST", "/moves", seat, version=now["version"], move=move)))
                self.acknowledged += 1
        return self.acknowledged > before


def test_kill_9_at_random_moments_loses_nothing(tmp_path):
    rng = random.Random(0)
    with Server(tmp_path) as server:
        seatings = (["human", "human"], ["human", "easy", "human"])
        witnesses = [Witness(server.table(name, seats)) for name in plaza.game_names() for seats in seatings]
        for _ in range(KILLS):
            # However slow the machine, play is under way before the clock starts.
            until(lambda: rng.choice(witnesses).step(rng))
            killer = threading.Timer(rng.uniform(0, 0.25), server.kill)
            killer.start()
            with pytest.raises(httpx.TransportError):
                while True:
                    rng.choice(witnesses).step(rng)
            killer.join()
            server.start()
        for witness in witnesses:
            for seat in witness.logs:
                witness.note(witness.table.get(seat))
            witness.table.play(3)
        assert sum(witness.acknowledged for witness in witnesses) >= KILLS


def test_bots_carry_on_after_a_restart_without_being_asked(tmp_path, any_game):
    with Server(tmp_path, bot_delay=60) as server:
        record = played(short_game(any_game, 2), seed=1)
        table = server.table_from(plaza.Record(record.game, record.moves[:-20]), ["easy"] * 2)
        assert not table.now()["over"]
        server.arguments = ["--bot-delay", 0]
        server.restart()
        until(lambda: query(server.data, "SELECT bot_to_move FROM tables") == [(0,)])
        assert table.now()["over"]


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs prlimit")
def test_a_full_disk_refuses_the_move_and_keeps_the_table(tmp_path, any_game):
    with Server(tmp_path, bot_delay=0.05) as server:
        table, bots = server.table(any_game, ["human"] * 2), server.table(any_game, ["random"] * 2)
        before = table.get(table.now()["to_move"])
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (8192, usual[1]))  # the database cannot grow, though the console can
        refused = table.api("POST", "/moves", before["seat"], version=before["version"], move=before["legal_moves"][0])
        assert refusal(refused) == (503, "storage_failed") and "disk may be full" in refused.text
        assert table.get(before["seat"]) == before
        assert server.http.post("/api/tables", json={"game": any_game, "seats": ["human"] * 2}).status_code == 503
        stalled = until(lambda: (now := bots.now())["trouble"] and now)

        process.rlimit(resource.RLIMIT_FSIZE, usual)
        table.move(before["seat"])
        until(lambda: (now := bots.now())["version"] > stalled["version"] and not now["trouble"])
        after = table.get(0)
        server.restart()
        assert table.get(0) == after


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET text = 'no move' WHERE table_id = ? AND n = 2",
        "UPDATE events SET kind = 'undo' WHERE table_id = ? AND n = 2",
        "UPDATE events SET text = x'ff00' WHERE table_id = ? AND n = 2",
        "DELETE FROM events WHERE table_id = ? AND n = 2",
        "UPDATE tables SET header = substr(header, 1, 90) WHERE id = ?",
        "UPDATE tables SET header = json_set(header, '$.to_move', 9) WHERE id = ?",
        "UPDATE tables SET header = CAST(x'ff' AS TEXT) || header WHERE id = ?",
        "UPDATE tables SET header = json_set(header, '$.winners', json('[7]')) WHERE id = ?",
        "UPDATE events SET text = CAST(x'ff' AS TEXT) WHERE table_id = ? AND n = 2",
        "UPDATE tables SET edition = 'lost' WHERE id = ?",
    ],
)
def test_a_damaged_table_says_so_and_stops_no_other(server, table, any_game, damage):
    damaged = server.table_from(plaza.Record(plaza.load(any_game)))
    query(server.data, damage, damaged.id)
    assert refusal(damaged.api("GET")) == (503, "damaged_table")
    assert f"Table {damaged.id} is damaged" in server.output
    table.play(1)
    lobby = ok(server.call("tables.summaries", tables=[{"id": damaged.id}, {"id": table.id}]))
    assert {*lobby["damaged"], *(line["id"] for line in lobby["tables"])} == {damaged.id, table.id}
    assert table.id not in lobby["damaged"]
    assert refusal(damaged.call("table.delete", 0)) == (401, "host_only")
    ok(damaged.call("table.delete", "host"))
    assert refusal(damaged.api("GET")) == (404, "no_such_table")


def test_an_edition_goes_with_its_last_table(server, any_game):
    tables = plaza.load(any_game).edition.as_dict()
    tables["constants"][0]["value"] += 2
    both = [server.table(any_game, ["human"] * 2, edition=tables) for _ in range(2)]
    ((digest,),) = query(server.data, "SELECT edition FROM tables WHERE id = ?", both[0].id)
    for table, left in zip(both, (1, 0), strict=True):
        ok(table.call("table.delete", "host"))
        assert len(query(server.data, "SELECT 1 FROM editions WHERE digest = ?", digest)) == left


def test_a_full_server_takes_nothing_new_and_lets_games_go_on(tmp_path, any_game):
    record = played(short_game(any_game, 2), seed=1)
    with Server(tmp_path, "--storage", 1) as server:
        table = server.table(any_game, ["human"] * 2)
        opened = [server.call("replay.open", content=record.as_json() + " " * (400_000 + n)) for n in range(4)]
        assert [each.status_code for each in opened] == [200, 200, 200, 503]
        asked = {"upto": len(record.moves) - 1, "seat": 0, "bot": "easy", "name": "Ann"}
        assert refusal(server.call("replay.play_on", id=opened[0].json()["id"], **asked)) == (503, "storage_full")
        table.play(2)
        shutil.rmtree(server.data / "records")
        server.table(any_game, ["human"] * 2)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_clean_stop_leaves_one_whole_file(tmp_path, any_game, stop):
    with Server(tmp_path) as server:
        table = server.table(any_game, ["human", "easy"])
        table.play(2)
        with table.live(0) as live:
            version = heard(live)["version"]
            server.process.send_signal(stop)
            assert server.process.wait(PATIENCE) == 0
    assert sorted(file.name for file in server.data.iterdir()) == ["plaza.lock", FILE]
    assert query(server.data, "SELECT count(*) FROM events")[0][0] >= version


@pytest.mark.parametrize("read_only", [".", FILE])
def test_a_folder_or_a_database_that_cannot_be_written_stops_the_start(read_only):
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anything
    try:
        with tempfile.TemporaryDirectory() as name:
            FolderStore(folder := Path(name), 1).close()
            (folder / read_only).chmod(0o500)
            with pytest.raises(plaza.PlazaError, match="cannot be read and written"):
                FolderStore(folder, 1)
    finally:
        os.seteuid(user)


def refused_start(data, *arguments):
    command = serve_command(data, *(arguments or ("--port", 0)))
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (2, "", 1), ended.stderr
    return ended.stderr


def test_a_second_server_on_one_folder_is_refused(server, table):
    assert "Another Plaza server is already using" in refused_start(server.data)
    table.play(1)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refused_start(tmp_path, "--port", port)


def test_a_database_from_a_newer_release_is_refused_and_left_alone(tmp_path):
    query(tmp_path, f"PRAGMA user_version = {len(STEPS) + 1}")
    content = (tmp_path / FILE).read_bytes()
    assert "from a newer release" in refused_start(tmp_path)
    assert (tmp_path / FILE).read_bytes() == content


def test_a_data_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / FILE).write_text("Not a database, though it has the name of one.")
    for folder, reason in ((tmp_path, "not a database"), (tmp_path / FILE / "inside", "Not a directory")):
        with pytest.raises(plaza.PlazaError, match=f"{folder} cannot be read and written: .*{reason}"):
            FolderStore(folder, 1)


def test_a_backup_of_a_running_server_opens(server, table, tmp_path):
    table.play(3)
    (tmp_path / "data").mkdir()
    query(server.data, "VACUUM INTO ?", str(tmp_path / "data" / FILE))
    expected = table.get(0)
    with Server(tmp_path) as restored:
        table.server = restored
        assert table.get(0) == expected
