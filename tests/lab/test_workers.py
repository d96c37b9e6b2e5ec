"""The same games wherever they are played, and whatever stops them."""

import json
import os
import signal
import socket
import subprocess
import threading

import psutil
import pytest

import plaza
from plaza import lab
from tests.support.lab import start, tiny_game, wait_for

QUICK = ("plague", "--players", 2, "--option", "rounds_to_win=1", "--seed", 5)


def rows_in(path):
    return path.read_bytes().count(b"\n") - 1 if path.exists() else 0


def test_files_are_the_same_for_any_number_of_workers(tmp_path):
    def files(workers):
        games = tiny_game(), tiny_game(R1={"vp": 0})
        results = lab.compare(*games, bots="easy,random", games=301, seed=3, workers=workers, csv=tmp_path / "csv")
        results.save_json(tmp_path / "json")
        results.save_report(tmp_path / "html")
        return [(tmp_path / name).read_bytes() for name in ("json", "csv", "html")]

    assert files(1) == files(3)


def test_a_workers_bot_failure_arrives_with_its_record():
    with pytest.raises(lab.BotFailure, match="In game 1: ") as caught:
        lab.simulate(tiny_game(), bots="tests.support.lab:Cheat", games=50, workers=2)
    assert caught.value.record.replay().turn_number() == 1


def test_a_dead_worker_leaves_the_games_so_far():
    results = lab.simulate(tiny_game(), bots="tests.support.lab:Crash", games=5000, seed=1, workers=2)
    assert "a worker process died" in results.findings[0]
    assert 0 < results.as_dict()["games"] < 5000


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_reports_on_the_games_so_far(tmp_path, workers):
    rows, saved = tmp_path / "games.csv", tmp_path / "results.json"
    settings = ("--games", 10**7, "--ladder", 0, "--workers", workers, "--csv", rows, "--json", saved)
    with start("simulate", *QUICK, *settings, start_new_session=True) as process:
        try:
            wait_for(lambda: rows_in(rows) > 40)
            children = psutil.Process(process.pid).children()
        finally:
            os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "ended early" in out
    assert "Traceback" not in err
    assert json.loads(saved.read_text())["games"] == rows_in(rows)
    wait_for(lambda: not any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children))


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback."""
    from distributed import Client

    contact = tmp_path / "scheduler.json"

    def dask(*arguments):
        loopback = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return start(*arguments, *loopback, "--scheduler-file", contact, module="dask", cwd=tmp_path, **quiet)

    worker = ("worker", "--nthreads", 1, "--no-nanny")
    with (
        dask("scheduler", "--port", 0),
        dask(*worker) as victim,
        dask(*worker) as other,
        Client(scheduler_file=contact, timeout=120, set_as_default=False) as client,
    ):
        client.wait_for_workers(2, timeout=120)
        yield client, (victim, other)


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(cluster, tmp_path):
    (client, (victim, _)), rows = cluster, tmp_path / "games.csv"
    run = ("simulate", *QUICK, "--games", 3000, "--ladder", 0)
    with start(*run, "--scheduler", client.scheduler.address, "--json", tmp_path / "far", "--csv", rows) as process:
        wait_for(lambda: rows_in(rows) > 20 or process.poll() is not None)
        victim.kill()
        assert rows_in(rows) < 3000
        _, err = process.communicate(timeout=240)
    assert process.returncode == 0, err
    assert len(client.nthreads()) == 1
    with start(*run, "--workers", 1, "--json", tmp_path / "near") as process:
        process.communicate(timeout=240)
    assert (tmp_path / "far").read_bytes() == (tmp_path / "near").read_bytes()


def test_a_scheduler_that_does_not_answer_is_explained(monkeypatch):
    monkeypatch.setattr("plaza.lab.workers.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(plaza.OptionError, match="No Dask scheduler answers"):
            lab.simulate(tiny_game(), scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


def test_a_cluster_that_loses_every_worker_says_so_and_keeps_its_games(cluster, tmp_path, monkeypatch, capsys):
    (client, workers), rows = cluster, tmp_path / "games.csv"
    monkeypatch.setattr("plaza.lab.workers.VACANT_SECONDS", 1)

    def end_the_workers():
        wait_for(lambda: rows_in(rows) > 20)
        for worker in workers:
            worker.kill()

    threading.Thread(target=end_the_workers, daemon=True).start()
    results = lab.simulate(tiny_game(), games=10**6, ladder=0, scheduler=client.scheduler.address, csv=rows)
    assert results.stopped == "the cluster lost all its workers" and results.games > 20
    assert "The cluster has no workers" in capsys.readouterr().err
