# compiled
"""From a noble to a rendezvous, from there to a commission, and on to its delivery. `top` is the first card drawn."""

from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.drawing import leave_silver, start_draw
from plaza.games.plethora.rules.mat import Mat, occupied, position_in
from plaza.games.plethora.rules.table import ACT, KEEP_COMMISSION, KEEP_RENDEZVOUS, PLACE_SILVER, Table

# Receiving a rendezvous.


def rendezvous_fee(table: Table, mat: Mat) -> i64:
    return occupied(mat.commissions) * table.settings.rendezvous_fee


def can_take_rendezvous(table: Table, mat: Mat) -> bool:
    """From a noble, once the pawn is with one."""
    return position_in(mat.rendezvous, NONE) != NONE and rendezvous_fee(table, mat) <= mat.silver


def ask_for_rendezvous(table: Table, mat: Mat, top: i64) -> None:
    table.pay(mat, rendezvous_fee(table, mat))
    start_draw(table, top, table.settings.rendezvous_draw, KEEP_RENDEZVOUS)


def keep_rendezvous(table: Table, mat: Mat, card: i64) -> None:
    """The noble goes to the other card's tile."""
    take_from_drawn(table, card)
    mat.rendezvous[position_in(mat.rendezvous, NONE)] = card
    table.nobles[position_in(table.nobles, mat.place)] = table.settings.commissions.tile[table.drawn[0]]
    discard_drawn(table)


# Receiving a commission.


def list_meetings(table: Table, mat: Mat, buffer: Actions) -> None:
    """At the tile of a rendezvous, with a free bag."""
    for card in mat.rendezvous:
        if card != NONE and mat.cards.tile[card] == mat.place and position_in(mat.commissions, NONE) != NONE:
            buffer.add_in_order(table.settings.verbs.commission.of(card))


def meet(table: Table, mat: Mat, card: i64, top: i64) -> None:
    mat.rendezvous[position_in(mat.rendezvous, card)] = NONE
    table.pile.discard(card)
    start_draw(table, top, table.settings.commission_draw, KEEP_COMMISSION)


def keep_commission(table: Table, mat: Mat, card: i64) -> None:
    take_from_drawn(table, card)
    bag = position_in(mat.commissions, NONE)
    mat.commissions[bag], mat.lacks[bag] = card, mat.cards.needs[card]
    table.phase = PLACE_SILVER


def place_silver(table: Table, card: i64) -> None:
    leave_silver(table, card, table.settings.commission_silver)
    discard_drawn(table)


# Finishing a commission.


def list_deliveries(table: Table, mat: Mat, buffer: Actions) -> None:
    for bag in range(table.settings.bags):
        if mat.can_deliver(bag):
            buffer.add(table.settings.verbs.deliver.of(bag))


def deliver(table: Table, mat: Mat, bag: i64) -> None:
    """The gemstones go back on the boards, and the supplies pay as much of the reward as they can."""
    cards, card = mat.cards, mat.commissions[bag]
    mat.commissions[bag] = NONE
    table.pile.discard(card)
    table.stock += cards.needs[card]
    table.pay_gold(mat, -min(cards.gold[card], table.gold))
    table.reward(mat, cards.silver[card])


# The cards that await a decision.


def list_drawn(table: Table, buffer: Actions) -> None:
    verbs = table.settings.verbs
    verb = verbs.silver if table.phase == PLACE_SILVER else verbs.keep
    for card in table.drawn:
        buffer.add_in_order(verb.of(card))


def take_from_drawn(table: Table, card: i64) -> None:
    others = vec[i64]()
    for other in table.drawn:
        if other != card:
            others = append(others, other)
    table.drawn = others


def discard_drawn(table: Table) -> None:
    for card in table.drawn:
        table.pile.discard(card)
    table.drawn = vec[i64]()
    table.phase = ACT
