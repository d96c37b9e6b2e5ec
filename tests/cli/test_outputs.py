"""No command destroys a saved game, or one of its own inputs."""

import contextlib
import os
import shutil
import sqlite3
import sys
from pathlib import Path

import pytest

import plaza
from plaza.games import game_class

LAB = "plague --players 2 --option rounds_to_win=1 --games 2 --workers 1"
COMMANDS = [f"simulate {LAB}", f"compare {LAB} --with rounds_to_win=2", f"sweep {LAB} --vary rounds_to_win=2"]
LAB_OUTPUTS = [f"{command} {flag}" for command in COMMANDS for flag in ("--json", "--report", "--csv")]
SAVE = "play plague --save"


@pytest.fixture(autouse=True)
def desk(run, monkeypatch):
    monkeypatch.setattr("plaza.lab.progress.forecast", lambda *_: "Playing")
    shutil.copytree(game_class("plague").folder() / "components" / "edition", "mine")
    plaza.Match(plaza.load("plague"), seed=1).record.save("game.json")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file() and path.suffix != ".pyc"}


@pytest.fixture
def refused(run):
    def refused(line):
        before = files()
        [said] = run(line, status=2).splitlines()
        assert files() == before
        return said

    return refused


@pytest.mark.parametrize("output", [SAVE, *LAB_OUTPUTS])
def test_a_saved_game_is_kept(refused, output):
    text = Path("game.json").read_text()
    Path("cut.json").write_text(text[:100])
    Path("wide.json").write_text(text, "utf-16")
    Path("link.json").symlink_to("game.json")
    with contextlib.closing(sqlite3.connect("plaza.sqlite3")) as database:
        database.executescript("pragma journal_mode = wal; create table games (moves)")
        for path in ("game.json", "cut.json", "wide.json", "link.json", "plaza.sqlite3", "plaza.sqlite3-wal"):
            assert "saved game" in refused(f"{output} {path}")


@pytest.mark.parametrize("output", ["play plague --force --save", *LAB_OUTPUTS])
def test_an_input_is_kept(refused, output):
    Path("link.csv").symlink_to("mine/cards.csv")
    os.link("mine/cards.csv", "hard.csv")
    for path in ("mine/cards.csv", "mine/../mine/constants.csv", "link.csv", "hard.csv"):
        assert "part of the edition mine" in refused(f"{output} {path} --edition mine")
    assert "is the edition" in refused(f"{output} link.csv --edition mine/cards.csv")
    Path("my_first_bot.py").write_text("from tests.support.lab import First\n")
    sys.modules.pop("my_first_bot", None)  # another test's
    assert "is the bot" in refused(f"{output} my_first_bot.py --bots my_first_bot:First")


def test_both_sides_of_a_comparison_are_inputs(refused):
    assert "edition" in refused(f"compare {LAB} --with-edition mine --csv mine/cards.csv")


def test_two_outputs_cannot_share_a_file_that_is_not_there_yet(refused):
    Path("link").symlink_to("new")
    assert "--json and --csv" in refused(f"simulate {LAB} --json new --csv link")


def test_save_replaces_a_file_only_when_forced_or_empty(run, refused):
    Path("notes.txt").write_text("mine")
    assert "--force" in refused(f"{SAVE} notes.txt")
    assert "--force" in refused(f"{SAVE} notes.txt --resume game.json")
    Path("empty.json").touch()
    for target in ("notes.txt --force", "empty.json"):
        run(f"{SAVE} {target}")
        assert plaza.Record.load(target.split()[0]).moves
    if hasattr(os, "mkfifo"):
        os.mkfifo("pipe")
        assert "ordinary file" in refused(f"{SAVE} pipe --force")


def test_the_lab_runs_again_into_the_same_files_even_beside_its_edition(run):
    line = f"simulate {LAB} --edition mine --json mine/a.json --report mine/a.html --csv mine/a.csv"
    run(f"{line} --seed 1")
    first = files()
    run(f"{line} --seed 2")
    assert files().keys() == first.keys()
    changed = {path.name for path, content in files().items() if content != first[path]}
    assert changed == {"a.json", "a.html", "a.csv", "a-longest.json", "a-shortest.json", "a-lopsided.json"}


def test_a_reports_records_step_round_other_files(run):
    shutil.copy("game.json", "a-longest.json")
    for seed in (1, 2):
        said = run(f"simulate {LAB} --seed {seed} --report a.html --json a-shortest.json")
        assert "a-longest-2.json, a-shortest-2.json and a-lopsided.json" in said
    assert Path("a-longest.json").read_bytes() == Path("game.json").read_bytes()
    assert "plaza-lab" in Path("a-shortest.json").read_text()
