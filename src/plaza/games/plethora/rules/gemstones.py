# compiled
"""Buying gemstones at their sites, and shifting them between bags."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import GEM
from plaza.games.plethora.rules.goods import KINDS_OF_GEM, amount, goods
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import ACT, BUY, Table


def can_buy(table: Table, mat: Mat, gem: i64) -> bool:
    """A bag needs one, the boards have one, the top card allows one more, and the player can pay."""
    return (
        amount(mat.lacking(), gem) > 0
        and amount(table.stock, gem) > 0
        and amount(table.pile.back, gem) > table.bought
        and table.price(gem) <= mat.silver
    )


def list_purchases(table: Table, mat: Mat, buffer: Actions) -> None:
    """With a gemstone die, a figure or all three dice."""
    gem = table.gem_sold_at(mat.place)
    if gem != NONE and can_buy(table, mat, gem):
        table.settings.verbs.buy.add_each(buffer, table.dice.offered_from(GEM))


def open_purchase(table: Table, die: i64) -> None:
    table.dice.spend(die)
    table.phase = BUY


def list_bags(table: Table, mat: Mat, buffer: Actions) -> None:
    """A purchase takes at least one gemstone."""
    verbs = table.settings.verbs
    for bag in range(table.settings.bags):
        if amount(mat.lacks[bag], table.gem_sold_at(mat.place)):
            buffer.add(verbs.bag.of(bag))
    if table.bought:
        buffer.add(verbs.done.action)


def buy_for(table: Table, mat: Mat, bag: i64) -> None:
    gem = table.gem_sold_at(mat.place)
    table.pay(mat, table.price(gem))
    table.stock -= goods(gem, 1)
    mat.lacks[bag] -= goods(gem, 1)
    table.bought += 1
    if not can_buy(table, mat, gem):
        close_purchase(table)


def close_purchase(table: Table) -> None:
    table.phase, table.bought = ACT, 0


def list_shifts(table: Table, mat: Mat, buffer: Actions) -> None:
    """With a gemstone die, anywhere. No bag ever holds more than its commission asks."""
    if not table.dice.offer(GEM):
        return
    for source in range(table.settings.bags):
        held = mat.bagged(source)
        for target in range(table.settings.bags):
            if held and mat.lacks[target] and target != source:
                for gem in range(i64(KINDS_OF_GEM)):
                    for count in range(1, min(amount(held, gem), amount(mat.lacks[target], gem)) + 1):
                        buffer.add_in_order(table.settings.verbs.shift.of_four(gem, count, source, target))


def shift(table: Table, mat: Mat, gem: i64, count: i64, source: i64, target: i64) -> None:
    table.dice.spend(GEM)
    mat.lacks[source] += goods(gem, count)
    mat.lacks[target] -= goods(gem, count)
