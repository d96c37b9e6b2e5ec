# compiled
"""The cards' values as the rules read them. A card is its row in the edition, and a set of cards is a bit mask."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import only, size
from plaza.core.parts import Fixed, filled

NONE: Final = -1

# Suits. Each army trumps the next, and blue trumps red.
RED: Final = 0
GREEN: Final = 1
BLUE: Final = 2
PLAGUE: Final = 3
CLERIC: Final = 4
FORTRESS: Final = 5

# Powers.
NO_POWER: Final = 0
ANIMAL: Final = 1
PRINCESS: Final = 2
MERCENARY: Final = 3
ALCHEMIST: Final = 4
BEAST: Final = 5


def is_army(suit: i64) -> bool:
    return RED <= suit <= BLUE


def trump_of(army: i64) -> i64:
    return i64(BLUE) if army == RED else army - 1


def rank_of(suit: i64, led_army: i64) -> i64:
    """The Cleric, then the trump, the led army and plagues. The third army never wins."""
    if suit == CLERIC:
        return 4
    if suit == PLAGUE:
        return 1
    if suit == led_army:
        return 2
    return i64(3) if suit == trump_of(led_army) else i64(0)


@final
class Deck(Fixed):
    """Every card of the edition is numbered, whether or not its module is `in_play`."""

    def __init__(
        self, suits: list[int], cvs: list[int], vps: list[int], powers: list[int], in_play: i64, fortress_follows: bool
    ) -> None:
        self.count: i64 = len(suits)
        self.suit = vec[i64](suits)
        self.cv = vec[i64](cvs)
        self.vp = vec[i64](vps)
        self.power = vec[i64](powers)
        self.in_play = in_play
        self.fortress_follows = fortress_follows
        self.of_suit = filled(FORTRESS + 1, 0)
        self.above = filled(self.count, 0)  # for each card, the higher ones of its suit
        self.with_power = filled(BEAST + 1, 0)
        self.odd: i64 = 0
        self.top_vp: i64 = 1  # of the army cards
        for card in range(self.count):
            self.of_suit[self.suit[card]] |= only(card) & in_play
            self.with_power[self.power[card]] |= only(card) & in_play
            if is_army(self.suit[card]):
                self.top_vp = max(self.top_vp, self.vp[card])
            if self.cv[card] % 2 == 1 or self.suit[card] == CLERIC:
                self.odd |= only(card)
            for other in range(self.count):
                if self.suit[other] == self.suit[card] and self.cv[other] > self.cv[card]:
                    self.above[card] |= only(other) & in_play
        self.armies = self.of_suit[RED] | self.of_suit[GREEN] | self.of_suit[BLUE]
        self.plagues = self.of_suit[PLAGUE]
        self.cleric = self.of_suit[CLERIC]
        self.fortress = self.of_suit[FORTRESS]
        # For each mask of the suits in which a hand can be void, their cards.
        sets = [0]
        for suit in (RED, GREEN, BLUE, PLAGUE):
            sets += [cards | int(self.of_suit[suit]) for cards in sets]
        self.of_suits = vec[i64](sets)
        self.strengths = vec[i64](
            [
                (rank_of(self.suit[card], led_army) + 1) * self.count - size(self.above[card])
                for led_army in (NONE, RED, GREEN, BLUE)
                for card in range(self.count)
            ]
        )

    def strength(self, card: i64, led_army: i64) -> i64:
        """Orders a trick's cards by their suits' ranks, and then by CV."""
        return self.strengths[(led_army - NONE) * self.count + card]

    def suits_in(self, cards: i64) -> i64:
        """The armies and plagues among the cards, as a set of suits."""
        suits: i64 = 0
        for suit in range(i64(PLAGUE + 1)):
            if cards & self.of_suit[suit]:
                suits |= only(suit)
        return suits
