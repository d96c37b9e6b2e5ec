# compiled
"""A seat's legal moves, from the table and the seat's own cards."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.games.plato3000.bag import Bag
from plaza.games.plato3000.deck import HISTORIAN
from plaza.games.plato3000.settings import LOOK_FEWER, LOOK_MORE, RESEARCH
from plaza.games.plato3000.table import ELIMINATE, EXPAND, EXPLORE, LOOK, RECOVER, SIFT, Table


def list_choices(table: Table, hand: Bag, viewed: Bag, buffer: Actions) -> None:
    settings = table.settings
    if table.phase == EXPAND:
        list_plays(table, hand, buffer)
        if table.may_trade():
            buffer.add(settings.trade)
        buffer.add_each(settings.discard, hand.cards)
    elif table.phase == EXPLORE:
        buffer.add(RESEARCH)
        list_excavations(table, 1, buffer)
    elif table.phase == SIFT:
        if table.may_toss():
            buffer.add_each(settings.toss, viewed.cards)
        if table.may_shed():
            buffer.add_each(settings.shed, hand.cards)
        if table.may_keep():
            buffer.add(settings.keep)
    elif table.phase == RECOVER:
        list_excavations(table, settings.depths, buffer)
    elif table.phase == LOOK:
        buffer.add(LOOK_FEWER)
        buffer.add(LOOK_MORE)
    elif table.phase == ELIMINATE:
        for seat in range(settings.players):
            buffer.add_each(settings.eliminate + seat * settings.deck.rows, table.societies[seat].cards.cards)
        buffer.add(settings.spare)
    else:
        buffer.add_each(settings.give, hand.cards)


def list_excavations(table: Table, deepest: i64, buffer: Actions) -> None:
    settings = table.settings
    for pile in range(i64(2)):
        for depth in range(1, min(deepest, table.discards[pile].size()) + 1):
            buffer.add(settings.take + settings.place(pile, depth))
    if table.society().has(HISTORIAN):
        for pile in range(i64(2)):
            for depth in range(2, table.discards[pile].size() + 1):
                buffer.add(settings.pick + settings.place(pile, depth))


def list_plays(table: Table, hand: Bag, buffer: Actions) -> None:
    """No play may leave the hand empty."""
    if hand.size > 1:
        buffer.add_each(table.settings.theory, hand.cards & table.playable_theories())
        if not table.begun:
            list_openings(table, hand, buffer)
        buffer.add_each(table.settings.extend, hand.cards & table.extendable())


def list_openings(table: Table, hand: Bag, buffer: Actions) -> None:
    settings = table.settings
    deck, openings = settings.deck, settings.openings
    fewest = table.society().fewest_to_begin()
    job_cards_needed = max(1, fewest - hand.count(deck.engines))
    for job in range(deck.job_count):
        if hand.count(deck.of_job[job]) >= job_cards_needed:
            for opening in range(openings.starts[job], openings.starts[job + 1]):
                if openings.is_in(opening, hand) and fewest <= openings.size(opening) < hand.size:
                    buffer.add(settings.begin + opening)
