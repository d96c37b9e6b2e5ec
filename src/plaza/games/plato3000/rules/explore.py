# compiled
"""A turn's first phase: excavate a discard, or research the Draw Deck. Physics and MetaPhysics come here again."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import HISTORIAN
from plaza.games.plato3000.rules.moves import FEWER, MORE
from plaza.games.plato3000.rules.table import DRAW, EXPAND, LOOK, RESEARCH_DISCARD, SIFT, Table

if TYPE_CHECKING:
    from plaza.games.plato3000.rules.state import PlatoState


# Excavating.


def list_excavations(table: Table, deepest: i64, buffer: Actions) -> None:
    """Any card down to `deepest`, with those above it. Historians may also pick out any one card."""
    verbs = table.settings.verbs
    for pile in range(i64(2)):
        for depth in range(1, min(deepest, table.discards[pile].size()) + 1):
            buffer.add(verbs.take.of_two(pile, depth))
    if table.society().has(HISTORIAN):
        for pile in range(i64(2)):
            for depth in range(2, table.discards[pile].size() + 1):
                buffer.add(verbs.pick.of_two(pile, depth))


def take(state: "PlatoState", pile: i64, depth: i64) -> None:
    for _ in range(depth):
        state.take_up(state.table.discards[pile].remove(1))
    state.table.phase = EXPAND


def pick(state: "PlatoState", pile: i64, depth: i64) -> None:
    state.take_up(state.table.discards[pile].remove(depth))
    state.table.phase = EXPAND


# Viewing cards from the Draw Deck.


def research(table: Table) -> None:
    """With an empty Draw Deck, nothing happens."""
    if table.society().may_view_fewer() and table.deck_size() > table.settings.research_view:
        table.phase = LOOK
    elif table.deck_size():
        view_cards(table, table.society().most_viewed())


def list_looks(table: Table, buffer: Actions) -> None:
    buffer.add(table.settings.verbs.look.of(FEWER))
    buffer.add(table.settings.verbs.look.of(MORE))


def look(table: Table, choice: i64) -> None:
    view_cards(table, table.settings.fisherman_view if choice == MORE else table.settings.research_view)


def view_cards(table: Table, count: i64) -> None:
    table.to_come = min(count, table.deck_size())
    table.phase = DRAW


def draw(state: "PlatoState", card: i64) -> None:
    """The cards that Soldiers put under the Draw Deck come last, and everyone knows them."""
    table = state.table
    if table.face_down:
        state.stock.remove(card)
        table.face_down -= 1
    else:
        table.under.remove(table.under.size())
        table.known.hidden.add(card)
        table.known.viewed.add(card)
    if table.deck_size() == 0:
        table.deck_ran_out = True
    state.viewed.add(card)
    table.viewing += 1
    table.to_come -= 1
    if table.to_come == 0:
        table.phase = SIFT
        keep_if_no_choice(state)


# Sifting them. A research keeps a fixed number, one more for each card shed, and with Farmers maybe more again.


def has_cards_to_spare(table: Table) -> bool:
    return table.viewing > table.settings.research_keep + table.sheds


def may_toss(table: Table) -> bool:
    return has_cards_to_spare(table) and (table.settings.free_research or not table.sheds)


def may_shed(table: Table) -> bool:
    """By the book a shed comes last, so sheds alone must be able to finish the research."""
    society = table.society()
    sheds_left = min(society.most_shed() - table.sheds, table.hand_sizes[table.seat])
    if sheds_left == 0 or not has_cards_to_spare(table):
        return False
    return table.settings.free_research or table.viewing <= society.most_kept() + table.sheds + sheds_left


def may_keep(table: Table) -> bool:
    return table.viewing <= table.society().most_kept() + table.sheds


def list_siftings(table: Table, hand: Bag, viewed: Bag, buffer: Actions) -> None:
    verbs = table.settings.verbs
    if may_toss(table):
        verbs.toss.add_each(buffer, viewed.cards)
    if may_shed(table):
        verbs.shed.add_each(buffer, hand.cards)
    if may_keep(table):
        buffer.add(verbs.keep.action)


def toss(state: "PlatoState", card: i64) -> None:
    table = state.table
    state.viewed.remove(card)
    table.viewing -= 1
    table.known.hidden.remove(card)
    table.known.viewed.remove_if_any(card)
    table.discards[RESEARCH_DISCARD].add(card)
    keep_if_no_choice(state)


def shed(state: "PlatoState", card: i64) -> None:
    state.put_down(card)
    state.table.sheds += 1
    state.table.discards[RESEARCH_DISCARD].add(card)
    keep_if_no_choice(state)


def keep_if_no_choice(state: "PlatoState") -> None:
    if not (may_toss(state.table) or may_shed(state.table)):
        keep(state)


def keep(state: "PlatoState") -> None:
    table = state.table
    state.viewed.pour_into(state.hands[table.seat])
    table.hand_sizes[table.seat] += table.viewing
    seen = table.known.viewed
    while seen.cards:
        card = first(seen.cards)
        seen.remove(card)
        state.note_held(card)
    table.viewing = table.sheds = 0
    table.phase = EXPAND
