"""The policy with which `hard` plays."""

import pytest
from librt.random import Random

import plaza
from plaza.bots.halving import Halving
from plaza.games.plato3000.bot.inputs import FIRST_MOVE_ROW, MOVE_ROWS, TABLE_ROWS
from tests.support.play import played, short_game, states_of


def asked_states(game, seed):
    for state in states_of(played(game, seed)):
        if state.to_move not in (None, plaza.CHANCE) and game.expert.is_asked(state):
            yield state


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_rated_move_is_legal_and_its_cues_keep_to_their_own_rows(players):
    seen = 0
    for state in asked_states(short_game("plato3000", players, decks=players % 2 + 1), players):
        for _, action, rows in state.game.expert.rated(state):
            assert action in state.legal_actions()
            assert rows == sorted(set(rows))
            assert len({row // TABLE_ROWS for row in rows if row < FIRST_MOVE_ROW}) == 1
            assert len({(row - FIRST_MOVE_ROW) // MOVE_ROWS for row in rows if row >= FIRST_MOVE_ROW}) == 1
            seen += 1
    assert seen > 100


@pytest.mark.parametrize("players", [2, 4])
def test_no_rating_depends_on_a_card_that_the_mover_cannot_see(players):
    for seed, state in enumerate(asked_states(short_game("plato3000", players), players)):
        expert = state.game.expert
        assert expert.rated(state.view(state.to_move).sample(seed)) == expert.rated(state)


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


@pytest.mark.parametrize("players", [2, 4])
def test_a_search_weighs_holding_back_a_card_that_the_policy_would_lay_unasked(players):
    game, rivals = short_game("plato3000", players), []
    for state in states_of(played(game, players)):
        if state.to_move in (None, plaza.CHANCE) or game.expert.is_asked(state):
            continue
        first, *others = game.expert.plans(state, Random(1), 100)
        if game.move_of(first.moves[0]).startswith("extend"):
            assert others
            assert {plan.moves[0] for plan in others} <= set(state.legal_actions()) - set(first.moves)
            assert all(plan.handicap > first.handicap for plan in others)
            rivals += [game.move_of(plan.moves[0]).split()[0] for plan in others]
    assert "discard" in rivals
