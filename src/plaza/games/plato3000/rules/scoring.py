# compiled
"""What a seat scores for a round, line by line."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, only, rest
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import MECHANIC, NONE, PHILOSOPHER, UTOPIA, Deck
from plaza.games.plato3000.rules.society import Society


@final
@mypyc_attr(acyclic=True)
class Score:
    def __init__(self, societies: list[Society], seat: i64, hand: Bag) -> None:
        society = societies[seat]
        settings, cards = society.settings, society.cards
        deck = settings.deck
        self.society = points_of(deck, cards, ~deck.engines)
        self.hand = points_of(deck, hand, deck.engines) - points_of(deck, hand, ~deck.engines)
        self.engines = points_of(deck, cards, deck.engines)
        self.mechanics = repairs(deck, cards, cards.count(deck.of_power[MECHANIC]) * settings.mechanic_engines)
        self.philosophers = theories_in(societies) * settings.philosopher_bonus if society.has(PHILOSOPHER) else 0
        utopias = deck.of_power[UTOPIA]
        self.utopias = (cards.count(utopias) - hand.count(utopias)) * society.distinct_jobs

    def total(self) -> i64:
        return self.society + self.hand + self.engines + self.mechanics + self.philosophers + self.utopias


def points_of(deck: Deck, bag: Bag, cards: i64) -> i64:
    points: i64 = 0
    cards &= bag.cards
    while cards:
        card = first(cards)
        cards = rest(cards)
        points += bag.copies[card] * deck.points[card]
    return points


def cheapest(deck: Deck, cards: i64) -> i64:
    """The card with the fewest points, which among Engines is the worst."""
    found: i64 = NONE
    while cards:
        if found == NONE or deck.points[first(cards)] < deck.points[found]:
            found = first(cards)
        cards = rest(cards)
    return found


def repairs(deck: Deck, society: Bag, cancelled: i64) -> i64:
    """The points won back by cancelling that many Engines, the worst first."""
    points: i64 = 0
    engines = society.cards & deck.engines
    while engines and cancelled:
        worst = cheapest(deck, engines)
        copies = min(cancelled, society.copies[worst])
        points -= copies * deck.points[worst]
        cancelled -= copies
        engines &= ~only(worst)
    return points


def theories_in(societies: list[Society]) -> i64:
    count: i64 = 0
    for society in societies:
        count += society.cards.count(society.settings.deck.theories)
    return count
