"""The network with which a search plays its own cards."""

import pytest

import plaza
from plaza.bots.rollouts import roll_out
from plaza.core.actions import Actions
from plaza.core.seats import NOBODY
from plaza.games.plague.bot.inputs import CardSense

CARDS = [dict(card) for card in plaza.load("plague").edition["cards"]]


def revalued(vp_of):
    return {"cards": [card | {"vp": vp_of(card)} if card["vp"] is not None else card for card in CARDS]}


def test_the_shipped_network_was_fitted_to_these_cues():
    state = plaza.Match(plaza.load("plague"), 1).state
    heuristic = state.game.expert
    sense = CardSense(heuristic.appraisal(state), heuristic.network)
    sense.rows(state.legal_actions()[0])
    assert sense.cues.levels == heuristic.network.levels


@pytest.mark.heavy
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"players": 2},
        {"players": 6},
        {"expansion": "none"},
        {"edition": revalued(lambda card: card["vp"] * 5)},
        {"edition": revalued(lambda card: card["vp"] if card["vp"] <= 0 else card["cv"] * 5 % 11)},
        {"edition": revalued(lambda card: card["vp"] if card["suit"] in ("plague", "cleric") else card["cv"])},
    ],
    ids=["usual", "two", "six", "base", "scaled", "jumbled", "reversed"],
)
def test_it_wins_more_rounds_than_the_rules_of_thumb_with_other_cards_too(settings):
    game = plaza.load("plague", rounds_to_win=1, **settings)
    view = game.new_state().view(None)

    def wins(deal, with_network):
        state, seat = game.new_state(), deal % game.players
        roll_out(game.expert, state, view, seat if with_network else NOBODY, deal * 100, Actions())
        return seat in state.winners

    assert sum(wins(deal, True) - wins(deal, False) for deal in range(3000)) > 0
