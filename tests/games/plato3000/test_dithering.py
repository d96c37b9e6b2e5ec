import statistics

import pytest
from librt.random import Random

import plaza
from plaza.core.actions import Actions
from plaza.games.plato3000.bot.move_ratings import MOST_DIGS, Offers
from plaza.games.plato3000.rules.table import EXPLORE


def played(game, choose, seed):
    state, rng, buffer = game.new_state(), Random(seed), Actions()
    while (seat := state.to_move) is not None:
        state.apply(state.random_action(rng, buffer) if seat == plaza.CHANCE else choose(state, rng, buffer))
    return state


def test_no_game_between_easy_bots_drags():
    game = plaza.load("plato3000")
    turns = [played(game, game.heuristic.choose, seed).turn_number() for seed in range(120)]
    assert max(turns) < 2 * statistics.median(turns)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_ends_for_a_player_who_takes_every_discard_on_offer(players):
    game = plaza.load("plato3000", players, round_limit=1)
    thumb = game.heuristic

    def dig_and_never_lay(state, rng, buffer):
        offers = Offers([])
        thumb.offer_moves(state, thumb.appraisal(state), offers)
        if state.table.phase == EXPLORE:
            return offers.listed[-1][1]
        return offers.best

    researches = (game.settings.deck.box.size - players * game.settings.hand_size + 1) // 2
    for seed in range(3):
        assert researches < played(game, dig_and_never_lay, seed).turn_number() <= researches + players * MOST_DIGS
