import copy
import json
import pickle

import pytest

import plaza
from plaza.core.fields import frozen
from plaza.core.words import names_for
from tests.support.play import some_states, states_of, viewers


def test_samples_agree_with_their_views(record, game):
    for state in some_states(record, 15):
        for seat in viewers(game):
            view = state.view(seat)
            for seed in range(2):
                sample = view.sample(seed)
                assert sample.view(seat) == view
                assert frozen(view.sample(seed)) == frozen(sample)


def test_a_sample_plays_on_and_leaves_its_view_alone(record):
    for state in some_states(record, 4):
        view = state.view(0)
        sample = view.sample(3)
        sample.playout(3)
        assert sample.winners
        assert view == state.view(0)


def test_a_samples_other_seats_get_the_public_history(record):
    for state in some_states(record, 6)[:-1]:
        assert state.view(0).sample(1).view(1).history == state.view(None).history


def test_a_view_is_a_snapshot_that_pickles(record, game):
    for state in some_states(record, 4)[:-1]:
        view = state.view(game.players - 1)
        before = frozen(view), view.as_dict(), str(view)
        assert pickle.loads(pickle.dumps(view)) == view == copy.deepcopy(view)
        assert view != state.view(0)
        state.playout(1)
        assert (frozen(view), view.as_dict(), str(view)) == before
        assert view != state.view(game.players - 1)


def test_only_the_mover_has_legal_moves(record, game):
    for state in some_states(record, 10):
        for seat in viewers(game):
            view = state.view(seat)
            assert (view.seat, view.to_move) == (seat, state.to_move)
            assert view.legal_moves() == (state.legal_moves() if seat is not None and seat == state.to_move else [])
            assert view.legal_actions() == [game.action_of(move) for move in view.legal_moves()]


def test_history_hides_only_last_words_and_nothing_at_the_end(record, game):
    for state in some_states(record, 4):
        for seat in viewers(game):
            history = state.view(seat).history
            assert len(history) == len(state.past)
            for (_, known), move in zip(history, record.moves, strict=False):
                assert known == move or (known == move.rpartition(" ")[0] + " ?" and state.to_move is not None)


def test_a_non_seat_is_refused(game):
    for seat in (-1, game.players, 7, True, "0", 0.0, 2**70):
        with pytest.raises(plaza.PlazaError, match="not a seat"):
            game.new_state().view(seat)


def test_every_position_and_move_has_its_words(record, game):
    words = game.words
    json.dumps(words.components())
    for seat in (0, None):
        before = None
        for state in states_of(record):
            view = state.view(seat)
            names = names_for(view)
            assert json.loads(json.dumps(view.as_dict())) == view.as_dict()
            assert str(view).endswith(words.prompt(view, names))
            json.dumps(words.controls(view, names))
            labels = [words.label(view, action, names) for action in view.legal_actions()]
            assert len(set(labels)) == len(labels)
            assert not (view.legal_moves() and words.is_forced(view)) or len(labels) == 1
            if before is not None:
                entry = json.loads(json.dumps(words.narrate(before, view, names)))
                assert entry["text"].endswith(".")
                assert "round_end" in entry or view.round == before.round
            before = view
