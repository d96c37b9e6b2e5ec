import pytest
from librt.random import Random

import plaza
from plaza.core.heuristic import Careless
from tests.games.plague.dealing import dealt, play
from tests.games.plato3000 import scenes
from tests.games.plethora.scenes import Scene
from tests.support.play import short_game
from training.common import played_out


def choices(view):
    return {plaza.bot("beginner", seed).choose(view) for seed in range(20)}


@pytest.mark.heavy
@pytest.mark.parametrize("name", plaza.game_names())
def test_a_beginner_is_between_chance_and_the_rules_of_thumb(name):
    game = plaza.load(name, 2) if name == "plethora" else short_game(name, 2)

    def share(rival, deals):
        tables = ([game.beginner, rival], [rival, game.beginner])
        ends = (played_out(game.new_state(), tables[deal % 2], Random(deal)) for deal in range(deals))
        return sum(end.payoffs()[deal % 2] for deal, end in enumerate(ends)) / deals

    assert 0.05 < share(game.heuristic, 600) < 0.47
    assert share(Careless(game.heuristic, 1.0), 100) > 0.6


@pytest.mark.heavy
def test_beginners_who_run_out_of_silver_still_finish():
    game = plaza.load("plethora", 2, turn_limit=200)
    assert not any(played_out(game.new_state(), [game.beginner] * 2, Random(deal)).hit_limit for deal in range(500))


def test_it_takes_a_trick_that_is_there_for_the_taking():
    assert choices(play(dealt("R5 G1", "R2 R8"), "R5").view(1)) == {"play R8"}


def test_it_lays_a_job_that_it_holds():
    state = scenes.play(scenes.dealt("priest priest priest"), "explore")
    assert {move.split()[0] for move in choices(state.view(0))} == {"begin"}


def test_it_buys_what_its_commission_needs():
    assert choices(Scene("figure step step", at="harbour").commission("library1").state.view(0)) == {"buy figure"}
