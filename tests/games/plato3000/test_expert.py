"""The network with which `hard` plays."""

import pytest
from librt.random import Random

import plaza
from plaza.bots.halving import Halving
from plaza.core.actions import Actions
from plaza.games.plato3000.bot.inputs import FIRST_MOVE_ROW, MOVE_ROWS, ROWS, TABLE_ROWS
from plaza.games.plato3000.bot.move_ratings import Offers
from tests.games.plato3000.scenes import edition_with
from tests.support.play import played, short_game, states_of
from training.common import played_out


def revalued(points_of):
    return edition_with(
        lambda cards: [card if card["points"] is None else card | {"points": points_of(card)} for card in cards]
    )


def asked_states(game, seed):
    for state in states_of(played(game, seed)):
        if state.to_move not in (None, plaza.CHANCE) and game.expert.is_asked(state):
            yield state


def ratings_and_cues(state):
    rated, cues = [], []
    state.game.expert.rate(state, Actions(), Offers(rated), cues)
    return rated, cues


def test_the_shipped_network_was_fitted_to_these_cues():
    assert plaza.load("plato3000").expert.network.levels == ROWS


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_rated_move_is_legal_and_its_cues_keep_to_their_own_rows(players):
    seen = 0
    for state in asked_states(short_game("plato3000", players, decks=players % 2 + 1), players):
        rated, cues = ratings_and_cues(state)
        assert {action for _, action in rated} <= set(state.legal_actions())
        for rows in cues:
            assert rows == sorted(set(rows))
            assert len({row // TABLE_ROWS for row in rows if row < FIRST_MOVE_ROW}) == 1
            assert len({(row - FIRST_MOVE_ROW) // MOVE_ROWS for row in rows if row >= FIRST_MOVE_ROW}) == 1
            seen += 1
    assert seen > 100


@pytest.mark.parametrize("players", [2, 4])
def test_no_rating_depends_on_a_card_that_the_mover_cannot_see(players):
    for seed, state in enumerate(asked_states(short_game("plato3000", players), players)):
        assert ratings_and_cues(state.view(state.to_move).sample(seed)) == ratings_and_cues(state)


@pytest.mark.heavy
def test_a_search_overrules_the_network_but_not_for_a_little_luck():
    overruled = upheld = 0
    for state in (state for seed in range(2, 5) for state in asked_states(short_game("plato3000"), seed)):
        search = Halving(state.game.expert, state.view(state.to_move), Random(1), 300)
        while search.run(64):
            pass
        chosen, *others = search.ratings()
        overruled += chosen.handicap > 0
        upheld += any(other.rollouts == chosen.rollouts and other.total > chosen.total for other in others)
        if overruled and upheld:
            break
    assert overruled
    assert upheld


@pytest.mark.heavy
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"players": 3},
        {"players": 4},
        {"decks": 2},
        {"players": 4, "partners": "off", "merchant_farmer": "combined", "fishermen": "free"},
        {"edition": revalued(lambda card: card["points"] * 5)},
        {"edition": revalued(lambda card: 4 - card["points"] if card["kind"] == "job" else card["points"])},
        {"edition": edition_with(hand_size_2=7)},
    ],
    ids=["usual", "three", "four", "two decks", "house rules", "scaled", "reversed", "short hands"],
)
def test_it_wins_more_rounds_than_the_rules_of_thumb_with_other_cards_too(settings):
    game = plaza.load("plato3000", round_limit=1, **settings)

    def wins(deal, player):
        team = game.teams[deal % len(game.teams)]
        seats = [player if seat in team else game.heuristic for seat in range(game.players)]
        return team[0] in played_out(game.new_state(), seats, Random(deal)).winners

    assert sum(wins(deal, game.expert) - wins(deal, game.heuristic) for deal in range(500)) > 0
