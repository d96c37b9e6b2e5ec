"""What a search reads into the others' choices."""

import itertools
from collections import Counter

import pytest
from librt.random import Random

import plaza
from plaza.core.bits import members_of, size
from plaza.games.plague.bot.styles import Haphazard, Strict
from tests.games.plague.dealing import dealt, play
from tests.support.play import played, some_states


def reader(view, thinker="heuristic"):
    return getattr(view.game, thinker).guesser(view, Random(1))


def belief(rival, kind):
    return sum(share for style, share in zip(rival.styles, rival.beliefs, strict=True) if isinstance(style, kind))


def position(levels, seed, round, trick):
    """Seat 0's first decision in that trick."""
    match = plaza.Match(plaza.load("plague", players=len(levels), rounds_to_win=9), seed)
    bots = [plaza.bot(level, seed) for level in levels]
    while (view := match.state.view(match.state.to_move)).turn < round * 9 + trick or view.seat != 0:
        match.play(bots[view.seat].choose(view))
    return match.state


@pytest.mark.parametrize("thinker", ["heuristic", "expert"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_guesses_agree_with_the_view(players, thinker):
    for state in some_states(played(plaza.load("plague", players=players), players), 6):
        for seat in (0, None):
            view = state.view(seat)
            guesser = reader(view, thinker)
            for guess in (guesser.guess() for _ in range(5)):
                hands = list(guess.hands)
                assert guess.view(seat).as_dict() == view.as_dict()
                assert size(sum(hands)) == sum(size(hand) for hand in state.hands)
                assert not any(hand & (state.table.missing[at] | state.table.played) for at, hand in enumerate(hands))


@pytest.mark.parametrize("thinker", ["heuristic", "expert"])
def test_a_finished_round_shows_who_keeps_to_the_rules_of_thumb(thinker):
    state = position(["easy", "easy", "random"], 1, round=3, trick=1)
    _, careful, careless = reader(state.view(0), thinker).rivals
    assert belief(careful, Strict) > 0.9
    assert belief(careless, Haphazard) > 0.8


@pytest.mark.heavy
@pytest.mark.parametrize(("level", "least", "most"), [("easy", 1.15, 2), ("random", 0.95, 1.05)])
def test_choices_that_mean_something_place_more_cards_rightly(level, least, most):
    read = blind = 0
    for seed in range(30):
        state = position(["easy", level, level, level], seed, round=2, trick=5)
        view, rng = state.view(0), Random(seed)
        guesser = reader(view)
        for _ in range(200):
            guess, sample = guesser.guess(), view.imagine(rng)
            read += sum(size(guess.hands[seat] & state.hands[seat]) for seat in (1, 2, 3))
            blind += sum(size(sample.hands[seat] & state.hands[seat]) for seat in (1, 2, 3))
    assert least < read / blind < most


@pytest.mark.heavy
def test_deals_are_drawn_as_often_as_they_explain_the_play():
    cards = plaza.load("plague").edition["cards"]
    kept = {"R1", "R3", "R5", "R8", "R11", "R13", "G2", "G12", "B4", "B13", "P4"}
    few = [dict(card) for card in cards if card["id"] in kept]
    state = play(dealt("R5 R3 G2", "R8 R11 B4", "R13 R1 G12", edition={"cards": few}), "R5 R8 R13 R1")
    view = state.view(0)
    guesser, unseen = reader(view), [1 << card for card in members_of(view.unseen())]
    odds = {
        (sum(two), one): guesser.rivals[1].likelihood(sum(two), 0.0) * guesser.rivals[2].likelihood(one, 0.0)
        for two in itertools.combinations(unseen, 2)
        for one in unseen
        if one not in two
    }
    assert max(odds.values()) > 3 * min(odds.values())
    drawn = Counter(tuple(guesser.guess().hands)[1:] for _ in range(20_000))
    for deal, chance in odds.items():
        assert drawn[deal] / 20_000 == pytest.approx(chance / sum(odds.values()), abs=0.01)
