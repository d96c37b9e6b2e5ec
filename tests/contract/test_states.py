"""What Plaza's own games promise beyond the clauses."""

import importlib

import pytest

import plaza
from plaza.records.match import chance_action
from tests.support.play import some_states, states_of, viewers


def test_components_are_conserved_in_states_and_samples(record, game):
    census = importlib.import_module(f"tests.games.{game.name}.census").census
    box = census(game.new_state())
    for state in states_of(record):
        assert census(state) == box
    for state in some_states(record, 10):
        for seat in viewers(game):
            assert census(state.view(seat).sample(1)) == box


def test_the_quick_chance_move_follows_the_odds(record):
    chances = [state.copy() for state in states_of(record) if state.to_move == plaza.CHANCE]
    for state in (chances[0], chances[len(chances) // 2], chances[-1]):
        odds, draws = state.chance_outcomes(), 1500
        drawn = [state.game.move_of(chance_action(state, seed)) for seed in range(draws)]
        assert set(drawn) <= set(odds)
        for move, p in odds.items():
            assert abs(drawn.count(move) - draws * p) <= 5 * (draws * p * (1 - p)) ** 0.5 + 1e-6


def test_a_games_edition_loads_again(game):
    for edition in (game.edition, game.edition.as_dict()):
        assert plaza.load(game.name, players=game.players, edition=edition, **game.options) == game


def test_a_non_seat_is_refused(game):
    for seat in (-1, game.players, 7, True, "0", 0.0, 2**70):
        with pytest.raises(plaza.PlazaError, match="not a seat"):
            game.new_state().view(seat)
