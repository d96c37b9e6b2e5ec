"""The rulebook's reading, and the other one, of the Princess and the Fortress."""

import pytest

import plaza
from tests.games.plague.dealing import dealt, play, playable, vp


def refused(state, move):
    with pytest.raises(plaza.IllegalMove) as caught:
        state.play(move)
    return caught.value


@pytest.mark.parametrize(("princess", "then"), [("book", ["play G2"]), ("narrow", ["swap 1", "keep"])])
def test_by_the_book_a_princess_guards_her_own_trick(princess, then):
    state = play(dealt("R9 R1 R2", "G1 B7 G2", princess=princess), "R9 G1")
    assert state.view(1).as_dict()["piles"][0][0]["guarded"] == (princess == "book")
    assert play(state, "R1 B7").legal_moves() == then


def test_a_plagued_princess_and_an_alchemists_guard_nothing():
    assert "swap 1" in play(dealt("R9 R1 R2", "P2 B7 G2"), "R9 P2 R1 B7").legal_moves()
    assert "swap 1" in play(dealt("R10 R1 R2", "R9 B7 G2"), "R10 R9", "top R9", "R1 B7").legal_moves()


def doubled_once(**options):
    return play(dealt("R7 R2 R9 G9 R1", "G1 G2 G3 G4 G5", **options), "R7 G1 R2 G2 R9 G3", "double 2", "G9 G4")


def test_by_the_book_a_pile_may_be_doubled_again():
    assert vp(play(doubled_once(), "double 2")) == [7 + 48, 0]
    assert "house rule" in str(refused(doubled_once(princess="narrow"), "double 2"))


def test_an_edition_whose_piles_could_outgrow_the_sums_is_refused():
    edition = plaza.load("plague").edition.as_dict()
    edition["cards"] = [card | {"power": "princess"} if card["suit"] == "red" else card for card in edition["cards"]]
    edition["constants"] = [{"name": "princess_factor", "value": 9}, {"name": "hand_size", "value": 13}]
    assert plaza.load("plague", edition=edition, princess="narrow")
    with pytest.raises(plaza.OptionError, match="multiply one pile"):
        plaza.load("plague", edition=edition)


@pytest.mark.parametrize(
    ("hands", "cards", "may_play"),
    [
        (("R1 R2", "fortress R3"), "R1", {"R3"}),
        (("R1 R2", "fortress G3"), "R1", {"G3", "fortress"}),
        (("P2 P4", "fortress P6"), "P2", {"P6"}),
        (("P2 P4", "G1 G2", "fortress G3"), "P2 G1", {"G3"}),
        (("fortress R3", "R1 R2"), None, {"R3", "fortress"}),
    ],
)
def test_a_fortress_that_follows(hands, cards, may_play):
    free, follows = (play(dealt(*hands, fortress=rule), *filter(None, [cards])) for rule in ("free", "follows"))
    assert (playable(free), playable(follows)) == (may_play | {"fortress"}, may_play)
    if "fortress" not in may_play:
        assert refused(follows, "play fortress").rule == "fortress"


def test_a_fortress_that_follows_shows_a_void():
    state = play(dealt("R1 R2", "fortress G3", "R4 R5", fortress="follows"), "R1 fortress")
    assert state.view(0).as_dict()["voids"] == [[], ["red"], []]
    hands = [state.view(0).sample(seed).view(1).as_dict()["hand"] for seed in range(40)]
    assert not any(card.startswith("R") for hand in hands for card in hand)
