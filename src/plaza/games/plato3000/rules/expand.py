# compiled
"""A turn's second phase: Theories, Jobs begun and extended, a Soldier's elimination, and a trade."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import has, only
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import METAPHYSICS, PHYSICS, SOLDIER, UTOPIA
from plaza.games.plato3000.rules.explore import research
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.table import ELIMINATE, EXPAND, GIVE, RECOVER, Table

if TYPE_CHECKING:
    from plaza.games.plato3000.rules.state import PlatoState


def list_plays(table: Table, hand: Bag, buffer: Actions) -> None:
    """No play may leave the hand empty."""
    verbs = table.settings.verbs
    if hand.size > 1:
        verbs.theory.add_each(buffer, hand.cards & playable_theories(table))
        if not table.begun:
            list_openings(table, hand, buffer)
        verbs.extend.add_each(buffer, hand.cards & table.extendable())
    if may_trade(table):
        buffer.add(verbs.trade.action)


# Theories.


def playable_theories(table: Table) -> i64:
    """One Theory or one trade a turn. MetaPhysics must take a card, and Utopia needs its distinct Jobs."""
    if table.theorised or table.traded:
        return 0
    deck = table.settings.deck
    cards = deck.theories
    if table.discarded() == 0:
        cards &= ~deck.of_power[METAPHYSICS]
    if table.society().distinct_jobs < table.settings.utopia_jobs:
        cards &= ~deck.of_power[UTOPIA]
    return cards


def play_theory(state: "PlatoState", card: i64) -> None:
    table = state.table
    table.theorised = True
    lay(state, card)
    if table.settings.deck.power[card] == PHYSICS:
        research(table)
    elif table.settings.deck.power[card] == METAPHYSICS:
        table.phase = RECOVER


# Jobs.


def list_openings(table: Table, hand: Bag, buffer: Actions) -> None:
    """The sets that may begin a Job: at least one of its cards, and Engines for the rest."""
    settings = table.settings
    deck, openings = settings.deck, settings.openings
    fewest, masks, lacking = table.society().fewest_to_begin(), openings.masks, ~hand.cards
    job_cards_needed = max(1, fewest - hand.count(deck.engines))
    for job in range(deck.job_count):
        if hand.cards & deck.of_job[job] and hand.count(deck.of_job[job]) >= job_cards_needed:
            for opening in range(openings.starts[job], openings.starts[job + 1]):
                if masks[opening] & lacking:
                    continue
                if fewest <= openings.size(opening) < hand.size and openings.is_in(opening, hand):
                    buffer.add(settings.verbs.begin.of(opening))


def begin_job(state: "PlatoState", opening: i64) -> None:
    state.table.begun = True
    for card in state.table.settings.openings.sets[opening]:
        add_to_job(state, card)


def add_to_job(state: "PlatoState", card: i64) -> None:
    """A seat's first Soldier of the round may eliminate a card."""
    table = state.table
    lay(state, card)
    if table.settings.deck.power[card] == SOLDIER and not has(table.soldiers_used, table.seat):
        table.soldiers_used |= only(table.seat)
        table.phase = ELIMINATE


def lay(state: "PlatoState", card: i64) -> None:
    state.put_down(card)
    state.table.society().add(card)


# Soldiers.


def list_eliminations(table: Table, buffer: Actions) -> None:
    verbs = table.settings.verbs
    for seat in range(table.settings.players):
        verbs.eliminate.add_each_after(buffer, seat, table.societies[seat].cards.cards)
    buffer.add(verbs.spare.action)


def eliminate(table: Table, seat: i64, card: i64) -> None:
    table.societies[seat].remove(card)
    table.under.add(card)
    table.phase = EXPAND


def spare(table: Table) -> None:
    table.phase = EXPAND


# Trading.


def may_trade(table: Table) -> bool:
    return (
        table.settings.partners
        and not (table.theorised or table.traded)
        and table.hand_sizes[table.seat] >= table.settings.trade_size
        and table.hand_sizes[partner_of(table.seat)] > 0
    )


def open_trade(table: Table) -> None:
    table.traded = True
    table.phase, table.to_come = GIVE, 2 * table.settings.trade_size


def give(state: "PlatoState", card: i64) -> None:
    table, giver = state.table, state.mover
    taker = partner_of(giver)
    state.hands[giver].remove(card)
    state.hands[taker].add(card)
    table.hand_sizes[giver] -= 1
    table.hand_sizes[taker] += 1
    state.told[giver].remove_if_any(card)
    state.told[taker].add(card)
    table.known.gives_unseen(giver, table.settings.team_of(giver))
    table.to_come -= 1
    if table.to_come == 0:
        table.phase = EXPAND
