"""What a seat can tell from the play, and the hands that it imagines."""

import itertools
from collections import Counter

import pytest

import plaza
from tests.games.plague.dealing import dealt, play
from tests.support.play import played, some_states


def hands(state):
    return tuple(tuple(state.view(seat).as_dict()["hand"]) for seat in range(state.game.players))


@pytest.mark.parametrize(
    ("deal", "cards", "voids"),
    [
        (("R1 R2", "G1 G2", "P4 B1"), "R1 G1 P4", [[], ["red"], ["red"]]),
        (("P2 P4", "G1 G2", "B1 B2"), "P2 G1 B1", [["red", "green", "blue"], ["plague"], ["green", "plague"]]),
        (("R1 R2", "fortress R3", "R4 R5"), "R1 fortress", [[], [], []]),
        (("P2 P4", "G1 G2", "P6 G3"), "P2 G1 P6", [["red", "green", "blue"], ["plague"], []]),
    ],
)
def test_play_shows_voids(deal, cards, voids):
    assert play(dealt(*deal), cards).view(None).as_dict()["voids"] == voids


@pytest.mark.parametrize(("players", "fortress"), [(2, "free"), (4, "free"), (6, "free"), (6, "follows")])
def test_the_play_so_far_would_have_been_legal_with_every_sampled_hand(players, fortress):
    game = plaza.load("plague", players=players, rounds_to_win=1, fortress=fortress)
    for seed in range(4):
        for state in some_states(played(game, seed, slips=1), 5, seed):
            history = [(seat, move) for seat, move in state.view(None).history if seat != plaza.CHANCE]
            if not history:
                continue
            again = game.new_state()
            for seat, hand in enumerate(hands(state.view(0).sample(seed))):
                gone = [move.split()[1] for mover, move in history if mover == seat and move.startswith("play")]
                play(again, *(f"deal {card}" for card in (*hand, *gone)))
            assert play(again, *(move for _, move in history)).view(0).as_dict() == state.view(0).as_dict()


def test_samples_are_even_over_the_deals_that_fit():
    ids = ["R1", "R2", "R3", "R4", "R5", "G1", "G2", "G3", "B1", "B2", "P2"]
    cards = [card for card in plaza.load("plague").edition["cards"] if card["id"] in ids]
    state = play(dealt("R1 R2 R3", "G1 G2 B1", "R4 G3 B2", edition={"cards": cards}), "R1 G1 R4")
    unseen = {"R5", "G2", "G3", "B1", "B2", "P2"}
    fitting = [
        (set(one), set(two))
        for one in itertools.combinations(unseen - {"R5"}, 2)
        for two in itertools.combinations(unseen - set(one), 2)
    ]
    view, draws = state.view(0), 3000
    seen = Counter(hands(view.sample(seed))[1:] for seed in range(draws))
    assert len(seen) == len(fitting) == 60
    assert all((set(one), set(two)) in fitting for one, two in seen)
    chi_squared = sum((count - draws / 60) ** 2 / (draws / 60) for count in seen.values())
    assert chi_squared < 98.3  # the 99.9th percentile with 59 degrees of freedom
