"""Compiled code can leak where Python never would, and the lab and the server run for days."""

import gc
import pickle
import sys

import pytest

import plaza
from plaza.core.words import names_for
from tests.support.play import played, short_game, some_states

REPEATS = 100


@pytest.mark.heavy
@pytest.mark.parametrize("name", plaza.game_names())
def test_nothing_leaks(name):
    game = short_game(name)
    states = [state for state in some_states(played(game, 1), 3) if state.to_move not in (None, plaza.CHANCE)]
    bots = [plaza.bot("easy", 1), plaza.bot("hard", 1, iterations=2), plaza.bot("ismcts", 1, iterations=1)]

    def use(state):
        plaza.Match(game, seed=1)
        view = pickle.loads(pickle.dumps(state.view(state.to_move)))
        after = pickle.loads(pickle.dumps(view.sample(1)))
        after.play(min(bot.choose(view) for bot in bots))
        game.words.narrate(view, after.view(view.seat), names_for(view))
        return game.words.controls(view, names_for(view)), view.as_dict(), str(view), view.history, after.tallies()

    def blocks_after(repeats):
        for repeat in range(repeats):
            use(states[repeat % len(states)])
        gc.collect()
        sys._clear_type_cache()  # it holds on to unpickled names
        return sys.getallocatedblocks()

    warm = blocks_after(REPEATS)
    assert blocks_after(REPEATS) - warm < REPEATS / 2
