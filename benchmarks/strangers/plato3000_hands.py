"""What a hand of Plato 3000 is worth to a player of a given taste."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchmarks.strangers.plato3000_table import Card, Table

READY = 0.9  # the chance of being laid down from which a card is as good as played


@dataclass(frozen=True)
class Taste:
    burden: float  # the dislike, in points, of each card that cannot be laid down yet
    hope: float  # the faith that such a card will find its set
    powers: Mapping[str, float]  # the worth of each power, with most of the round to come
    dig: float  # the gain that a MetaPhysics is saved for
    engine: float  # the share of an Engine's cost that counts against beginning a Job with it


class Appraiser:
    """Values hands for one seat in one position."""

    def __init__(self, table: Table, taste: Taste, seat: int) -> None:
        self.table, self.taste = table, taste
        society = table.societies[seat]
        self.powers = table.deck.powers(society)
        self.laid = Counter(card.title for card in society if card.kind == "job")
        self.set_size = table.deck.constants["priest_job_size" if "priest" in self.powers else "job_size"]
        mechanics = sum(card.power == "mechanic" for card in society) * table.deck.constants["mechanic_engines"]
        self.idle_mechanics = mechanics - sum(card.kind == "engine" for card in society)
        self.live: dict[str, int] = {}
        for card, count in table.unseen.items():
            self.live[card.title] = self.live.get(card.title, 0) + count
        self._jobs: dict[tuple[str, int, int, bool], float] = {}

    def chance(self, title: str, count: int, engine: bool = False) -> float:
        """That so many cards of a Job will reach the table."""
        table = self.table
        if title in table.in_play:
            return 1.0
        short = self.set_size - count
        if short <= 0 or (short == 1 and engine):
            # After this turn's new Job, a set must wait for a turn that may not come.
            return (0.95 if short <= 0 else READY) * (table.time**0.25 if table.begun else 1)
        live = min(1.0, (self.live[title] + 0.5) / 3)
        return min(0.85, self.taste.hope * (0.75 if short == 1 else 0.45) * live * table.time**0.5)

    def worth(self, hand: Sequence[Card]) -> float:
        jobs: dict[str, list[Card]] = {}
        engines, theories = [], []
        for card in hand:
            if card.kind == "job":
                jobs.setdefault(card.title, []).append(card)
            elif card.kind == "engine":
                engines.append(card.points)
            else:
                theories.append(card)
        # One Engine completes one set: the best of those that are a card short.
        total, completing = 0.0, 0.0
        for cards in jobs.values():
            alone = self._job(cards, False)
            total += alone
            if engines:
                completing = max(completing, self._job(cards, True) - alone)
        for place, points in enumerate(sorted(engines, reverse=True)):
            if place == 0 and completing:
                total += completing + (0 if self.idle_mechanics > 0 or self._mechanics(jobs) else points)
            else:
                total += points * (0.5 if place < self.idle_mechanics and self.table.time else 1) - self.taste.burden
        return total + sum(self._theory(card, hand) * 0.7**place for place, card in enumerate(theories))

    def _mechanics(self, jobs: Mapping[str, list[Card]]) -> bool:
        sets = (cards for cards in jobs.values() if cards[0].power == "mechanic")
        return any(self.chance(cards[0].title, len(cards), True) >= READY for cards in sets)

    def _job(self, cards: list[Card], engine: bool) -> float:
        title, power, count = cards[0].title, cards[0].power, len(cards)
        key = (title, count, sum(card.points for card in cards), engine)
        if key not in self._jobs:
            chance = self.chance(title, count, engine)
            # A card that finds no set can often be discarded in time.
            loss = key[2] * (1 - 0.5 * self.table.time) + self.taste.burden * count
            gain = key[2] + (0.5 if title not in self.laid else 0.0)
            if power and power not in self.powers:
                enough = self.laid[title] + count >= self.table.deck.needed_for(power)
                gain += self.power(power) * (1 if enough else 0.4)
            self._jobs[key] = chance * gain - (1 - chance) * loss
        return self._jobs[key]

    def power(self, power: str) -> float:
        worth = self.taste.powers.get(power, 0.0) * self.table.time
        if power == "philosopher":
            return worth + self.table.theories * self.table.deck.constants["philosopher_bonus"]
        return worth + 2 * (power == "soldier")

    def _theory(self, card: Card, hand: Sequence[Card]) -> float:
        time = self.table.time
        if card.power != "utopia":
            return card.points + time * (1.5 if card.power == "physics" else 1 + self.taste.dig / 2)
        needed = self.table.deck.constants["utopia_jobs"]
        held = Counter(other.title for other in hand if other.kind == "job")
        coming = {title for title, count in held.items() if title in self.table.in_play or count >= self.set_size}
        jobs = len(self.laid.keys() | coming)
        if jobs >= needed:
            return jobs + time
        chance = min(0.9, self.taste.hope * time * 0.85 ** (needed - jobs))
        return chance * (needed + 1) - (1 - chance) * (jobs + self.taste.burden)
