# compiled
"""A hand, sorted by how near its cards are to being laid down."""

from typing import final

from mypy_extensions import i64

from plaza.core.bits import first
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.scoring import points_of
from plaza.games.plato3000.rules.setup import Settings


@final
class Holding:
    """`fewest` cards begin a Job, and `unseen` are those that the seat might yet draw."""

    def __init__(self, settings: Settings, fewest: i64, unseen: Bag) -> None:
        self.settings = settings
        self.fewest = fewest
        self.unseen = unseen
        self.extensions: i64 = 0
        self.engines: i64 = 0
        self.sets: i64 = 0  # Jobs that could be begun
        self.near_sets: i64 = 0  # Jobs that are one card short of that
        self.outs: i64 = 0  # unseen cards that would complete one
        self.longest: i64 = 0  # the most cards of one Job that is in no Society
        self.loose: i64 = 0  # Job cards that can neither extend nor begin
        self.loose_points: i64 = 0
        self.sure_points: i64 = 0  # of the other Job cards

    def sort(self, hand: Bag, extendable: i64) -> None:
        deck = self.settings.deck
        self.extensions, self.engines = hand.count(extendable), hand.count(deck.engines)
        self.sure_points = points_of(deck, hand, extendable)
        self.sets = self.near_sets = self.outs = self.longest = self.loose = self.loose_points = 0
        cards = hand.cards & deck.jobs & ~extendable
        while cards:
            job = deck.same_job(first(cards))
            cards &= ~job
            count = hand.count(job)
            self.longest = max(self.longest, count)
            if count >= self.fewest:
                self.sets += 1
                self.sure_points += points_of(deck, hand, job)
            else:
                self.loose += count
                self.loose_points += points_of(deck, hand, job)
                if count + 1 == self.fewest:
                    self.near_sets += 1
                    self.outs += self.unseen.count(job)

    def engine_sets(self) -> i64:
        """The near sets that Engines can complete."""
        return min(self.near_sets, self.engines)

    def stuck(self) -> i64:
        """The Job cards and Engines that no play can shift, however many turns it takes."""
        return self.loose + self.engines - self.engine_sets() * self.fewest

    def laid_in_a_turn(self, may_begin: bool) -> i64:
        if may_begin and self.longest and self.longest + self.engines >= self.fewest:
            return self.extensions + self.longest + min(self.engines, self.settings.job_size - 1)
        return self.extensions
