# compiled
"""Rates a seat's sensible moves in each phase. A rating is a gain in average Job cards' points."""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, has, rest
from plaza.core.parts import real
from plaza.core.verbs import Verb
from plaza.games.plato3000.bot.evaluation import Appraisal
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import HISTORIAN, METAPHYSICS, NONE, PHYSICS
from plaza.games.plato3000.rules.expand import list_openings, playable_theories
from plaza.games.plato3000.rules.explore import may_keep, may_shed, may_toss
from plaza.games.plato3000.rules.scoring import points_of
from plaza.games.plato3000.rules.society import cards_for_power
from plaza.games.plato3000.rules.table import Table

HOPELESS: Final = -1e9
# How often a seat may excavate in a round, on average: any card at first, and then only one that it can lay at once.
FREE_DIGS: Final = 4
MOST_DIGS: Final = 8


@final
class Offers:
    """The best of the moves offered, and for a search all of them."""

    def __init__(self, listed: list[tuple[float, int]] | None) -> None:
        self.listed = listed
        self.best: i64 = NONE
        self.most = HOPELESS

    def add(self, action: i64, rating: float) -> None:
        if rating > self.most:
            self.best, self.most = action, rating
        if self.listed is not None:
            self.listed.append((rating, action))


def turns_without_research(table: Table) -> i64:
    """In this round, judged by how far the Draw Deck has shrunk."""
    settings = table.settings
    drawn = settings.deck.box.size - settings.players * settings.hand_size - table.face_down
    return table.turns - drawn // settings.research_view


def offer_explorations(mine: Appraisal, offers: Offers) -> None:
    """Only research brings a round's end nearer for certain, so excavating is rationed, whoever picks the move."""
    table, weights = mine.table, mine.weights
    research = weights.research + weights.research_per_power * mine.research_powers()
    offers.add(mine.verbs.research.action, research + weights.research_early * mine.future)
    dug = turns_without_research(table) // table.settings.players
    if dug >= MOST_DIGS:
        return
    for pile in range(i64(2)):
        cards = table.discards[pile]
        deepest = cards.size() if mine.society.has(HISTORIAN) else min(1, cards.size())
        for depth in range(1, deepest + 1):
            if dug < FREE_DIGS or mine.can_lay(cards.at(depth)):
                verb = mine.verbs.take if depth == 1 else mine.verbs.pick
                offers.add(verb.of_two(pile, depth), mine.if_gained(cards.at(depth)))


def offer_picks(mine: Appraisal, offers: Offers) -> None:
    table = mine.table
    if mine.society.has(HISTORIAN):
        for pile in range(i64(2)):
            for depth in range(2, table.discards[pile].size() + 1):
                card = table.discards[pile].at(depth)
                offers.add(mine.verbs.pick.of_two(pile, depth), mine.if_gained(card))


def offer_hauls(mine: Appraisal, offers: Offers) -> None:
    table, hand = mine.table, mine.hand
    for pile in range(i64(2)):
        mine.hand = hand.copy()
        gain = 0.0
        for depth in range(1, table.discards[pile].size() + 1):
            card = table.discards[pile].at(depth)
            worth = mine.if_gained(card)
            gain += worth - mine.weights.haul_clutter * (1.0 - mine.future)
            mine.hand.add(card)
            if worth > 0.0 or depth == 1:
                offers.add(mine.verbs.take.of_two(pile, depth), gain)
    mine.hand = hand
    offer_picks(mine, offers)


def offer_siftings(mine: Appraisal, viewed: Bag, offers: Offers) -> None:
    table = mine.table
    cards = viewed.cards if may_toss(table) else i64(0)
    while cards:
        card = first(cards)
        cards = rest(cards)
        offers.add(mine.verbs.toss.of(card), -mine.if_gained(card) - mine.feeds(card))
    if may_shed(table):
        offer_riddances(mine, mine.verbs.shed, offers)
    if may_keep(table):
        # Even a useless card saves a better one from being discarded.
        offers.add(mine.verbs.keep.action, mine.weights.spare_card * mine.least_kept() - mine.weights.keep_bar)


def offer_riddances(mine: Appraisal, verb: Verb, offers: Offers) -> None:
    """Sheds or discards."""
    cards = mine.hand.cards
    while cards:
        card = first(cards)
        cards = rest(cards)
        offers.add(verb.of(card), -mine.if_kept(card) - mine.feeds(card))


def offer_gifts(mine: Appraisal, partners: Appraisal, offers: Offers) -> None:
    cards = mine.hand.cards
    while cards:
        card = first(cards)
        cards = rest(cards)
        offers.add(mine.verbs.give.of(card), partners.if_gained(card) - mine.if_kept(card))


def offer_openings(mine: Appraisal, buffer: Actions, offers: Offers) -> None:
    settings, deck, weights = mine.table.settings, mine.deck, mine.weights
    buffer.clear()
    list_openings(mine.table, mine.hand, buffer)
    for index in range(buffer.count):
        cards = settings.openings.sets[mine.verbs.begin.value_in(buffer.items[index])]
        job = deck.same_job(cards[0])
        count = mine.hand.count(job)
        gain = mine.laid(cards[0], count, real(points_of(deck, mine.hand, job)) / mine.unit)
        if has(deck.engines, cards[len(cards) - 1]):
            gain *= 1.0 - mine.chance(cards[0], count)
        if not has(mine.extendable, cards[0]):
            gain -= weights.opening_up * real(mine.table.known.hidden.count(job) - count) * mine.future
        left = mine.hand.size - mine.hand.count(job | mine.extendable)
        mechanics = mine.idle_mechanics()
        for card in cards:
            if has(deck.engines, card):
                gain += weights.engine_laid + (0.01 * -mine.points(card) if mechanics > 0 else mine.points(card))
                mechanics -= 1
                left -= 1
        offers.add(buffer.items[index], gain - weights.begin_bar + (weights.going_out if left <= 1 else 0.0))


def offer_theories(mine: Appraisal, offers: Offers) -> None:
    table, weights = mine.table, mine.weights
    cards = mine.hand.cards & playable_theories(table)
    while cards:
        card = first(cards)
        cards = rest(cards)
        gain = 2.0 * mine.points(card) + 0.1
        if mine.deck.power[card] == METAPHYSICS:
            hauls = Offers(None)
            offer_hauls(mine, hauls)
            gain += hauls.most - weights.haul_bar * mine.future - weights.haul_floor
        elif mine.deck.power[card] == PHYSICS and table.deck_size() > 0:
            gain += weights.physics_played
        offers.add(mine.verbs.theory.of(card), gain)


def offer_eliminations(mine: Appraisal, offers: Offers) -> None:
    table, deck, settings = mine.table, mine.deck, mine.table.settings
    offers.add(mine.verbs.spare.action, 0.0)
    for seat in range(settings.players):
        theirs = Appraisal(mine.weights, mine.unit, table, seat, table.known.held[seat])
        friendly = settings.team_of(seat) == settings.team_of(mine.seat)
        society = theirs.society.cards
        cards = society.cards & (deck.engines if friendly else ~deck.engines)
        while cards:
            card = first(cards)
            cards = rest(cards)
            loss = theirs.points(card)
            if friendly:
                loss = -loss if theirs.idle_mechanics() < 0 else -0.1
            elif has(deck.jobs, card):
                if society.count(deck.same_job(card)) == cards_for_power(settings, deck.power[card]):
                    loss += theirs.power(deck.power[card])
                if society.count(deck.same_job(card)) == 1:
                    loss += mine.weights.new_job
            offers.add(mine.verbs.eliminate.of_two(seat, card), loss)
