# compiled
"""What each seat has been seen to do in this round, which says something of the cards that it kept."""

from typing import final

from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.history import action_in, mover_in
from plaza.core.seats import CHANCE
from plaza.games.plato3000.rules.bag import Pile, empty_pile
from plaza.games.plato3000.rules.deck import NONE, Deck
from plaza.games.plato3000.rules.table import RESEARCH_DISCARD, SCRAP_DISCARD
from plaza.games.plato3000.rules.view import PlatoView


@final
class Turn:
    """A set of cards has every card of each Job that is in it."""

    def __init__(self) -> None:
        self.began = False
        self.theorised = False
        self.researched = False
        self.passed: i64 = 0  # the cards on top of a discard when it chose to research
        self.tossed: i64 = 0
        self.last_toss: i64 = NONE
        self.discard: i64 = NONE
        self.layable: i64 = 0  # the cards that could extend a Job as it ended


@final
class Habits:
    def __init__(self) -> None:
        self.turns: i64 = 0
        self.last = Turn()
        self.now = Turn()
        # In the turns before the last.
        self.let_go: i64 = 0
        self.passed: i64 = 0
        self.taken: i64 = 0  # in any

    def end_turn(self, discard: i64, extendable: i64, deck: Deck) -> None:
        self.let_go |= self.last.tossed | alike(deck, self.last.discard)
        self.passed |= self.last.passed
        self.now.discard, self.now.layable = discard, extendable
        self.last, self.now = self.now, Turn()
        self.turns += 1


def alike(deck: Deck, card: i64) -> i64:
    """The cards of its Job, or else the card alone."""
    if card == NONE:
        return 0
    return deck.same_job(card) if has(deck.jobs, card) else only(card)


def tops_of(discards: list[Pile], deck: Deck) -> i64:
    cards: i64 = 0
    for pile in discards:
        if pile.size():
            cards |= alike(deck, pile.at(1))
    return cards


def watch(view: PlatoView) -> list[Habits]:
    """Go through this round's moves. All that is needed of them was public."""
    settings, past = view.table.settings, view.past
    verbs, deck = settings.verbs, settings.deck
    seats, discards = [Habits() for _ in range(settings.players)], [empty_pile(), empty_pile()]
    begun: i64 = 0
    start: i64 = len(past)
    while start > 0 and not verbs.deal.owns(action_in(past[start - 1])):
        start -= 1
    for entry in past[start:]:
        if mover_in(entry) == CHANCE:
            continue
        move, habits = verbs.read(action_in(entry)), seats[mover_in(entry)]
        verb, turn = move.verb, habits.now
        if verb is verbs.research:
            turn.researched, turn.passed = True, tops_of(discards, deck)
        elif verb is verbs.toss or verb is verbs.shed:
            turn.tossed, turn.last_toss = turn.tossed | alike(deck, move.first), move.first
            discards[RESEARCH_DISCARD].add(move.first)
        elif verb is verbs.take or verb is verbs.pick:
            habits.taken |= alike(deck, discards[move.first].remove(move.second))
            for _ in range(move.second - 1 if verb is verbs.take else i64(0)):
                discards[move.first].remove(1)
        elif verb is verbs.theory:
            turn.theorised = True
        elif verb is verbs.begin:
            turn.began = True
            begun |= deck.same_job(settings.openings.sets[move.first][0])
        elif verb is verbs.discard:
            discards[SCRAP_DISCARD].add(move.first)
            habits.end_turn(move.first, begun & view.table.extendable(), deck)
    return seats
