"""The rulebook's reading, and the other one, of research and partners. Ties are with the scoring."""

import pytest

from tests.games.plato3000.scenes import dealt, moves_of, play, with_powers
from tests.games.plato3000.test_turns import refused

THREE = "draw soldier1, draw utopia, draw engine4"


@pytest.mark.parametrize("other", ["farmer", "merchant2"])
def test_by_the_book_fishermen_with_another_power_view_three_unasked(other):
    assert play(with_powers("fisherman", other, fishermen="free"), "research").legal_moves() == ["look 2", "look 3"]
    assert play(with_powers("fisherman"), "research").legal_moves() == ["look 2", "look 3"]
    state = play(with_powers("fisherman", other), f"research, {THREE}")
    assert state.view(0).as_dict()["viewing"] == 3
    assert refused(state, "look 2").rule == "combinations"


def test_by_the_book_a_shed_comes_last():
    state = play(with_powers("fisherman", "merchant2", hand="priest"), f"research, {THREE}")
    assert "A shed comes last" in str(refused(state, "shed priest"))
    assert play(state, "toss engine4, shed priest").view(0).as_dict()["phase"] == "expand"
    free = with_powers("fisherman", "merchant2", hand="priest", fishermen="free")
    assert moves_of(play(free, f"research, look 3, {THREE}, shed priest"), "toss")


def test_four_may_play_each_for_themselves():
    state = play(dealt(players=4, partners="off"), "explore")
    assert state.game.teams == ((0,), (1,), (2,), (3,))
    assert "everyone plays alone" in str(refused(state, "trade"))
