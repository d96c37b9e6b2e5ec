# compiled
"""What all three networks need to know of the table: the scale of its points, and what lies in the discards."""

from typing import final

from mypy_extensions import i64

from plaza.core.bits import has
from plaza.games.plato3000.rules.bag import Pile
from plaza.games.plato3000.rules.deck import Deck
from plaza.games.plato3000.rules.table import RESEARCH_DISCARD, SCRAP_DISCARD, Table


@final
class Diggings:
    """What lies in a discard."""

    def __init__(self, deck: Deck, pile: Pile, extendable: i64) -> None:
        self.once: i64 = 0  # every card of every Job that is there
        self.twice: i64 = 0
        self.sure_points: i64 = 0
        for card in pile.cards:
            if has(deck.jobs, card):
                self.twice |= self.once & deck.same_job(card)
                self.once |= deck.same_job(card)
                if has(extendable, card):
                    self.sure_points += deck.points[card]

    def depth_of(self, card: i64) -> i64:
        """None of the card's Job, one, or more."""
        return i64(has(self.once, card)) + i64(has(self.twice, card))


class Survey:
    """`unit` is the average Job card's points."""

    def __init__(self, table: Table, unit: float, extendable: i64) -> None:
        self.table = table
        self.settings = table.settings
        self.deck = table.settings.deck
        self.scale = i64(int(512.0 / unit))
        self.extendable = extendable
        self.research = Diggings(self.deck, table.discards[RESEARCH_DISCARD], extendable)
        self.scrap = Diggings(self.deck, table.discards[SCRAP_DISCARD], extendable)

    def notches(self, points: i64) -> i64:
        """In halves of the average Job card's points."""
        return (points * self.scale + 128) >> 8
