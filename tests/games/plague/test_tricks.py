"""What may be played, and who wins. The cases named `example` are the rulebook's."""

import pytest

import plaza
from tests.games.plague.dealing import dealt, play, playable, trick


@pytest.mark.parametrize(
    ("cards", "outcome"),
    [
        pytest.param("R4 R6 B1", (2, 13, False), id="example: a low trump wins richly"),
        pytest.param("R6 B3 G8", (1, 11, False), id="example: a trump cannot be trumped"),
        pytest.param("P4 B5 B8 R7", (2, -4, True), id="example: the first army after a plague lead is the led one"),
        pytest.param("P4 B5 B8 G7", (3, -4, True), id="example: and it can be trumped"),
        pytest.param("R2 R4 R6 R8 fortress", (4, 11, False), id="example: the Fortress among four even cards"),
        ("R0 G13", (0, 14, False)),
        ("G1 P2 P8 P4", (0, -8, True)),
        ("P4 P8 P6", (1, -8, True)),
        ("P5 cleric fortress", (2, -5, True)),
        ("P4 P5 fortress", (1, -5, True)),
        ("P4 cleric fortress", (1, 0, False)),
        ("R0 fortress R2", (1, 4, False)),
        ("R10 P4", (0, -8, True)),
    ],
)
def test_who_wins_and_what_it_is_worth(cards, outcome):
    assert trick(cards) == outcome


@pytest.mark.parametrize(("players", "vp"), [(2, 2), (3, 4), (4, 7), (5, 11), (6, 16)])
def test_the_fortress_is_worth_more_with_more_players(players, vp):
    cards = ["fortress", "R1", "R3", "R5", "R11", "R13"][:players]
    assert trick(" ".join(cards)) == (0, vp, False)


def test_of_equal_cards_the_first_is_higher():
    cards = plaza.load("plague").edition.as_dict()["cards"]
    next(card for card in cards if card["id"] == "R5")["cv"] = 4
    assert trick("R4 R5", edition={"cards": cards}) == (0, 10, False)
    assert trick("R5 R4", edition={"cards": cards}) == (0, 9, False)


def test_example_red_must_be_followed():
    state = play(dealt("R6 R8 R9 R11", "R4 G2 P4 fortress"), "R6")
    assert playable(state) == {"R4", "fortress"}
    with pytest.raises(
        plaza.IllegalMove, match=r"^Red was led and you hold the red 4, so you must play red\.$"
    ) as error:
        state.play("play G2")
    assert error.value.rule == "follow"


def test_a_plague_leads_only_from_a_hand_without_armies():
    assert playable(dealt("R1 P4 cleric", "G1 G2 G3")) == {"R1"}
    assert playable(dealt("P2 P4 cleric", "G1 G2 G3")) == {"P2", "P4"}


def test_example_after_a_plague_lead_plagues_and_then_the_first_army_are_followed():
    state = play(dealt("P4 P2", "B5 R1", "B8 G1", "P6 B2"), "P4")
    assert playable(state) == {"B5", "R1"}
    assert playable(play(state, "B5")) == {"B8"}
    assert playable(play(state, "B8")) == {"P6"}


def test_cleric_and_fortress_alone_before_any_plague_must_play_the_fortress():
    assert playable(dealt("cleric fortress", "R1 R2")) == {"fortress"}
    assert playable(play(dealt("R1 R2", "cleric fortress"), "R1")) == {"fortress"}


def test_the_cleric_is_free_from_the_first_plague_on():
    state = play(dealt("R1 R2", "P4 G1", "cleric R3"), "R1", "P4")
    assert playable(state) == {"cleric", "R3"}


def test_the_cleric_falls_last_in_a_round_without_plagues():
    state = play(dealt("R1 R2", "cleric G3"), "R1")
    assert playable(state) == {"G3"}
    assert playable(play(state, "G3 R2")) == {"cleric"}
