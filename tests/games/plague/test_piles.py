"""Powers, scoring and the end. The cases named `example` are the rulebook's."""

import pytest

import plaza
from tests.games.plague.dealing import dealt, play, vp


def test_example_a_round_is_the_sum_of_the_top_cards():
    state = dealt("R4 R8 R13 R12 R7", "G1 P6 G2 G3 G4", rounds_to_win=1)
    play(state, "R4 G1 R8 P6 R13 G2 R12 G3 R7 G4")
    assert [pile["vp"] for pile in state.view(0).as_dict()["piles"][0]] == [10, -6, 1, 2, 7]
    assert state.tallies()[0] == {"rounds": 1, "vp": 14, "total_vp": 14}


def test_example_a_princess_doubles_seven_and_guards_it():
    state = play(dealt("R11 R7 R9 R1 R2", "G1 G2 G3 B7 G4"), "R11 G1 R7 G2 R9 G3")
    assert state.legal_moves() == ["double 1", "double 2", "keep"]
    assert vp(state) == [15, 0]
    assert vp(play(state, "double 2")) == [17, 0]
    assert play(state, "R1 B7").legal_moves() == ["swap 1", "keep"]
    with pytest.raises(plaza.IllegalMove, match="she guards it"):
        state.play("swap 2")


def test_example_an_alchemist_puts_the_two_on_top():
    state = play(dealt("R10 G1", "R2 G2", "R6 G3"), "R10 R2 R6")
    assert state.legal_moves() == ["top R2", "top R6", "top R10"]
    assert vp(play(state, "top R2")) == [12, 0, 0]


def test_example_a_mercenary_takes_a_richer_pile():
    state = play(dealt("R2 R1 R3", "G1 B7 G2"), "R2 G1 R1 B7")
    assert vp(play(state, "swap 1")) == [7, 12]
    assert [[pile["number"] for pile in piles] for piles in state.view(0).as_dict()["piles"]] == [[2], [1]]


def test_a_mercenary_passes_on_a_plagued_trick():
    state = play(dealt("R2 R1 R3", "G1 B7 G2", "G3 P8 G4"), "R2 G1 G3 R1 B7 P8", "swap 1")
    assert vp(state) == [-8, 12, 0]


def test_a_plagued_princess_doubles_nothing():
    state = play(dealt("R2 R9 R3", "G1 P4 G2"), "R2 G1 R9 P4")
    assert (vp(state), state.legal_moves()) == ([8, 0], ["play R3"])


def test_a_cleric_covers_a_plague():
    state = play(dealt("R2 cleric R3", "P8 G1 G2"), "R2 P8 cleric G1")
    assert (vp(state), state.legal_moves()) == ([-8, 0], ["cover 1", "keep"])
    assert vp(play(state, "cover 1")) == [0, 0]


def test_a_beast_gives_the_lead_except_in_the_last_trick():
    state = play(dealt("R14 G14", "R1 G1"), "R14 R1")
    assert state.legal_moves() == ["lead 0", "lead 1"]
    assert play(state, "lead 1").to_move == 1
    assert play(state, "G1 G14").to_move == plaza.CHANCE


def test_a_tied_round_goes_to_all_and_a_tied_game_is_shared():
    state = play(dealt("R12 G1", "R1 G12", rounds_to_win=1), "R12 R1 G1 G12")
    assert (vp(state), state.winners) == ([2, 2], (0, 1))


def test_the_lead_moves_round_the_table_and_total_vp_breaks_a_tie():
    state = play(dealt("R2 R3", "G1 G2", rounds_to_win=2), "R2 G1 R3 G2")
    play(state, "deal G1", "deal G2", "deal R12", "deal R13")
    assert (state.to_move, vp(state)) == (1, [0, 0])
    play(state, "R12 G1 R13 G2", "deal R12", "deal G1", "deal R1", "deal G12", "R12 R1 G1 G12")
    assert [tally["rounds"] for tally in state.tallies()] == [2, 2]
    assert state.winners == (0,)


@pytest.mark.parametrize(
    ("expansion", "cards"),
    [("all", 54), ("none", 36), ("animals", 39), ("plagues+fortress", 39), ("beasts, alchemists,beasts", 42)],
)
def test_modules_add_their_cards(expansion, cards):
    assert len(plaza.load("plague", expansion=expansion).new_state().chance_outcomes()) == cards


def test_a_deck_too_small_for_the_table_is_refused():
    with pytest.raises(plaza.OptionError, match="5 players need 45 cards, but this deck has 36"):
        plaza.load("plague", players=5, expansion="none")
