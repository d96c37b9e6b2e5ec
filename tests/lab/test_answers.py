"""The lab answers what was asked: what is new, what is fair, and which value is best."""

import math
import pickle

import pytest
from scipy.special import stdtrit

import plaza
from plaza import lab
from plaza.lab.estimates import student
from plaza.lab.findings import long_games
from plaza.lab.report import report
from plaza.lab.stepping import Search
from plaza.lab.surface import Surface
from plaza.lab.tally import Tally
from plaza.lab.variants import changed

QUICK = {"seed": 1, "workers": 1}
HAND = "constants.hand_size"


def one_round(**cells):
    return changed(plaza.load("plague", players=2, rounds_to_win=1), {HAND: 3, **cells})


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 29, 500, 501, 20_000])
def test_students_t_is_scipys(freedom):
    for alpha in (0.05, 1e-3, 1e-5):
        assert student(freedom, alpha) == pytest.approx(stdtrit(freedom, 1 - alpha / 2), rel=1e-7)


def test_an_added_or_removed_card_comes_first():
    game = plaza.load("plato3000", round_limit=1)
    tables = game.edition.as_dict()
    tables["cards"].append({"id": "poet", "title": "Poet", "kind": "job", "power": None, "points": 12, "copies": 4})
    other = plaza.load("plato3000", round_limit=1, edition=tables)
    added, removed = (lab.compare(*pair, games=60, **QUICK) for pair in ((game, other), (other, game)))
    assert [results.by_topic()[0].topic for results in (added, removed)] == ["Added", "Removed"]
    assert added.findings[0].startswith("A seat that is dealt Poet wins") and "Only with the change" in report(added)


def test_a_strong_family_is_seen_where_no_one_card_of_it_would_be():
    strong = {f"cards.{suit}14.vp": 12 for suit in "RGB"}
    figures = lab.simulate(one_round(**strong), games=900, ladder=0, **QUICK).variants[0].figures
    beasts = [figure for figure in figures if figure.id in ("R14", "G14", "B14") and figure.section == "wins:Cards"]
    (family,) = (figure for figure in figures if figure.id == "Beasts")
    assert family.verdict == "above" and family.high - family.low < 0.7 * min(each.high - each.low for each in beasts)


def test_stalled_games_are_reported_though_no_limit_ends_them():
    tally = Tally()
    tally.games, tally.turns = 1000, {40: 900, 60: 95, 121: 4, 243: 1}
    found = long_games(plaza.load("plato3000"), tally)
    assert found.notable and "within 40 turns and 99 in 100 within 60; the longest took 243. 5 games" in found.text


def test_a_grid_names_its_best_and_says_whether_each_is_fair():
    results = lab.sweep(one_round(), {HAND: [2, 4], "rounds_to_win": [1, 2]}, goal="turns=4", games=40, **QUICK)
    assert len(results.variants) == 5 and results.best == one_round(**{HAND: 4})
    assert f"{HAND} = 4, rounds_to_win = 1" in results.findings[0] and "Best first" in report(results)
    assert any("With the change" in finding and "fair" in finding for finding in results.findings)


def test_tune_finds_the_value_and_the_smallest_change_and_the_workshop_agrees():
    vary, settings = {HAND: range(1, 9), "cards.R1.vp": range(10, 15)}, {"games": 1000, "seed": 1}
    results = lab.tune(one_round(), vary, goal="turns=6", workers=1, **settings)
    assert results.best == one_round(**{HAND: 6})
    search = Search(one_round(), vary, "turns=6", settings)
    while not search.is_done:
        search.step()
        search = pickle.loads(pickle.dumps(search)) if search.played < 20 else search
    assert search.results().as_dict() == results.as_dict()


@pytest.mark.parametrize(("goal", "values"), [("turns=3", [5, 6, 40]), ("fair-seats", [3]), ("even-cards", [3])])
def test_tune_says_when_nothing_beats_the_game_and_passes_over_what_cannot_be_played(goal, values):
    results = lab.tune(one_round(), {HAND: values}, goal=goal, games=1000, **QUICK)
    assert results.findings[0].startswith("Nothing that was tried beats") and results.best == one_round()


def test_a_searchs_mistakes_are_named():
    for vary, more, words in [
        ({HAND: [3]}, {"goal": "fun"}, "fair-seats, even-cards"),
        ({"constants.hand": [3]}, {}, "hand_size"),
        ({f"cards.R{n}.vp": range(20) for n in range(4)}, {}, "160,000 combinations"),
        ({HAND: [90]}, {}, "90"),
    ]:
        with pytest.raises(plaza.PlazaError, match=words):
            lab.tune(one_round(), vary, **more, **QUICK)


def test_the_surface_sees_through_noise():
    places = [[n / 39] for n in range(40)]
    surface = Surface(places, [[10 * math.sin(2 * x) + (-1) ** n] for n, (x,) in enumerate(places)], [1] * 40)
    assert all(surface.at([x])[0] == pytest.approx(10 * math.sin(2 * x), abs=0.5) for x in (0.2, 0.51, 0.8))
