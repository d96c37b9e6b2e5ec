"""The processes that bots think in."""

import asyncio
import os
import re
import time

import psutil
import pytest

import plaza
from plaza.server.runtime.workers import Workers
from plaza.tables.hosting import Work, WorkerLost
from tests.support.server import Server, until
from tests.support.tables import bot_moves

OWN_BOTS = """
import os, pathlib, plaza

class First:
    def choose(self, view):
        print("thinking aloud")
        assert isinstance(view, plaza.View)
        return view.legal_moves()[0]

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
    with offering(tmp_path_factory.mktemp("own"), "First", "Quits", bot_delay=None) as server:
        yield server


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_an_offered_bot_plays_and_may_print(own, any_game):
    table = own.table(any_game, ["mine:First", "human"])
    table.play(3)
    assert bot_moves(table) and table.now()["seats"][0]["stand_in"] is None
    assert "thinking aloud" in own.output


def test_a_bot_that_keeps_ending_its_process_is_reported_and_the_game_goes_on(own, any_game):
    table = own.table(any_game, ["mine:Quits", "human"])
    while not bot_moves(table):
        table.play(1)
    report = until(lambda: re.search("mine:Quits in seat 0 (.*)\nThe record so far is in (.*)\\.\n", own.output))
    assert "its process" in report[1] and plaza.Record.load(report[2]).replay().to_move == 0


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


def test_people_go_first_and_a_job_that_overruns_is_stopped(monkeypatch):
    async def scenario():
        workers, order = Workers(1), []

        async def job(work):
            await workers.run(work, None, time.sleep, 0.01)
            order.append(work)

        await asyncio.gather(*(job(Work.BACKGROUND) for _ in range(10)), job(Work.SEARCH))
        with monkeypatch.context() as patch, pytest.raises(WorkerLost, match="took over"):
            patch.setattr("plaza.server.runtime.workers.JOB_SECONDS", 0.05)
            await workers.run(Work.BACKGROUND, None, time.sleep, 60)
        assert await workers.run(Work.BACKGROUND, None, os.getppid) == os.getpid()
        await workers.close()
        return order

    assert asyncio.run(scenario())[0] == Work.SEARCH


def test_one_senders_jobs_do_not_hold_up_anothers():
    async def scenario():
        workers, order = Workers(1), []

        async def job(sender):
            await workers.run(Work.SEARCH, sender, abs, 0)
            order.append(sender)

        await asyncio.gather(*(job("greedy") for _ in range(10)), job("modest"))
        await workers.close()
        return order

    assert asyncio.run(scenario()).index("modest") == 1
