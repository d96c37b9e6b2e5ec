# compiled
"""Which moves each phase allows, and which rule each move follows."""

from typing import TYPE_CHECKING

from plaza.core.actions import Actions
from plaza.core.verbs import Move
from plaza.games.plato3000.rules import decay, expand, explore
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.table import ELIMINATE, EXPAND, EXPLORE, LOOK, RECOVER, SIFT, Table

if TYPE_CHECKING:
    from plaza.games.plato3000.rules.state import PlatoState


def list_choices(table: Table, hand: Bag, viewed: Bag, buffer: Actions) -> None:
    """A seat's legal moves follow from the table and its own cards."""
    verbs = table.settings.verbs
    if table.phase == EXPAND:
        expand.list_plays(table, hand, buffer)
        verbs.discard.add_each(buffer, hand.cards)
    elif table.phase == EXPLORE:
        buffer.add(verbs.research.action)
        explore.list_excavations(table, 1, buffer)
    elif table.phase == SIFT:
        explore.list_siftings(table, hand, viewed, buffer)
    elif table.phase == RECOVER:
        explore.list_excavations(table, table.discarded(), buffer)
    elif table.phase == LOOK:
        explore.list_looks(table, buffer)
    elif table.phase == ELIMINATE:
        expand.list_eliminations(table, buffer)
    else:
        verbs.give.add_each(buffer, hand.cards)


def make(state: "PlatoState", move: Move) -> None:
    """The commonest come first."""
    table, verb = state.table, move.verb
    verbs = table.settings.verbs
    if verb is verbs.draw:
        explore.draw(state, move.first)
    elif verb is verbs.discard:
        decay.discard(state, move.first)
    elif verb is verbs.deal:
        state.deal(move.first)
    elif verb is verbs.take:
        explore.take(state, move.first, move.second)
    elif verb is verbs.research:
        explore.research(table)
    elif verb is verbs.toss:
        explore.toss(state, move.first)
    elif verb is verbs.extend:
        expand.add_to_job(state, move.first)
    elif verb is verbs.begin:
        expand.begin_job(state, move.first)
    elif verb is verbs.theory:
        expand.play_theory(state, move.first)
    elif verb is verbs.give:
        expand.give(state, move.first)
    elif verb is verbs.trade:
        expand.open_trade(table)
    elif verb is verbs.pick:
        explore.pick(state, move.first, move.second)
    elif verb is verbs.look:
        explore.look(table, move.first)
    elif verb is verbs.shed:
        explore.shed(state, move.first)
    elif verb is verbs.keep:
        explore.keep(state)
    elif verb is verbs.eliminate:
        expand.eliminate(table, move.first, move.second)
    else:
        expand.spare(table)
