"""Small games, misbehaving bots, and the `plaza` command, for tests of the lab."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import plaza

ROOT = Path(__file__).parents[2]
SEARCHED = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
ENVIRONMENT = {**os.environ, "PYTHONPATH": SEARCHED, "PYTHONUTF8": "1"}


def tiny_game(players=2, **cards):
    """Plague with three tricks in all. Each keyword is a card's id, and its changed cells."""
    tables = plaza.load("plague").edition.as_dict()
    tables["constants"] = [{"name": "hand_size", "value": 3}]
    tables["cards"] = [card | cards.get(card["id"], {}) for card in tables["cards"]]
    return plaza.load("plague", players=players, edition=tables, rounds_to_win=1)


def figures(results, section, variant=0):
    return {f["id"]: f for f in results.as_dict()["variants"][variant]["figures"] if f["section"] == section}


@contextlib.contextmanager
def hearing_ctrl_c():
    """A background job ignores Ctrl-C, and so would every process that it starts."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextlib.contextmanager
def start(*arguments, module="plaza", **settings):
    """The process does not outlive the block."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    usual = {"env": ENVIRONMENT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with hearing_ctrl_c():
        process = subprocess.Popen(command, encoding="utf-8", **usual | settings)
    with process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class AlsoFirst(First):
    pass


class Flaky:
    """Raises, now and then."""

    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_moves()[0 // (self.seed % 40)]


class Cheat:
    def choose(self, view):
        return "play the ace" if view.turn == 1 else view.legal_moves()[0]


class Crash:
    """Ends its whole process, now and then."""

    def __init__(self, seed):
        self.doomed = seed % 500 == 1

    def choose(self, view):
        if self.doomed:
            os._exit(1)
        return view.legal_moves()[0]
