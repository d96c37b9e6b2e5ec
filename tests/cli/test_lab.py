"""`plaza edition`, `simulate`, `compare` and `sweep`, as a designer types them."""

import json
import pkgutil
import signal
import sys
from pathlib import Path

import pytest

import plaza
from tests.support.lab import ENVIRONMENT, hearing_ctrl_c, start

QUICK = "plague --players 2 --option rounds_to_win=1 --seed 1 --workers 1"


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")


def test_from_the_spreadsheet_to_a_comparison(run):
    run("edition export plague mine")
    assert "same as the default" in run("edition check plague mine")
    edit("mine/cards.csv", "R1,red,1,13", "R1,red,one,13")
    edit("mine/constants.csv", "hand_size,9", "hand_size,90")
    complaint = run("edition check plague mine", status=2)
    assert all(part in complaint for part in ("2 problems", "cards.csv, row 3, column cv", "constants.csv, row 2"))
    assert "--force" in run("edition export plague mine", status=2)

    edit("mine/cards.csv", "one", "1")
    edit("mine/constants.csv", "hand_size,90", "hand_size,10")
    verdict = run("edition check plague mine")
    assert "hand_size: value 9 → 10" in verdict
    assert "cannot seat 6" in verdict
    run("edition export plague mine.xlsx --edition mine")
    assert "from 9 to 10" in run(f"compare {QUICK} --games 40 --with-edition mine.xlsx")


def test_a_simulation_says_first_what_to_expect(run):
    said = run(f"simulate {QUICK} --games 40 --bots easy,random --json a.json --report a.html --csv a.csv")
    assert said.index("should take about") < said.index("can detect") < said.index("40/40") < said.index("Wins of")
    assert json.loads(Path("a.json").read_text())["bots"] == ["easy", "random"]
    assert len(Path("a.csv").read_text().splitlines()) == 41
    assert plaza.Record.load("a-longest.json").replay().winners


@pytest.mark.parametrize(
    ("vary", "values"), [("cards.R1.vp=-4..4:4", ["-4", "0", "4"]), ("expansion=none,beasts", ["none", "beasts"])]
)
def test_a_sweep_takes_a_range_or_a_list(run, vary, values):
    run(f"sweep {QUICK} --games 3 --vary {vary} --json a.json")
    variants = json.loads(Path("a.json").read_text())["variants"]
    assert [variant["label"].split(" = ")[1] for variant in variants[1:]] == values


def test_a_failing_bot_leaves_its_record(run):
    assert "Cheat" in run(f"simulate {QUICK} --games 3 --bots tests.support.lab:Cheat", status=2)
    assert plaza.Record.load("plague-bot-fault.json").replay().turn_number() == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"simulate {QUICK} --json no/a.json", "no folder no"),
        (f"simulate {QUICK} --json a --csv a", "file of their own"),
        (f"simulate {QUICK} --edition nowhere", "no such folder"),
        (f"compare {QUICK}", "--with"),
        (f"compare {QUICK} --with hand_size=3", "constants.NAME"),
        (f"compare {QUICK} --with cards.R1.vp=1000", "from -99 to 99"),
        (f"sweep {QUICK} --vary rounds_to_win=1..999999999", "at most 50"),
        (f"sweep {QUICK} --vary rounds_to_win=1", "other than"),
        ("edition export plague cards.csv", "several tables"),
    ],
)
def test_a_slip_is_explained_before_any_game_is_played(run, line, words):
    said = run(line, status=2)
    assert words in said
    assert "Playing" not in said


def test_a_missing_extra_gets_its_install_line(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "loky", None)
    assert "pip install '.[lab]'" in run("simulate plague", status=2)


def test_a_narrow_code_page_causes_no_crash(tmp_path):
    (tmp_path / "constants.csv").write_text("name,value\nhand_size,8\n")
    with start("edition", "check", "plague", tmp_path, env=ENVIRONMENT | {"PYTHONIOENCODING": "ascii"}) as process:
        assert "1 difference" in process.communicate(timeout=120)[0]
    assert process.returncode == 0


@pytest.mark.parametrize(
    "moment", ["lab.progress.Progress.stop", "lab.results.figures_of", "lab.results.report", "cli.experiment.listed"]
)
def test_ctrl_c_after_the_last_game_loses_nothing(run, monkeypatch, moment):
    usual = pkgutil.resolve_name(f"plaza.{moment}")

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        return usual(*arguments)

    monkeypatch.setattr(f"plaza.{moment}", interrupted)
    monkeypatch.setattr("plaza.lab.progress.forecast", lambda *_: "")
    with hearing_ctrl_c():
        assert "Saved a.json" in run(f"simulate {QUICK} --games 3 --json a.json --report a.html", status=130)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    saved = json.loads(Path("a.json").read_text())
    assert (saved["games"], saved["stopped"]) == (3, None)
    assert "</html>" in Path("a.html").read_text("utf-8")


def test_tune_saves_its_edition_and_replaces_no_workbook(tmp_path):
    out = tmp_path / "short.xlsx"
    command = ["tune", "plague", "--players", 2, "--option", "rounds_to_win=1", "--vary", "constants.hand_size=2..4"]
    command += ["--goal", "tricks=3", "--games", 1000, "--seed", 1, "--workers", 2, "--out", out]
    for status, words in ((0, "use constants.hand_size = 3"), (2, "would replace")):
        with start(*command) as process:
            said = "".join(process.communicate(timeout=240))
        assert process.returncode == status and words in said
    assert plaza.load("plague", edition=out).edition.constant("hand_size") == 3
