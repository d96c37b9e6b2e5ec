# compiled
"""The powers of the cards that win a trick: what each asks of its player, and what each answer does."""

from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.verbs import Move
from plaza.games.plague.rules.deck import ALCHEMIST, BEAST, CLERIC, MERCENARY, PRINCESS
from plaza.games.plague.rules.table import COVER, DOUBLE, LEAD, PLAY, SWAP, TOP, Table


def question(table: Table) -> i64:
    """What the winning card asks of its player; PLAY if nothing."""
    deck, piles = table.settings.deck, table.piles
    card, seat = table.trick.winning_card(), table.mover
    power = deck.power[card]
    clean = not has(piles.plagued, table.tricks_done)
    if deck.suit[card] == CLERIC and piles.may_cover(seat):
        return COVER
    if power == ALCHEMIST and clean:
        return TOP
    if power == PRINCESS and clean and may_double(table, seat):
        return DOUBLE
    if power == MERCENARY and piles.may_swap(seat):
        return SWAP
    if power == BEAST and not table.is_last_trick():
        return LEAD
    return PLAY


def may_double(table: Table, seat: i64) -> i64:
    """The seat's earlier piles that are not plagued."""
    piles = table.piles.owned[seat] & ~(only(table.tricks_done) | table.piles.plagued)
    return piles & ~table.piles.doubled if table.settings.narrow_princess else piles


def answers(table: Table) -> i64:
    """The piles, cards or seats from which the trick's winner may choose, as a mask."""
    if table.phase == DOUBLE:
        return may_double(table, table.mover)
    if table.phase == SWAP:
        return table.piles.may_swap(table.mover)
    if table.phase == COVER:
        return table.piles.may_cover(table.mover)
    if table.phase == TOP:
        return table.trick.cards
    return only(table.settings.players) - 1 if table.phase == LEAD else i64(0)


def may_keep(table: Table) -> bool:
    return table.phase in (DOUBLE, SWAP, COVER)


def use_power(table: Table, move: Move) -> None:
    """`keep` leaves all as it is."""
    settings, piles, seat, trick = table.settings, table.piles, table.mover, table.tricks_done
    verbs = settings.verbs
    if move.verb is verbs.double:
        piles.double(seat, trick, move.first, settings.princess_factor)
    elif move.verb is verbs.swap:
        piles.swap(seat, trick, move.first)
    elif move.verb is verbs.cover:
        piles.cover(seat, trick, move.first)
    elif move.verb is verbs.top:
        piles.put_on_top(trick, move.first, settings.deck.vp[move.first])
    elif move.verb is verbs.lead:
        table.mover = move.first
    table.phase = PLAY
