"""Games from outside in the lab and the research environments."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import plaza
from plaza import lab
from plaza.adapters import fields, observe
from plaza.adapters.batch import Batch
from plaza.adapters.pettingzoo import env
from tests.support.lab import figures
from tests.support.play import played, states_of
from tests.support.plugins import EXAMPLES


class Bettor:
    def choose(self, view):
        return "bet"


class Passer:
    def choose(self, view):
        return "pass"


def test_the_lab_reports_on_a_game_in_worker_processes(run):
    said = run("simulate tictactoe --bots random --games 400 --seed 1 --workers 2 --ladder 0 --report a.html --json a")
    assert "Seat 0 wins" in said and "Tic-tac-toe" in Path("a.html").read_text("utf-8")
    found = {figure["id"]: figure for figure in json.loads(Path("a").read_text())["variants"][0]["figures"]}
    assert found["shared"]["low"] < 8 / 63 < found["shared"]["high"]  # the share of draws in random play
    assert plaza.Record.load("a-longest.json").replay().turn_number() == 9


def test_the_lab_counts_payoffs(tmp_path):
    bots = [f"{__name__}:Bettor", f"{__name__}:Passer"]
    results = lab.simulate(plaza.load("kuhn"), bots=bots, games=40, seed=1, workers=1, ladder=0)
    assert [figure["value"] for figure in figures(results, "payoffs").values()] == [0, 0, 1, -1]
    assert "The bots play for the payoff" in str(results) and "Payoffs in an average game" in results._repr_html_()


def test_the_lab_sweeps_options_and_cells_and_counts_scores(run):
    settings = "--games 30 --seed 1 --workers 1 --report a.html"
    assert "Turns in a game: from" in run(f"sweep pig --bots random --vary target=3 {settings}")
    assert "Top score, in points" in run(f"compare full_pig --with faces.6.sides=9 --with target=40 {settings}")


def test_easy_beats_random_with_no_rule_of_thumb():
    results = lab.simulate(plaza.load("tictactoe"), bots="easy,random", games=80, seed=1, workers=1, ladder=0)
    assert figures(results, "bots")["easy"]["verdict"] == "above"


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", EXAMPLES)
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name), num_cycles=100)
    seed_test(lambda: env(name), num_cycles=20)


def test_kuhns_observations_tell_just_its_twelve_decisions_apart():
    seen = {}
    for seed in range(200):
        for state in states_of(played(plaza.load("kuhn"), seed, slips=1)):
            if state.to_move in (0, 1):
                view = state.view(state.to_move)
                seen.setdefault(observe(view)["observation"].tobytes(), set()).add(tuple(view.history))
    assert [len(histories) for histories in seen.values()] == [1] * 12


def test_an_observation_has_the_views_numbers_and_words():
    def read(record, name):
        field = fields(record.game)[name]
        return np.rint(observe(record.replay().view(0))["observation"][field.where] * field.unit).tolist()

    assert read(plaza.Record(plaza.load("pig"), ["roll", "die 5", "roll", "die 6"]), "view['at_risk']") == [11]
    assert read(plaza.Record(plaza.load("tictactoe"), ["mark 2"]), "view['board'][0][1] is") == [0, 0, 1]


def test_a_batch_pays_payoffs_and_its_easy_opponent_thinks():
    def outcomes(opponents):
        """Of betting first with the queen."""
        batch = Batch("kuhn", 120, opponents=opponents)
        batch.reset(1)
        queens = [index for index in range(0, 120, 2) if batch.view(index).sight["card"][0] == ["Q"]]
        return set(batch.step([batch.game.action_of("bet")] * 120).rewards[queens, 0].tolist())

    assert outcomes("random") == {-2, 1, 2}
    assert outcomes("easy") == {-2, 1}  # it never calls with the jack


def test_openspiel_plays_them_and_kuhn_is_its_own_kuhn_poker():
    """In a process of its own, as OpenSpiel never forgets a game."""
    done = subprocess.run([sys.executable, "-m", "tests.plugins.spiel"], capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("30 endings agree\n")
