import math

import pytest
from librt.random import Random

import plaza
from plaza.bots.halving import Halving
from tests.games.plague.dealing import dealt, play
from tests.support.play import played, short_game, some_states


def rollouts(view, iterations):
    search = Halving(view.game.heuristic, view, Random(1), iterations)
    while search.run(64):
        pass
    return sum(rating.rollouts for rating in search.ratings())


def test_a_plain_choice_takes_little_of_the_budget():
    state = play(dealt("R13 R12", "B1 G2", rounds_to_win=1), "R13")
    assert rollouts(state.view(1), 100_000) < 1000


def test_a_close_choice_takes_all_of_it():
    """The three armies are alike, so nothing can separate these leads."""
    state = dealt("R5 G5 B5", "R1 G1 B1", "R2 G2 B2", rounds_to_win=1)
    assert rollouts(state.view(0), 3000) == pytest.approx(3000, abs=6)


@pytest.mark.parametrize(("lead", "kept"), [(math.ulp(0.3), 0), (1e-6, 1)])
def test_a_last_bit_does_not_break_a_tie(lead, kept):
    """A browser's `exp` can differ from a computer's by that much."""
    view = dealt("R5 G5", "R1 G1", rounds_to_win=1).view(0)
    search = Halving(view.game.heuristic, view, Random(1), 100, every_move=True)
    search.alive[0].total, search.alive[1].total = 0.3, 0.3 + lead
    search.halve()
    assert [rating.place for rating in search.alive] == [kept]


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_hint_rates_the_move_that_the_bot_would_make_and_the_next_best(name):
    bot = plaza.bot("hard", 1, iterations=600)
    states = [
        state for state in some_states(played(short_game(name), 2), 6) if state.to_move not in (None, plaza.CHANCE)
    ]
    assert states
    for view in (state.view(state.to_move) for state in states):
        ratings = bot.rate(view)
        assert view.game.move_of(ratings[0].action) == bot.choose(view)
        assert all(rating.rollouts >= 100 for rating in ratings[:2])
