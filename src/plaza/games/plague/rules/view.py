# compiled
"""What one seat knows in Plague, and the deals that agree with it."""

from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import first, has, only, rest, size
from plaza.core.parts import filled
from plaza.core.seats import SPECTATOR
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.rules.deck import Deck
from plaza.games.plague.rules.state import PlagueState

# Dealing card by card round the known voids favours some deals. Random exchanges, which favour none, wear that off.
EXCHANGES_PER_CARD: Final = 3


@final
class PlagueView(View):
    def __init__(self, state: PlagueState, viewer: i64) -> None:
        super().__init__(state, viewer)
        self.table = state.table.copy()
        self.hand: i64 = 0 if viewer == SPECTATOR else state.hands[viewer]

    def unseen(self) -> i64:
        return self.table.settings.deck.in_play & ~(self.table.played | self.hand)

    def imagine(self, rng: Random) -> State:
        table = self.table
        players = table.settings.players
        # The undealt cards are one more holder, after the seats, that can hold anything.
        room = filled(players + 1, 0)
        room[players] = size(self.unseen())
        for seat in range(players):
            if seat != self.viewer:
                room[seat] = table.hand_size(seat)
                room[players] -= room[seat]
        hands = share_out(table.settings.deck, self.unseen(), room, append(table.missing[:], 0), rng)[:players]
        if self.viewer != SPECTATOR:
            hands[self.viewer] = self.hand
        return PlagueState(self.game, table.copy(), hands)


def share_out(deck: Deck, unseen: i64, room: vec[i64], missing: vec[i64], rng: Random) -> vec[i64]:
    """Fill each holder's room from the unseen cards, giving none a card that it is known to be missing."""
    holders: i64 = len(room)
    barred: i64 = 0
    for holder in range(holders):
        if room[holder]:
            barred |= missing[holder] & unseen
    hands = filled(holders, 0)
    cards = vec[i64](capacity=size(unseen))
    held_by = vec[i64](capacity=size(unseen))
    while unseen:
        # The cards that someone cannot hold go first. After them, any way of filling the room is a good one.
        card = first(unseen & barred if unseen & barred else unseen)
        unseen &= ~only(card)
        refused: i64 = 0
        while True:
            holder = random_holder(card, room, missing, refused, rng)
            room[holder] -= 1
            if not has(barred, card) or can_finish(deck, unseen, room, missing):
                break
            room[holder] += 1
            refused |= only(holder)
        hands[holder] |= only(card)
        cards, held_by = append(cards, card), append(held_by, holder)
    if barred:
        exchange(hands, cards, held_by, missing, rng)
    return hands


def random_holder(card: i64, room: vec[i64], missing: vec[i64], refused: i64, rng: Random) -> i64:
    """A holder that may take the card, by the odds of its free places."""
    able: i64 = 0
    places: i64 = 0
    for holder in range(i64(len(room))):
        if not has(missing[holder], card) and not has(refused, holder):
            able |= only(holder)
            places += room[holder]
    place = rng.randrange(places)
    while place >= room[first(able)]:
        place -= room[first(able)]
        able = rest(able)
    return first(able)


def can_finish(deck: Deck, unseen: i64, room: vec[i64], missing: vec[i64]) -> bool:
    """Hall's condition: the cards of every set of suits have room with the holders that can take some of them."""
    for suits in deck.sets_of_suits:
        cards = suits & unseen
        places: i64 = 0
        for holder in range(i64(len(room))):
            if cards & ~missing[holder]:
                places += room[holder]
        if size(cards) > places:
            return False
    return True


def exchange(hands: vec[i64], cards: vec[i64], held_by: vec[i64], missing: vec[i64], rng: Random) -> None:
    count: i64 = len(cards)
    for _ in range(EXCHANGES_PER_CARD):
        for one in range(count):
            two = rng.randrange(count)
            giver, taker = held_by[one], held_by[two]
            if not has(missing[taker], cards[one]) and not has(missing[giver], cards[two]):
                both = only(cards[one]) ^ only(cards[two])
                hands[giver] ^= both
                hands[taker] ^= both
                held_by[one], held_by[two] = taker, giver
