"""A sample holds all that its seat knows, and nothing that the seat could not know."""

import random
from collections import Counter

import pytest

import plaza
from tests.games.plato3000.scenes import dealt, edition_with, hand_of, play, with_powers
from tests.support.play import played, viewers


def held_in_samples(state, viewer, card, *seats):
    """The different numbers of copies that these seats hold between them."""
    view = state.view(viewer)
    return {sum(hand_of(view.sample(seed), seat).count(card) for seat in seats) for seed in range(60)}


def test_a_card_taken_is_remembered_until_one_like_it_leaves_the_hand():
    state = play(dealt("engine3", "engine3 priest"), "explore, discard engine3, take scrap 1")
    assert min(held_in_samples(state, 0, "engine3", 1)) == 1
    assert min(held_in_samples(play(state.copy(), "discard priest"), 0, "engine3", 1)) == 1
    assert min(held_in_samples(play(state, "discard engine3"), 0, "engine3", 1)) == 0


@pytest.mark.parametrize(("move", "least"), [("toss utopia", 1), ("shed utopia", 0)])
def test_a_shed_lowers_a_count_and_a_toss_does_not(move, least):
    state = play(with_powers("merchant2", hand="priest"), "pass, research, draw utopia, draw farmer, toss utopia")
    play(state, f"discard farmer, take research 1, discard priest, pass, research, draw utopia, draw engine2, {move}")
    assert min(held_in_samples(state, 1, "utopia", 0)) == least


def traded(*gifts):
    """Seat 0 has been seen to take Utopia, and then trades."""
    state = dealt("farmer priest", "mechanic engine4", "", "utopia", players=4, decks=1)
    play(state, "pass, pass, pass, explore, discard utopia")
    return play(state, ", ".join(["take scrap 1", "trade", *(f"give {card}" for card in gifts)]))


def test_an_unseen_trade_moves_the_counts_to_the_team():
    state = traded("utopia", "farmer", "mechanic", "engine4")
    for viewer in (2, 3, None):
        assert held_in_samples(state, viewer, "utopia", 0, 1) == {1}
        assert held_in_samples(state, viewer, "utopia", 0) == {0, 1}
        assert held_in_samples(state, viewer, "engine4", 0, 1) == {0, 1}
        assert state.view(viewer) == traded("priest", "farmer", "farmer", "priest").view(viewer)


def test_partners_remember_what_they_gave():
    state = traded("utopia", "farmer", "mechanic", "engine4")
    assert held_in_samples(state, 0, "utopia", 1) == held_in_samples(state, 1, "engine4", 0) == {1}
    assert min(held_in_samples(state, 0, "farmer", 1)) == 1


def test_cards_under_the_deck_come_last_and_in_the_open():
    state = dealt("soldier1 soldier2 soldier3 priest", edition=edition_with(hand_size_2=20), decks=1)
    play(state, "explore, begin soldier1 soldier2 soldier3, eliminate 0 soldier3, discard priest")
    play(state, ", ".join(["pass"] * 6 + ["research"]))
    assert state.view(0).sample(1).chance_outcomes() == {"draw soldier3": 1}
    state.play("draw soldier3")
    assert state.view(0).history[-1] == (plaza.CHANCE, "draw soldier3")
    assert held_in_samples(state, 0, "soldier3", 1) == {1}


def test_only_the_own_round_tally_shows_until_the_game_is_over():
    state = dealt(players=3)
    for viewer in viewers(state.game):
        shown = ["round" in tally for tally in state.view(viewer).as_dict()["tallies"]]
        assert shown == [seat == viewer for seat in range(3)]
    state.playout(1)
    assert state.view(None).as_dict()["tallies"] == state.tallies()
    assert hand_of(state.view(None).sample(1), 2) == hand_of(state, 2)


class Notebook:
    """The least counts, kept from one viewer's history and the open piles alone."""

    def __init__(self):
        self.seats, self.teams = [Counter() for _ in range(4)], [Counter(), Counter()]

    def note(self, seat, move, discards):
        verb, *words = move.split()
        team = self.teams[seat // 2]
        if verb in ("take", "pick"):
            cards = discards[words[0]][-int(words[1]) :][: 1 if verb == "pick" else None]
            self.seats[seat].update(cards)
            team.update(cards)
        elif verb == "give" and words == ["?"]:
            self.seats[seat] = Counter()
        elif verb == "give":
            self.seats[seat] -= Counter(words)
            self.seats[seat ^ 1].update(words)
        elif verb in ("theory", "begin", "extend", "shed", "discard"):
            self.seats[seat] -= Counter(words)
            team -= Counter(words)


@pytest.mark.heavy
@pytest.mark.parametrize("seed", range(2))
def test_samples_keep_every_count_of_an_independent_notebook(seed):
    record, rng = played(plaza.load("plato3000", 4, decks=2, round_limit=1), seed, slips=0.2), random.Random(seed)
    state, books, noted = record.game.new_state(), {viewer: Notebook() for viewer in (0, 3, None)}, 0
    for move in record.moves[:-1]:
        discards = state.view(None).as_dict()["discards"]
        state.play(move)
        for viewer, book in books.items():
            view = state.view(viewer)
            book.note(*view.move_at(-1), discards)
            sample = view.sample(rng.getrandbits(32))
            hands = [Counter(record.game.cards[row].id for row in hand.as_list()) for hand in sample.hands]
            assert all(known <= hand for known, hand in zip(book.seats, hands, strict=True))
            assert all(known <= hands[2 * team] + hands[2 * team + 1] for team, known in enumerate(book.teams))
            assert sample.view(viewer) == view
            # What a view claims to know is true.
            assert all(
                Counter(k.as_list()) <= Counter(h.as_list()) for k, h in zip(view.hands, state.hands, strict=True)
            )
            noted += sum(team.total() for team in book.teams)
    assert noted
    assert any(move.startswith("give") for move in record.moves)
