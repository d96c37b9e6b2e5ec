# compiled
"""One trick: what may be played to it, and who wins it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import only
from plaza.core.parts import Part
from plaza.games.plague.rules.deck import CLERIC, FORTRESS, NONE, PLAGUE, Deck, is_army, rank_of


@final
@mypyc_attr(acyclic=True)
class Trick(Part):
    def __init__(self, deck: Deck) -> None:
        self.deck: Final = deck
        self.count: i64 = 0
        self.cards: i64 = 0
        self.lead: i64 = NONE  # the suit of the first card that is neither Cleric nor Fortress
        self.led_army: i64 = NONE
        self.lead_cards: i64 = 0  # every card of the lead's suit
        self.army_cards: i64 = 0  # and of the led army
        self.best: i64 = NONE  # the card that wins unless the Fortress does
        self.best_seat: i64 = NONE
        self.best_strength: i64 = 0
        self.fortress: i64 = NONE
        self.fortress_seat: i64 = NONE
        self.worst_plague: i64 = NONE  # the plague of highest CV

    def clear(self) -> None:
        self.count = self.cards = self.lead_cards = self.army_cards = self.best_strength = 0
        self.lead = self.led_army = self.best = self.best_seat = NONE
        self.fortress = self.fortress_seat = self.worst_plague = NONE

    def become(self, other: "Trick") -> None:
        self.count, self.cards, self.lead, self.led_army = other.count, other.cards, other.lead, other.led_army
        self.best, self.best_seat, self.worst_plague = other.best, other.best_seat, other.worst_plague
        self.fortress, self.fortress_seat = other.fortress, other.fortress_seat
        self.lead_cards, self.army_cards, self.best_strength = other.lead_cards, other.army_cards, other.best_strength

    def playable(self, hand: i64, plague_seen: bool) -> i64:
        playable = self.following(hand)
        if not (self.deck.fortress_follows and hand & self.to_follow()):
            playable |= hand & self.deck.fortress
        if plague_seen or hand == self.deck.cleric:
            playable |= hand & self.deck.cleric
        return playable

    def to_follow(self) -> i64:
        """The plagues if one was led, and the led army."""
        return self.lead_cards | self.army_cards

    def following(self, hand: i64) -> i64:
        """The army cards and plagues that may be played."""
        armies = hand & self.deck.armies
        plagues = hand & self.deck.plagues
        if self.lead == NONE:
            return armies if armies else plagues
        of_lead, of_led_army = hand & self.lead_cards, hand & self.army_cards
        return of_lead or of_led_army or armies | plagues

    def shown_missing(self, card: i64) -> i64:
        """The cards that a player cannot be holding, if they may play this one now."""
        suit = self.deck.suit[card]
        if suit == CLERIC or (suit == FORTRESS and not self.deck.fortress_follows):
            return 0
        if self.lead == NONE:
            return self.deck.armies if suit == PLAGUE else i64(0)
        passed_over = self.to_follow() & ~self.deck.of_suit[suit]
        return passed_over if suit != self.lead else i64(0)

    def add(self, seat: i64, card: i64) -> None:
        suit = self.deck.suit[card]
        self.count += 1
        self.cards |= only(card)
        if suit == FORTRESS:
            self.fortress, self.fortress_seat = card, seat
            return
        if self.lead == NONE and suit != CLERIC:
            self.lead, self.lead_cards = suit, self.deck.of_suit[suit]
        if self.led_army == NONE and is_army(suit):
            self.led_army, self.army_cards = suit, self.deck.of_suit[suit]
        if suit == PLAGUE and (self.worst_plague == NONE or self.deck.cv[card] > self.deck.cv[self.worst_plague]):
            self.worst_plague = card
        strength = self.deck.strength(card, self.led_army)
        if strength > self.best_strength:
            self.best, self.best_seat, self.best_strength = card, seat, strength

    def rank(self, suit: i64) -> i64:
        return rank_of(suit, self.led_army)

    def fortress_holds(self) -> bool:
        """Whether the Fortress is here and the other cards are all odd or all even."""
        others = self.cards & ~self.deck.fortress
        odd = others & self.deck.odd
        return self.fortress != NONE and (odd == 0 or odd == others)

    def winning_card(self) -> i64:
        return self.fortress if self.fortress_holds() else self.best

    def winner(self) -> i64:
        return self.fortress_seat if self.fortress_holds() else self.best_seat
