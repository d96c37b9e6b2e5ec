import pytest

import plaza
from plaza.bots import judging
from plaza.bots.judging import chances, compared, weighed
from plaza.tables.learning import advice
from tests.support.play import played, short_game, states_of
from tests.support.twins import twin_pairs

games = pytest.mark.parametrize("name", plaza.game_names())


def decisions(record):
    for state, move in zip(states_of(record), record.moves, strict=False):
        if state.to_move != plaza.CHANCE and len(state.legal_moves()) > 1:
            yield state.view(state.to_move), record.game.action_of(move)


@games
def test_twins_are_judged_alike(name):
    for seat, record, twin in twin_pairs(played(short_game(name, 3), seed=5), 4):
        one, other = (each.replay().view(seat) for each in (record, twin))
        assert chances(one, 20) == chances(other, 20)
        for action in one.legal[:3]:
            assert weighed(one, action, 40) == weighed(other, action, 40)


@games
def test_what_is_called_a_mistake_is_one_on_a_longer_look(name):
    """Random play gives plenty to find, and a small budget plenty of noise to be fooled by."""
    found = [
        (view, action, mistake)
        for view, action in list(decisions(played(short_game(name, 2), seed=1, slips=0.6)))[:40]
        if (mistake := weighed(view, action, 150)) and mistake.other == [action]
    ]
    assert found
    for view, action, mistake in found[:4]:
        longer = compared(view, mistake.better, [action], 2000, seed=7)
        assert longer.gain > 2 * longer.error


@games
def test_a_review_never_blames_the_move_that_a_hint_gives(name, monkeypatch):
    game = short_game(name)
    monkeypatch.setitem(game.iterations, "hard", 100)
    view, _ = next(decisions(played(game, seed=1)))

    def blamed(view, action, rollouts):
        return judging.Comparison([next(other for other in view.legal if other != action)], [action], 0.4, 0.2, 0.01)

    monkeypatch.setattr(judging, "weighed", blamed)
    monkeypatch.setattr(game.words, "coach", None)
    spared = [game.move_of(action) for action in view.legal if advice.verdict(view, action, ["A"] * 4) is None]
    assert spared == [advice.hint(view, [])["moves"][0]["move"]]
