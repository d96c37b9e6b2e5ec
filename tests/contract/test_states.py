import copy
import importlib
import pickle
import random

import pytest

import plaza
from plaza.core.fields import frozen
from tests.support.play import some_states, states_of, viewers


def test_components_are_conserved_in_states_and_samples(record, game):
    census = importlib.import_module(f"tests.games.{game.name}.census").census
    box = census(game.new_state())
    for state in states_of(record):
        assert census(state) == box
    for state in some_states(record, 10):
        for seat in viewers(game):
            assert census(state.view(seat).sample(1)) == box


def test_legal_moves_are_well_formed(record, game):
    for state in states_of(record):
        actions, moves, odds = state.legal_actions(), state.legal_moves(), state.chance_outcomes()
        assert actions == sorted(set(actions))
        assert moves == [game.move_of(action) for action in actions]
        assert actions == [game.action_of(move) for move in moves]
        assert bool(moves) == (state.to_move is not None) == (state.winners == ())
        assert all((action >= game.action_count) == (state.to_move == plaza.CHANCE) for action in actions)
        if state.to_move == plaza.CHANCE:
            assert list(odds) == moves
            assert min(odds.values()) > 0
            assert sum(odds.values()) == pytest.approx(1)
        else:
            assert odds == {}


def test_a_list_of_legal_actions_is_the_callers_own(record):
    for state in states_of(record):
        actions = state.legal_actions()
        state.legal_actions().clear()
        assert state.legal_actions() == actions == state.copy().legal_actions() == state.actions().as_list()


def test_random_games_end_with_whole_teams_as_winners(game):
    for seed in range(3):
        state = game.new_state()
        decisions = state.playout(seed)
        assert state.to_move is None
        assert decisions == sum(mover != plaza.CHANCE for mover, _ in state.view(None).history)
        assert state.winners == tuple(sorted(seat for team in game.teams if team[0] in state.winners for seat in team))
        assert state.winners
        assert frozen(plaza.Record.of(state).replay()) == frozen(state)


@pytest.mark.parametrize(
    "duplicate", [plaza.State.copy, copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_copies_are_equal_and_independent(record, duplicate):
    for state in some_states(record, 3):
        before = frozen(state)
        twin = duplicate(state)
        assert frozen(twin) == before
        assert twin.game == state.game
        twin.playout(5)
        assert frozen(state) == before
        state.playout(5)
        assert frozen(state) == frozen(twin)


def test_a_refused_move_changes_nothing(record, game):
    rng = random.Random(0)
    for state in some_states(record, 8):
        before, legal = frozen(state), state.legal_moves()
        illegal = [move for move in game.notation.names if move not in legal]
        for move in rng.sample(illegal, 30):
            with pytest.raises(plaza.IllegalMove):
                state.play(move)
            with pytest.raises(plaza.IllegalMove):
                state.apply(game.action_of(move))
        for move in ["", "pass the salt", f" {illegal[0]}", illegal[0].upper(), None, 3]:
            with pytest.raises(plaza.MalformedMove):
                state.play(move)
        for action in [-1, len(game.notation.names), 2**70, 1.0, "0", None]:
            with pytest.raises(plaza.MalformedMove):
                state.apply(action)
        assert frozen(state) == before


def test_the_quick_chance_move_follows_the_odds(record):
    from plaza.records.match import chance_action

    chances = [state.copy() for state in states_of(record) if state.to_move == plaza.CHANCE]
    for state in (chances[0], chances[len(chances) // 2], chances[-1]):
        odds, draws = state.chance_outcomes(), 1500
        drawn = [state.game.move_of(chance_action(state, seed)) for seed in range(draws)]
        assert set(drawn) <= set(odds)
        for move, p in odds.items():
            assert abs(drawn.count(move) - draws * p) <= 5 * (draws * p * (1 - p)) ** 0.5 + 1e-6


def test_games_pickle_and_their_editions_load_again(game):
    assert pickle.loads(pickle.dumps(game)) == game == copy.deepcopy(game)
    for edition in (game.edition, game.edition.as_dict()):
        assert plaza.load(game.name, players=game.players, edition=edition, **game.options) == game
    assert sorted(seat for team in game.teams for seat in team) == list(range(game.players))
