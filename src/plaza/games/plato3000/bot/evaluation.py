# compiled
"""What cards are worth to one seat: the points that holding them should add to its score for the round."""

from typing import final

from mypy_extensions import i64

from plaza.core.bits import first, has, rest
from plaza.core.parts import real
from plaza.games.plato3000.bot.weights import Weights
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import (
    FARMER,
    FISHERMAN,
    HISTORIAN,
    MECHANIC,
    MERCHANT,
    METAPHYSICS,
    PHILOSOPHER,
    PHYSICS,
    PRIEST,
    SOLDIER,
    UTOPIA,
)
from plaza.games.plato3000.rules.expand import playable_theories
from plaza.games.plato3000.rules.scoring import points_of
from plaza.games.plato3000.rules.society import cards_for_power
from plaza.games.plato3000.rules.table import EXPAND, EXPLORE, SIFT, Table


@final
class Appraisal:
    """It reads the public table and `hand`, which is the seat's own or what its partner knows of it."""

    def __init__(self, weights: Weights, unit: float, table: Table, seat: i64, hand: Bag) -> None:
        settings = table.settings
        self.weights = weights
        self.unit = unit
        self.table = table
        self.deck = settings.deck
        self.verbs = settings.verbs
        self.seat = seat
        self.society = table.societies[seat]
        self.hand = hand
        self.extendable = table.extendable()
        self.fewest = self.society.fewest_to_begin()
        self.cramped = self.is_cramped()
        rival_cards: i64 = 0
        for other in range(settings.players):
            if settings.team_of(other) != settings.team_of(seat):
                rival_cards = max(rival_cards, table.hand_sizes[other])
        self.turns = min(
            weights.turns_per_rival_card * real(rival_cards),
            weights.turns_per_deck_card * real(table.deck_size()) / real(settings.players),
        )
        self.future = self.turns / (self.turns + 2.0)  # how much a lasting advantage still matters

    def points(self, card: i64) -> float:
        if self.deck.power[card] == UTOPIA:
            return real(self.society.distinct_jobs) / self.unit
        return real(self.deck.points[card]) / self.unit

    def if_gained(self, card: i64) -> float:
        return self.worth(card, 0)

    def if_kept(self, card: i64) -> float:
        return self.worth(card, 1)

    def worth(self, card: i64, held: i64) -> float:
        """What one copy adds to the rest of the hand; `held` is 1 if the hand has that copy already."""
        deck = self.deck
        if not has(deck.jobs, card):
            return (self.engine(card) if has(deck.engines, card) else self.theory(card)) - self.weights.clutter
        job = deck.same_job(card)
        others = self.hand.count(job) - held
        points = real(points_of(deck, self.hand, job) - held * deck.points[card]) / self.unit
        own = self.points(card)
        if self.cramped and not has(self.extendable, card):
            return -own - self.weights.clutter
        more = self.chance(card, others + 1) * self.laid(card, others + 1, points + own)
        less = self.chance(card, others) * self.laid(card, others, points) if others else 0.0
        return more - less - own - self.weights.clutter

    def is_cramped(self) -> bool:
        """Whether the hand is too small to begin a Job, with a card left to discard, and has no means to grow."""
        phase, hand = self.table.phase, self.hand
        if hand.size > self.fewest or hand.cards & self.deck.of_power[METAPHYSICS] or self.society.most_kept() > 1:
            return False
        return phase == EXPAND or (phase in (EXPLORE, SIFT) and hand.size < self.fewest)

    def can_lay(self, card: i64) -> bool:
        """Whether the card could go to the Society in the turn in which it is taken."""
        deck, hand = self.deck, self.hand
        if has(self.extendable | playable_theories(self.table), card):
            return True
        if has(deck.theories, card) or hand.size < self.fewest:
            return False
        for job in range(deck.job_count):
            cards = deck.of_job[job]
            fits = has(cards, card) or (has(deck.engines, card) and hand.cards & cards != 0)
            if fits and hand.count(cards | deck.engines) + 1 >= self.fewest:
                return True
        return False

    def chance(self, card: i64, count: i64) -> float:
        """Of laying down that many cards of this card's Job. A whole set has a fitted weight, which may pass 1."""
        weights = self.weights
        if has(self.extendable, card):
            return 1.0
        if count >= self.fewest:
            return weights.ready
        job = self.deck.same_job(card)
        hidden = self.table.known.hidden
        unseen = hidden.count(job)
        buried = real(self.deck.box.count(job) - unseen)  # in the discards, since no Society has this Job
        outs = real(max(0, unseen - count)) + weights.buried * buried
        odds = outs * self.turns / real(hidden.size + 1)
        if self.hand.cards & self.deck.of_power[METAPHYSICS] or self.society.has(HISTORIAN):
            odds += weights.reachable * buried
        if count + 1 == self.fewest:
            odds = odds * weights.one_short + (weights.engine_help if self.hand.cards & self.deck.engines else 0.0)
        else:
            odds *= weights.two_short
        return odds / (1.0 + odds)

    def laid(self, card: i64, count: i64, points: float) -> float:
        """The gain from moving that many cards of a Job, with those points, from the hand to the Society."""
        gain = 2.0 * points + self.weights.tempo * real(count)
        if not has(self.society.job_cards, card):
            gain += self.weights.new_job
        power = self.deck.power[card]
        if not self.society.has(power):
            in_all = count + self.society.cards.count(self.deck.same_job(card))
            if in_all >= cards_for_power(self.table.settings, power):
                gain += self.power(power)
        return gain

    def power(self, power: i64) -> float:
        weights = self.weights
        if power in (FARMER, FISHERMAN, MERCHANT):
            return weights.research_power * self.future
        if power == HISTORIAN:
            return weights.historians * self.future
        if power == PRIEST:
            return weights.priests * self.future
        if power == PHILOSOPHER:
            return weights.philosophers * real(self.table.settings.philosopher_bonus) * 2.0 / self.unit
        return weights.soldier if power == SOLDIER and not has(self.table.soldiers_used, self.seat) else 0.0

    def idle_mechanics(self) -> i64:
        """How many more Engines the Society could cancel; negative where some are not cancelled."""
        cards = self.society.cards
        cancelled = cards.count(self.deck.of_power[MECHANIC]) * self.table.settings.mechanic_engines
        return cancelled - cards.count(self.deck.engines)

    def engine(self, card: i64) -> float:
        deck = self.deck
        cost = self.points(card) * (0.3 if self.idle_mechanics() > 0 else 1.0)
        for job in range(deck.job_count):
            cards = deck.of_job[job] & ~self.extendable
            if self.hand.cards & cards and self.hand.count(cards) + 1 == self.fewest:
                return cost + self.weights.engine_wanted
        return cost + self.weights.engine_idle

    def theory(self, card: i64) -> float:
        weights, power = self.weights, self.deck.power[card]
        if power == UTOPIA:
            odds = 1.0
            for _ in range(self.table.settings.utopia_jobs - self.society.distinct_jobs):
                odds *= min(1.0, weights.utopia_hope * self.future)
            return odds * real(self.table.settings.utopia_jobs) / self.unit - (1.0 - 2.0 * odds) * self.points(card)
        if power == METAPHYSICS:
            piles = weights.metaphysics_per_card * real(self.table.discarded())
            return weights.metaphysics + (piles + weights.metaphysics_early) * self.future
        if power == PHYSICS:
            return self.points(card) + weights.physics + weights.physics_per_power * self.research_powers()
        return self.points(card) + weights.tempo

    def research_powers(self) -> float:
        society = self.society
        return real(society.most_kept() - 1 + society.most_shed()) + (1.0 if society.has(FISHERMAN) else 0.0)

    def least_kept(self) -> float:
        """The worth of the card that the seat would discard now."""
        least = 2.0
        cards = self.hand.cards
        while cards:
            least = min(least, self.if_kept(first(cards)))
            cards = rest(cards)
        return least

    def feeds(self, card: i64) -> float:
        """How much the card helps the other side if it is left on top of a discard."""
        table, settings = self.table, self.table.settings
        if not has(self.deck.jobs, card):
            return 0.0
        taker = settings.next_seat(self.seat)
        wanted = 2.0 if has(self.extendable, card) else real(table.known.held[taker].count(self.deck.same_job(card)))
        friendly = settings.team_of(taker) == settings.team_of(self.seat)
        return (-wanted if friendly else wanted) * self.weights.feeding
