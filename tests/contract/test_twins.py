"""Two games that differ only in what a seat cannot know must look the same to that seat in every way."""

import pickle

import pytest

import plaza
from plaza.bots import BUILT_IN
from plaza.core.fields import frozen
from plaza.core.words import names_for
from tests.support.play import states_of
from tests.support.twins import twin_pairs


def seen_by(seat, record):
    *_, before, view = [None, *(state.view(seat) for state in states_of(record))]
    words, names = record.game.words, names_for(view)
    return {
        "view": view,
        "pickle": pickle.dumps(view),
        "history": view.history,
        "dict": view.as_dict(),
        "text": str(view),
        "controls": words.controls(view, names),
        "forced": words.is_forced(view),
        "log": words.narrate(before, view, names),
        "sample": frozen(view.sample(9)),
    }


def errors_in(state):
    legal, errors = state.legal_moves(), []
    for move in state.game.notation.names:
        if move not in legal:
            with pytest.raises(plaza.IllegalMove) as caught:
                state.play(move)
            errors.append((str(caught.value), caught.value.rule))
    return errors


def test_twins_look_the_same(record):
    for seat, one, other in twin_pairs(record, 6):
        assert frozen(one.replay()) != frozen(other.replay())
        assert seen_by(seat, one) == seen_by(seat, other)


def test_twins_get_the_same_errors_and_bot_moves(record):
    from librt.random import Random

    from plaza.core.actions import Actions

    movers = [(seat, a.replay(), b.replay()) for seat, a, b in twin_pairs(record, 3) if seat == a.replay().to_move]
    assert movers
    for seat, one, other in movers:
        assert errors_in(one) == errors_in(other)
        for level in BUILT_IN:
            settings = {} if level in ("random", "easy") else {"iterations": 4}
            choices = {plaza.bot(level, seed=2, **settings).choose(state.view(seat)) for state in (one, other)}
            assert len(choices) == 1
            assert choices <= set(one.legal_moves())
        # Rollouts run the rules of thumb on whole states, where a peek would make every sampled rival clairvoyant.
        game = record.game
        for choose in (game.heuristic.choose, game.expert.choose):
            assert len({choose(state, Random(1), Actions()) for state in (one, other)}) == 1
