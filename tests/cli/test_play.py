import subprocess
import sys
from pathlib import Path

import pytest

import plaza
from plaza.games import game_class

ROOT = Path(__file__).parents[2]


def run(*arguments, typed="", cwd=ROOT):
    command = [sys.executable, "-m", "plaza", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, cwd=cwd, timeout=120)


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_whole_game_by_numbers_is_saved(name, tmp_path):
    options = [f"--option={key}={value}" for key, value in game_class(name).short_options.items()]
    done = run("play", name, "--bots", "easy", "--seed", 1, "--save", tmp_path / "g.json", *options, typed="1\n" * 3000)
    assert (done.returncode, done.stderr) == (0, "")
    assert "won the game" in done.stdout
    assert plaza.Record.load(tmp_path / "g.json").replay().winners


def test_bad_answers_are_explained_and_a_stopped_game_goes_on(tmp_path):
    path = tmp_path / "game.json"
    first = run("play", "plague", "--bots", "easy", "--seed", 1, "--save", path, typed="99\nswap 1\nplay\n1\nq\n")
    for expected in ("Type a number from 1 to", "only as your Mercenary wins", "is not a move", "--resume"):
        assert expected in " ".join(first.stdout.split())
    begun = plaza.Record.load(path).moves
    run("play", "plague", "--bots", "easy", "--resume", path, "--save", path, typed="1\n")
    assert plaza.Record.load(path).moves[: len(begun) + 1][:-1] == begun


def test_the_example_bot_plays_and_a_broken_one_is_reported_with_the_record(tmp_path):
    done = run("play", "plague", "--bots", "examples.lookahead:Lookahead", "--option=rounds_to_win=1", typed="1\n" * 30)
    assert "won the game" in done.stdout
    (tmp_path / "mine.py").write_text("class Bot:\n    def choose(self, view):\n        return 1 / 0\n")
    done = run("play", "plague", "--bots", "mine:Bot", typed="1\n", cwd=tmp_path)
    assert done.returncode == 2
    assert "mine:Bot in seat 1 raised ZeroDivisionError" in done.stderr
    assert len(plaza.Record.load(tmp_path / "plague-bot-fault.json").moves) == 37


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plage"], "Did you mean 'plague'?"),
        (["plague", "--players", 9], "2 to 6 players"),
        (["plague", "--option", "rounds"], "KEY=VALUE"),
        (["plague", "--option", "rounds_to_win=many"], "must be a whole number"),
        (["plague", "--seat", 4], "not a seat"),
        (["plague", "--save", "absent/game.json"], "cannot be saved"),
        (["plague", "--resume", "README.md"], "not a record"),
    ],
)
def test_a_mistake_is_a_line_and_exit_code_2(arguments, message):
    done = run("play", *arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert message in done.stderr
