# compiled
"""What the expert considers doing where it stands: the legal moves but for walks, ending, and plain waste."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, only, rest
from plaza.games.plethora.bot.errands import Planner
from plaza.games.plethora.bot.prospects import bonus_of
from plaza.games.plethora.bot.shopping import best_shift, would_jam
from plaza.games.plethora.rules import commissions, gemstones, silver
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import ACT, BUY, Table
from plaza.games.plethora.rules.turn import list_legal


def list_deeds(table: Table, planner: Planner, just_walked: bool, buffer: Actions) -> None:
    """After a walk, it leaves out what could as well have been done before."""
    mat, verbs = table.mat(), table.settings.verbs
    gem = table.gem_sold_at(mat.place)
    buffer.clear()
    if table.phase == BUY and table.bought and would_jam(table, mat, gem):
        buffer.add(verbs.done.action)
        return
    if table.phase != ACT:
        list_legal(table, buffer)
        return
    commissions.list_deliveries(table, mat, buffer)
    commissions.list_meetings(table, mat, buffer)
    if table.dice.left:
        if gem != NONE and gemstones.can_buy(table, mat, gem) and not would_jam(table, mat, gem):
            gemstones.list_purchases(table, mat, buffer)
        silver.list_collections(table, mat, buffer)
        if not just_walked:
            silver.list_forfeits(table, mat, buffer)
            add(buffer, best_shift(table, mat, False))
    if silver.can_sell_gold(table, mat):
        buffer.add(verbs.sell.action)
    if table.has_noble(mat.place):
        list_titles(table, mat, planner, buffer)
        if commissions.can_take_rendezvous(table, mat):
            buffer.add(verbs.rendezvous.action)


def list_titles(table: Table, mat: Mat, planner: Planner, buffer: Actions) -> None:
    """At each price, the best nobility card for the usual last purse, and the best for this one."""
    settings, keeps, purse = table.settings, table.for_sale, mat.purse()
    cards, prices = settings.nobility, settings.keep_prices
    while keeps:
        price, others = prices[first(keeps)], keeps
        usual = present = most_usual = most_present = i64(NONE)
        while others:
            keep = first(others)
            others = rest(others)
            if prices[keep] == price:
                keeps &= ~only(keep)
                card = table.city.keeps[keep]
                if cards.value[card] + planner.bonus[card] > most_usual:
                    usual, most_usual = keep, cards.value[card] + planner.bonus[card]
                if cards.value[card] + bonus_of(cards, only(card), purse) > most_present:
                    present, most_present = keep, cards.value[card] + bonus_of(cards, only(card), purse)
        if price <= mat.gold:
            add(buffer, settings.verbs.ennoble.of(usual))
            add(buffer, settings.verbs.ennoble.of(present))


def add(buffer: Actions, action: i64) -> None:
    if action != NONE and not buffer.holds(action):
        buffer.add(action)
