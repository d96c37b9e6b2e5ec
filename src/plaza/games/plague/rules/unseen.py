# compiled
"""Sharing out the cards that a seat has not seen, so that no hand gets a suit that it is known to be missing.

The holders are the seats and then the undealt cards, which can hold anything. `room` has their free places, as
`core.counts`. `voids` has a byte for each too, with a bit for each suit that it is missing.
"""

from typing import Final

from librt.random import Random
from librt.vecs import pop, vec
from mypy_extensions import i64

from plaza.core.bits import MOST_MEMBERS, first, has, only, size
from plaza.core.counts import ONE_EACH, at_places, count_at, one_at, place_of, total
from plaza.core.parts import filled
from plaza.games.plague.rules.deck import Deck

# Dealing card by card round the known voids favours some deals. Random exchanges, which favour none, wear that off.
EXCHANGES_PER_CARD: Final = 3
HOLDER_BITS: Final = 7 << 3


def share_out(deck: Deck, unseen: i64, room: i64, missing: vec[i64], rng: Random) -> vec[i64]:
    """Each seat's share of the unseen cards."""
    players: i64 = len(missing)
    barred: i64 = 0
    voids: i64 = 0
    for seat in range(players):
        if count_at(room, seat) and missing[seat]:
            barred |= missing[seat]
            voids |= deck.suits_in(missing[seat]) * one_at(seat)
    holdings = deal_round_voids(deck, unseen, room, voids, barred, rng)
    if barred & unseen:
        exchange(holdings, voids, rng)
    hands = filled(players + 1, 0)
    for holding in holdings:
        hands[holder_of(holding)] |= only(card_of(holding))
    hands, _undealt = pop(hands)
    return hands


def holding_of(card: i64, holder: i64, suit: i64) -> i64:
    """A card and where it is, in one number."""
    return card << 6 | holder << 3 | suit


def card_of(holding: i64) -> i64:
    return holding >> 6


def holder_of(holding: i64) -> i64:
    return (holding & HOLDER_BITS) >> 3


def clashes(holding: i64, voids: i64) -> i64:
    """1 if the holder is missing the card's suit, and otherwise 0."""
    return voids >> (holding & 63) & 1


def deal_round_voids(deck: Deck, unseen: i64, room: i64, voids: i64, barred: i64, rng: Random) -> vec[i64]:
    """Each card goes to a holder that may take it, by the odds of its free places."""
    holdings = filled(size(unseen), 0)
    spare: i64 = 0
    for index in range(i64(len(holdings))):
        # The cards that someone cannot hold go first. After them, any way of filling the room is a good one.
        card = first(unseen & barred if unseen & barred else unseen)
        unseen &= ~only(card)
        suit = deck.suit[card]
        open_room = room - at_places(room, void_in(voids, suit))
        holder = place_of(open_room, rng.randrange(total(open_room)))
        spare -= 1  # at worst, so there is no need to count again until none may be left
        while spare < 0 and has(barred, card):
            spare = spare_cards(deck, unseen, room - one_at(holder), voids)
            if spare < 0:
                open_room -= at_places(open_room, one_at(holder))
                holder = place_of(open_room, rng.randrange(total(open_room)))
        room -= one_at(holder)
        holdings[index] = holding_of(card, holder, suit)
    return holdings


def void_in(voids: i64, suit: i64) -> i64:
    """A count of one for each holder that is missing the suit."""
    return voids >> (suit & 7) & ONE_EACH


def spare_cards(deck: Deck, unseen: i64, room: i64, voids: i64) -> i64:
    """Hall's condition: those who are missing all of a set of suits need enough other cards to fill their room.

    This is the least that any set leaves over, and is negative if the deal cannot be finished.
    """
    spare: i64 = MOST_MEMBERS
    for suits in range(i64(1), len(deck.of_suits)):
        # Adding 15 carries into the fifth bit of each holder that may take one of these suits.
        void_in_all = ~((~voids & suits * ONE_EACH) + 15 * ONE_EACH) >> 4 & ONE_EACH
        if needed := total(at_places(room, void_in_all)):
            spare = min(spare, size(unseen & ~deck.of_suits[suits]) - needed)
    return spare


def exchange(holdings: vec[i64], voids: i64, rng: Random) -> None:
    count: i64 = len(holdings)
    for _ in range(EXCHANGES_PER_CARD):
        for one in range(count):
            two = rng.randrange(count)
            given, taken = holdings[one], holdings[two]
            swap = (given ^ taken) & HOLDER_BITS
            swap *= 1 - (clashes(given ^ swap, voids) | clashes(taken ^ swap, voids))  # an `if` would be mispredicted
            holdings[one], holdings[two] = given ^ swap, taken ^ swap
