"""Nothing is lost: real server processes that are killed, run out of disk, or find their data damaged."""

import asyncio
import contextlib
import random
import resource
import signal
import socket
import sqlite3
import subprocess
import threading

import httpx
import psutil
import pytest

import plaza
from plaza.server.config import Config
from plaza.server.database import FILE, STEPS
from plaza.server.hall import Hall
from plaza.server.store import Store
from tests.support.play import played, short_game
from tests.support.server import PATIENCE, Server, ok, planted, refusal, serve_command, until

KILLS = 50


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
        "UPDATE tables SET edition = 'lost' WHERE id = ?",
    ],
)
def test_a_damaged_table_says_so_and_stops_no_other(server, table, any_game, damage):
    damaged = server.table_from(plaza.Record(plaza.load(any_game)))
    query(server.data, damage, damaged.id)
    assert refusal(damaged.api("GET")) == (503, "damaged_table")
    assert f"Table {damaged.id} is damaged" in server.output
    table.play(1)
    listed = ok(server.http.post("/ui/summaries", json={"tables": [{"id": damaged.id}, {"id": table.id}]}))["tables"]
    assert table.id in [line["id"] for line in listed]
    if len(listed) == 2:
        ok(damaged.ui("DELETE", "", "host"))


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
            Store(folder)


def test_a_backup_of_a_running_server_opens_and_ctrl_c_ends_quietly(server, table, tmp_path):
    table.play(3)
    (tmp_path / "data").mkdir()
    query(server.data, "VACUUM INTO ?", str(tmp_path / "data" / FILE))
    expected = table.get(0)
    with Server(tmp_path) as restored:
        table.server = restored
        assert table.get(0) == expected
        with table.live(0) as live:
            live.recv(PATIENCE)
            restored.process.send_signal(signal.SIGINT)
            assert restored.process.wait(PATIENCE) == 0


def test_an_idle_table_leaves_memory_and_keeps_its_away_clock(tmp_path, any_game):
    async def scenario(store):
        hall = Hall(Config(tmp_path, "127.0.0.1", 0, None, (), 0, idle_seconds=0.05), store)
        table = planted(plaza.Record(plaza.load(any_game)))[0]
        async with hall.open(), asyncio.timeout(PATIENCE):
            await hall.add(table)
            room = await hall.room(table.header.id)
            room.notice(table.seat(table.header.to_move).key)
            while hall.rooms:
                await asyncio.sleep(0.01)
            again = await hall.room(table.header.id)
        assert again is not room and again.table.events == table.events
        assert again.away_since() == room.away_since() > table.header.waiting_since

    with contextlib.closing(Store(tmp_path)) as store:
        asyncio.run(scenario(store))
