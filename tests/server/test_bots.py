"""Bots at the table, and the processes that they think in."""

import asyncio
import functools
import os
import re
import time

import psutil
import pytest

import plaza
from plaza.server import limits, pace, worker
from plaza.server.workers import Urgency, WorkerLost, Workers
from tests.support.server import Server, heard, ok, refusal, until

OWN_BOTS = """
import os, pathlib, plaza

class First:
    def choose(self, view):
        print("thinking aloud")
        assert isinstance(view, plaza.View)
        return view.legal_moves()[0]

class Raises:
    def choose(self, view):
        raise KeyError("my secret hand")

class Illegal:
    def choose(self, view):
        return "my secret hand"

class Quits:
    def choose(self, view):
        os._exit(1)

class Endless:
    def choose(self, view):
        pathlib.Path("thinking").write_text(str(os.getpid()))
        while True:
            pass
"""


def offering(folder, *classes, **settings):
    (folder / "mine.py").write_text(OWN_BOTS)
    return Server(folder, *(f"--bot=mine:{kind}" for kind in classes), **settings)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with offering(tmp_path_factory.mktemp("own"), "First", "Raises", "Illegal", "Quits", bot_delay=None) as server:
        yield server


def bot_moves(table):
    return [entry for entry in table.get()["log"] if entry["move"] and entry["seat"] not in (-1, *table.tokens)]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_every_level_plays(server, name):
    for level in ok(server.http.get("/ui/games"))["bots"]:
        table = server.table(name, [level] * 2)
        until(functools.partial(bot_moves, table))
        assert not any(seat["stand_in"] for seat in table.now()["seats"])
        ok(table.ui("DELETE", "", "host"))


def test_an_offered_bot_plays_and_may_print(own, any_game):
    table = own.table(any_game, ["mine:First", "human"])
    table.play(3)
    assert bot_moves(table) and table.now()["seats"][0]["stand_in"] is None
    assert "thinking aloud" in own.output


@pytest.mark.parametrize(
    ("kind", "words"), [("Raises", "KeyError"), ("Illegal", "not legal"), ("Quits", "its process")]
)
def test_a_failing_bot_is_reported_and_the_game_goes_on(own, any_game, kind, words):
    table = own.table(any_game, [f"mine:{kind}", "human"])
    while not bot_moves(table):
        table.play(1)
    seen = table.api("GET", "", 1)
    (fault,) = [entry for entry in seen.json()["log"] if entry.get("kind") == "bot_fault"]
    assert f"mine:{kind}" in fault["text"] and "secret hand" not in seen.text
    report = until(
        lambda: re.search(f"The bot mine:{kind} in seat 0 (.*)\nThe record so far is in (.*)\\.\n", own.output)
    )
    assert words in report[1] and plaza.Record.load(report[2]).replay().to_move == 0


def test_a_watching_browser_gets_a_pace_that_people_can_follow(own, any_game):
    table = own.table(any_game, ["random", "human"], sit=False)
    with table.live(origin=own.url) as socket:
        heard(socket)
        began = time.monotonic()
        table.sit(1)
        while not bot_moves(table):
            table.play(1)
        assert time.monotonic() - began >= pace.WATCHED_SECONDS


def test_a_quick_choice_waits_as_long_as_that_bots_slow_ones(any_game):
    state = plaza.Match(plaza.load(any_game)).state
    view, usual = state.view(state.to_move), pace.Pace(None)
    assert usual.delay("mine:Slow", view) == usual.delay("easy", view) == pace.LEAST_SECONDS
    for seconds in (0.9, 0.001, 0.002):
        usual.note("mine:Slow", view, seconds)
    assert (usual.delay("mine:Slow", view), usual.delay("easy", view)) == (0.9, pace.LEAST_SECONDS)
    assert pace.Pace(0).delay("hard", view) == pace.Pace(0).watched_delay(view) == 0


def test_workers_yield_are_replaced_and_end_with_the_server(tmp_path, any_game):
    with offering(tmp_path, "Endless") as server:
        table = server.table(any_game, ["easy", "human"])
        table.play(3)
        parent = psutil.Process(server.process.pid)
        (first,) = parent.children()
        assert first.nice() > parent.nice()
        first.kill()
        count = len(bot_moves(table))
        while len(bot_moves(table)) == count:
            table.play(1)
        assert table.now()["seats"][0]["stand_in"] is None

        stuck = server.table(any_game, ["mine:Endless"] * 2)
        until((tmp_path / "thinking").exists)
        table.play(3)  # people and other bots carry on
        workers = parent.children()
        server.kill()
        until(lambda: all(map(gone, workers)))

        server.arguments.remove("--bot=mine:Endless")
        server.start()
        until(lambda: any(seat["stand_in"] for seat in stuck.now()["seats"]))
        until(lambda: "no longer offered" in server.output)


def test_tables_of_bots_alone_are_limited(tmp_path, any_game):
    with Server(tmp_path, bot_delay=60) as server:
        for _ in range(limits.TABLES_OF_BOTS):
            last = server.table(any_game, ["random"] * 2)
        refused = server.http.post("/api/tables", json={"game": any_game, "seats": ["random"] * 2})
        assert refusal(refused) == (429, "too_many_bots")
        mine = server.table(any_game, ["human", "random"])
        assert refusal(mine.ui("POST", "/seats/0/stand-in", 0)) == (429, "too_many_bots")
        ok(last.ui("DELETE", "", "host"))
        ok(mine.ui("POST", "/seats/0/stand-in", 0))
        assert server.http.post("/api/tables", json={"game": any_game, "seats": ["random"] * 2}).status_code == 429


def test_tables_of_bots_alone_share_a_rate_of_moves(server, any_game):
    tables = [server.table(any_game, ["random"] * 2) for _ in range(21)]
    began, first = time.monotonic(), len(bot_moves(tables[-1]))
    until(lambda: len(bot_moves(tables[-1])) >= first + 3)
    assert time.monotonic() - began >= 2 * 20 / limits.MOVES_OF_BOTS_A_SECOND
    for table in tables:
        ok(table.ui("DELETE", "", "host"))


def test_people_go_first_and_a_job_that_overruns_is_stopped(monkeypatch):
    async def scenario():
        workers, order = Workers(), []

        async def job(urgency):
            await workers.run(urgency, None, time.sleep, 0.01)
            order.append(urgency)

        await asyncio.gather(*(job(Urgency.BACKGROUND) for _ in range(40)), job(Urgency.SOMEONE_WAITS))
        with monkeypatch.context() as patch, pytest.raises(WorkerLost, match="took over"):
            patch.setattr(limits, "BOT_SECONDS", 0.05)
            await workers.run(Urgency.BACKGROUND, None, time.sleep, 60)
        assert await workers.run(Urgency.BACKGROUND, None, os.getppid) == os.getpid()
        await workers.close()
        return order

    assert asyncio.run(scenario())[-1] == Urgency.BACKGROUND


def test_one_senders_jobs_do_not_hold_up_anothers():
    async def scenario():
        workers, order = Workers(1), []

        async def job(sender):
            await workers.run(Urgency.SOMEONE_WAITS, sender, abs, 0)
            order.append(sender)

        await asyncio.gather(*(job("greedy") for _ in range(40)), job("modest"))
        await workers.close()
        return order

    assert asyncio.run(scenario()).index("modest") == 1


def test_uncompiled_searches_get_fewer_iterations(monkeypatch, name):
    view = plaza.Match(plaza.load(name)).state.view(0)
    monkeypatch.setattr(worker, "COMPILED", False)
    assert 0 < worker.budget("hard", view)["iterations"] < view.game.iterations["hard"] / 10
    assert worker.budget("easy", view) == {}
    monkeypatch.setattr(worker, "COMPILED", True)
    assert worker.budget("hard", view) == {}
