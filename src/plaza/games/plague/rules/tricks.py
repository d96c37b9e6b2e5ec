# compiled
"""One trick: what may be played to it, and who wins it."""

from typing import final

from mypy_extensions import i64

from plaza.core.bits import only
from plaza.core.parts import Part
from plaza.games.plague.rules.deck import CLERIC, FORTRESS, NONE, PLAGUE, Deck, is_army, trump_of


@final
class Trick(Part):
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.count: i64 = 0
        self.cards: i64 = 0
        self.lead: i64 = NONE  # the suit of the first card that is neither Cleric nor Fortress
        self.led_army: i64 = NONE
        self.best: i64 = NONE  # the card that wins unless the Fortress does
        self.best_seat: i64 = NONE
        self.fortress: i64 = NONE
        self.fortress_seat: i64 = NONE
        self.worst_plague: i64 = NONE  # the plague of highest CV

    def clear(self) -> None:
        self.count = self.cards = 0
        self.lead = self.led_army = self.best = self.best_seat = NONE
        self.fortress = self.fortress_seat = self.worst_plague = NONE

    def become(self, other: "Trick") -> None:
        self.count, self.cards, self.lead, self.led_army = other.count, other.cards, other.lead, other.led_army
        self.best, self.best_seat, self.worst_plague = other.best, other.best_seat, other.worst_plague
        self.fortress, self.fortress_seat = other.fortress, other.fortress_seat

    def playable(self, hand: i64, plague_seen: bool) -> i64:
        deck = self.deck
        playable = self.following(hand)
        if not (deck.fortress_follows and self.binds(hand)):
            playable |= hand & deck.fortress
        if plague_seen or hand == deck.cleric:
            playable |= hand & deck.cleric
        return playable

    def binds(self, hand: i64) -> bool:
        """Whether the hand has the plague or the army that it must follow with."""
        return hand & self.to_follow() != 0

    def to_follow(self) -> i64:
        """The plagues if one was led, and the led army."""
        cards = self.deck.plagues if self.lead == PLAGUE else i64(0)
        return cards if self.led_army == NONE else cards | self.deck.of_suit[self.led_army]

    def following(self, hand: i64) -> i64:
        """The army cards and plagues that may be played."""
        deck = self.deck
        armies = hand & deck.armies
        plagues = hand & deck.plagues
        if self.lead == NONE:
            return armies if armies else plagues
        if self.lead == PLAGUE and plagues:
            return plagues
        if self.led_army != NONE and hand & deck.of_suit[self.led_army]:
            return hand & deck.of_suit[self.led_army]
        return armies | plagues

    def shown_missing(self, card: i64) -> i64:
        """The cards that a player cannot be holding, if they may play this one now."""
        deck = self.deck
        suit = deck.suit[card]
        if suit == CLERIC or (suit == FORTRESS and not deck.fortress_follows):
            return 0
        if self.lead == NONE:
            return deck.armies if suit == PLAGUE else i64(0)
        if self.lead == PLAGUE and suit == PLAGUE:
            return 0
        return self.to_follow() & ~deck.of_suit[suit]

    def add(self, seat: i64, card: i64) -> None:
        deck = self.deck
        suit = deck.suit[card]
        self.count += 1
        self.cards |= only(card)
        if suit == FORTRESS:
            self.fortress, self.fortress_seat = card, seat
            return
        if self.lead == NONE and suit != CLERIC:
            self.lead = suit
        if self.led_army == NONE and is_army(suit):
            self.led_army = suit
        if suit == PLAGUE and (self.worst_plague == NONE or deck.cv[card] > deck.cv[self.worst_plague]):
            self.worst_plague = card
        if self.best == NONE or self.beats(card, self.best):
            self.best, self.best_seat = card, seat

    def beats(self, later: i64, earlier: i64) -> bool:
        deck = self.deck
        if deck.suit[later] == deck.suit[earlier]:
            return deck.cv[later] > deck.cv[earlier]
        return self.rank(deck.suit[later]) > self.rank(deck.suit[earlier])

    def rank(self, suit: i64) -> i64:
        """The Cleric, then the trump, the led army and plagues. The third army never wins."""
        if suit == CLERIC:
            return 4
        if suit == PLAGUE:
            return 1
        if suit == self.led_army:
            return 2
        return i64(3) if suit == trump_of(self.led_army) else i64(0)

    def fortress_holds(self) -> bool:
        """Whether the Fortress is here and the other cards are all odd or all even."""
        others = self.cards & ~self.deck.fortress
        odd = others & self.deck.odd
        return self.fortress != NONE and (odd == 0 or odd == others)

    def winning_card(self) -> i64:
        return self.fortress if self.fortress_holds() else self.best

    def winner(self) -> i64:
        return self.fortress_seat if self.fortress_holds() else self.best_seat
