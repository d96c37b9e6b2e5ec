# compiled
"""What the bots work out about gemstones: their cost, which bag comes first, and when buying would jam the game."""

from mypy_extensions import i64

from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import GEM
from plaza.games.plethora.rules.goods import GEMSTONES, KINDS_OF_GEM, amount, covers, goods
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import Table


def cost_of(table: Table, gems: i64) -> i64:
    """At today's prices, with any that are sold out at the dearest."""
    cost: i64 = 0
    for gem in range(i64(KINDS_OF_GEM)):
        stock = amount(table.stock, gem)
        for bought in range(amount(gems, gem)):
            cost += table.settings.gem_prices[max(0, stock - bought - 1)]
    return cost


def affordable(table: Table, mat: Mat, gem: i64, wanted: i64) -> i64:
    stock, silver = amount(table.stock, gem), mat.silver
    for bought in range(min(wanted, stock)):
        silver -= table.settings.gem_prices[stock - bought - 1]
        if silver < 0:
            return bought
    return min(wanted, stock)


def urgency(table: Table, mat: Mat, bag: i64) -> i64:
    """Highest for a bag that the boards can fill, then for the one nearest to full, then for the richest."""
    lacks = mat.lacks[bag]
    can_fill: i64 = 1 if covers(table.stock, lacks) else 0
    return ((can_fill * 32 + 31 - amount(lacks, GEMSTONES)) * 32 + mat.cards.gold[mat.commissions[bag]]) * 4 + bag


def bag_for(table: Table, mat: Mat, gem: i64) -> i64:
    """The bag that should get the next of these gemstones, or NONE."""
    best: i64 = NONE
    for bag in range(table.settings.bags):
        if amount(mat.lacks[bag], gem) and (best == NONE or urgency(table, mat, bag) > urgency(table, mat, best)):
            best = bag
    return best


def would_jam(table: Table, mat: Mat, gem: i64) -> bool:
    """Whether buying one more could lock the last gemstones in bags that nobody can finish."""
    if amount(table.stock, gem) > table.settings.verbs.most_shifted:
        return False
    return not covers(table.stock, mat.lacks[bag_for(table, mat, gem)])


def best_shift(table: Table, mat: Mat, finishing: bool) -> i64:
    """A shift into a more urgent bag, or NONE. With `finishing`, only one that fills it."""
    if not table.dice.offer(GEM):
        return NONE
    bags = table.settings.bags
    best: i64 = NONE
    highest: i64 = 0
    for source in range(bags):
        held = mat.bagged(source)
        if not held or not mat.lacks[source]:
            continue
        for target in range(bags):
            lacks = mat.lacks[target]
            if not lacks or target == source:
                continue
            for gem in range(i64(KINDS_OF_GEM)):
                count = min(amount(held, gem), amount(lacks, gem))
                fills = lacks == goods(gem, count)
                if count and (fills or (not finishing and urgency(table, mat, target) > urgency(table, mat, source))):
                    merit = count + (32 + mat.cards.gold[mat.commissions[target]] if fills else i64(0))
                    if merit > highest:
                        best, highest = table.settings.verbs.shift.of_four(gem, count, source, target), merit
    return best
