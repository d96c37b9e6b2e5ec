import pytest

import plaza
from plaza.core.actions import Actions
from tests.games.plethora.scenes import Scene, edited
from tests.support.play import played, states_of


def choice(scene):
    return plaza.bot("easy", seed=1).choose(scene.state.view(0))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_easy_finishes_its_games_and_a_search_considers_only_legal_moves(players):
    game = plaza.load("plethora", players=players, turn_limit=130)
    for state in states_of(played(game, seed=1, slips=0)):
        if state.to_move not in (None, plaza.CHANCE):
            candidates = Actions()
            game.heuristic.candidates(state, candidates)
            assert {*candidates.as_list()} <= {*state.legal_actions()}
        elif state.table.turn and state.to_move is not None and state.table.dice.rolled == 0:
            assert sum(game.heuristic.value(state, seat) for seat in range(players)) == pytest.approx(1)
    assert not state.hit_limit


def test_easy_keeps_its_figure_to_buy_with():
    scene = Scene("stride figure step", at="lake").commission("library1")
    assert choice(scene) == "move harbour stride"
    assert choice(scene.play("move harbour stride")) == "buy figure"


def test_easy_shifts_gemstones_to_fill_a_bag():
    assert choice(Scene().commission("lake4", pearl=1).commission("tannery1")) == "shift pearl 1 1 2"


@pytest.mark.parametrize("rich", ["lake1", "mill1", "tannery2"])
def test_easy_reads_the_rewards_from_the_edition(rich):
    scene = Scene(at="mill", top="lake1", edition=edited("commissions", rich, gold=12)).rendezvous("mill2")
    assert choice(scene.play("commission mill2").tops("mill1", "tannery2", "mill3")) == f"keep {rich}"


def test_easy_does_not_end_a_game_that_it_would_lose():
    scene = Scene(at="palace").purse(gold=30).play(*(f"ennoble {keep}" for keep in range(2, 11))).purse(gold=1)
    assert choice(scene) == "ennoble 1"
    scene.table.mats[1].nobility, scene.mat.nobility = scene.mat.nobility, 0
    assert choice(scene) != "ennoble 1"
