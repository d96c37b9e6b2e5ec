# compiled
"""Which moves each phase allows, and which rule each move follows. All of it comes from the public table."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.verbs import Move
from plaza.games.plethora.rules import chance, commissions, drawing, gemstones, nobility, silver, walking
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import ACT, BUY, KEEP_RENDEZVOUS, OVER, ROLL, Table


def list_legal(table: Table, buffer: Actions) -> None:
    """Nothing interrupts a purchase, or a choice among drawn cards."""
    mat = table.mat()
    if table.phase == ACT:
        if table.dice.left:
            list_dice_actions(table, mat, buffer)
        list_place_actions(table, mat, buffer)
        buffer.add(table.settings.verbs.end.action)
    elif table.phase == BUY:
        gemstones.list_bags(table, mat, buffer)
    elif table.phase > ROLL:
        commissions.list_drawn(table, buffer)
    else:
        chance.list_chances(table, buffer)


def list_dice_actions(table: Table, mat: Mat, buffer: Actions) -> None:
    walking.list_walks(table, mat, buffer)
    gemstones.list_purchases(table, mat, buffer)
    gemstones.list_shifts(table, mat, buffer)
    silver.list_collections(table, mat, buffer)
    silver.list_forfeits(table, mat, buffer)


def list_place_actions(table: Table, mat: Mat, buffer: Actions) -> None:
    """They need no die, and may be taken any number of times."""
    verbs, with_noble = table.settings.verbs, table.has_noble(mat.place)
    if with_noble and commissions.can_take_rendezvous(table, mat):
        buffer.add(verbs.rendezvous.action)
    commissions.list_meetings(table, mat, buffer)
    commissions.list_deliveries(table, mat, buffer)
    if silver.can_sell_gold(table, mat):
        buffer.add(verbs.sell.action)
    if with_noble:
        nobility.list_keeps(table, mat, buffer)


def make_chance(table: Table, move: Move) -> None:
    verb, verbs = move.verb, table.settings.verbs
    if verb is verbs.roll:
        chance.roll(table, move.first)
    elif verb is verbs.top:
        drawing.turn_up(table, move.first)
    elif verb is verbs.tile:
        chance.lay_tile(table, move.first)
    else:
        chance.lay_nobility(table, move.first)


def make(table: Table, move: Move, top: i64) -> None:
    """A seat's move. `top` is the card that it draws first, if it draws."""
    verb, verbs, mat = move.verb, table.settings.verbs, table.mat()
    if verb is verbs.move:
        walking.walk(table, mat, move.first, move.second)
    elif verb is verbs.end:
        end_turn(table)
    elif verb is verbs.buy:
        gemstones.open_purchase(table, move.first)
    elif verb is verbs.bag:
        gemstones.buy_for(table, mat, move.first)
    elif verb is verbs.done:
        gemstones.close_purchase(table)
    elif verb is verbs.shift:
        gemstones.shift(table, mat, move.first, move.second, move.third, move.fourth)
    elif verb is verbs.collect:
        silver.collect(table, mat, move.first)
    elif verb is verbs.forfeit:
        silver.forfeit(table, mat, move.first)
    elif verb is verbs.sell:
        silver.sell_gold(table, mat)
    elif verb is verbs.rendezvous:
        commissions.ask_for_rendezvous(table, mat, top)
    elif verb is verbs.commission:
        commissions.meet(table, mat, move.first, top)
    elif verb is verbs.keep and table.phase == KEEP_RENDEZVOUS:
        commissions.keep_rendezvous(table, mat, move.first)
    elif verb is verbs.keep:
        commissions.keep_commission(table, mat, move.first)
    elif verb is verbs.silver:
        commissions.place_silver(table, move.first)
    elif verb is verbs.deliver:
        commissions.deliver(table, mat, move.first)
    else:
        nobility.ennoble(table, mat, move.first)


def end_turn(table: Table) -> None:
    """Unused dice are lost. The game ends with the turn that leaves the last nobility cards."""
    table.dice.gather()
    last = table.is_last_turn()
    table.turn += 1
    if last:
        table.phase = OVER
    else:
        table.seat = i64(0) if table.seat + 1 == table.settings.players else table.seat + 1
        table.phase = ROLL
