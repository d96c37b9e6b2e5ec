# compiled
"""The cards in front of one player, and the powers that they switch on."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, has, only, rest
from plaza.core.parts import Part
from plaza.games.plato3000.rules.bag import Bag, empty_bag
from plaza.games.plato3000.rules.deck import FARMER, FISHERMAN, MECHANIC, MERCHANT, PRIEST, SOLDIER
from plaza.games.plato3000.rules.setup import Settings


@final
@mypyc_attr(acyclic=True)
class Society(Part):
    def __init__(self, settings: Settings, cards: Bag) -> None:
        self.settings = settings
        self.cards = cards
        self.job_cards: i64 = 0  # every card of every Job that is here
        self.distinct_jobs: i64 = 0
        self.powers: i64 = 0

    def copy(self) -> "Society":
        twin = Society(self.settings, self.cards.copy())
        twin.job_cards, twin.distinct_jobs, twin.powers = self.job_cards, self.distinct_jobs, self.powers
        return twin

    def add(self, card: i64) -> None:
        self.cards.add(card)
        if has(self.settings.deck.jobs, card):
            self.count_job(card)

    def remove(self, card: i64) -> None:
        self.cards.remove(card)
        self.job_cards = self.distinct_jobs = self.powers = 0
        jobs = self.cards.cards & self.settings.deck.jobs
        while jobs:
            self.count_job(first(jobs))
            jobs = rest(jobs)

    def count_job(self, card: i64) -> None:
        deck = self.settings.deck
        if not has(self.job_cards, card):
            self.job_cards |= deck.same_job(card)
            self.distinct_jobs += 1
        if self.cards.count(deck.same_job(card)) >= cards_for_power(self.settings, deck.power[card]):
            self.powers |= only(deck.power[card])

    def has(self, power: i64) -> bool:
        return has(self.powers, power)

    def fewest_to_begin(self) -> i64:
        return self.settings.priest_job_size if self.has(PRIEST) else self.settings.job_size

    def most_viewed(self) -> i64:
        return self.settings.fisherman_view if self.has(FISHERMAN) else self.settings.research_view

    def may_view_fewer(self) -> bool:
        """Fishermen may, but the rulebook's entries for them with Farmers or Merchants give no choice."""
        return self.has(FISHERMAN) and (self.settings.free_research or not (self.has(FARMER) or self.has(MERCHANT)))

    def most_kept(self) -> i64:
        """How many viewed cards a research may keep without shedding."""
        if self.has(FARMER) and not self.has_weakened_farmers():
            return self.settings.research_keep + self.settings.farmer_extra
        return self.settings.research_keep

    def has_weakened_farmers(self) -> bool:
        """As printed, Merchants without Fishermen take the Farmers' power away."""
        return self.has(FARMER) and self.has(MERCHANT) and not (self.has(FISHERMAN) or self.settings.combined)

    def most_shed(self) -> i64:
        return self.settings.merchant_extra if self.has(MERCHANT) else i64(0)


def cards_for_power(settings: Settings, power: i64) -> i64:
    return i64(1) if power in (MECHANIC, SOLDIER) else settings.power_size


def empty_societies(settings: Settings) -> list[Society]:
    return [Society(settings, empty_bag(settings.deck.rows)) for _ in range(settings.players)]
