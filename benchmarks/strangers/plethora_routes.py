"""A Plethora player's errands, put in order. Costs are in steps, of which a turn gives about three."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from benchmarks.strangers.plethora_table import Bag, Table

DIE = 1.5  # a purchase or a collection, with the wait for its face
GOLD = 3.5  # what it takes to earn one
FOUND_SILVER = 1.3  # a missing silver, if there is time to look for it
FORFEITED_SILVER = 3.0  # and if dice must be given up for it


class Stop(NamedTuple):
    place: str
    errand: str  # buy, deliver, collect, sell or visit
    silver: int = 0  # gained there, or if negative spent
    dice: int = 0


def cost(table: Table, route: Iterable[Stop], missing_silver: float) -> float:
    place, silver, total = table.place, table.silver, 0.0
    for stop in route:
        total += table.steps[place][stop.place] + DIE * stop.dice + (GOLD if stop.errand == "sell" else 0)
        place, silver = stop.place, min(table.silver_limit, silver + stop.silver)
        if silver < 0:
            total, silver = total - silver * missing_silver, 0
    return total


def shortfall(table: Table, route: Sequence[Stop]) -> int | None:
    """The index of the first stop that cannot be paid for."""
    silver = table.silver
    for index, stop in enumerate(route):
        silver = min(table.silver_limit, silver + stop.silver)
        if silver < 0:
            return index
    return None


def tour(table: Table, bags: Sequence[Bag]) -> list[Stop]:
    """The sites in their best order, with each delivery where it is least out of the way."""
    purchases = {}
    for gem, site in enumerate(table.box.sites):
        if count := sum(bag.lacks[gem] for bag in bags):
            dice = -(-count // max(1, table.limits[gem]))
            purchases[gem] = Stop(site, "buy", -table.box.cost(table.stock[gem], count), dice)

    def with_deliveries(order: tuple[int, ...]) -> list[Stop]:
        route = [purchases[gem] for gem in order]
        for bag in bags:
            ready = max((route.index(purchases[gem]) + 1 for gem in order if bag.lacks[gem]), default=0)
            delivery = Stop(bag.card.tile, "deliver", bag.card.silver)
            # Gold in hand is worth more than gold to come.
            index = min(
                range(ready, len(route) + 1), key=lambda index: detour(table, route, index, delivery.place) + index
            )
            route.insert(index, delivery)
        return route

    return min(map(with_deliveries, permutations(purchases)), key=lambda route: cost(table, route, FOUND_SILVER))


def detour(table: Table, route: Sequence[Stop], index: int, place: str) -> int:
    """The extra steps of calling at a place before that stop."""
    start = table.steps[route[index - 1].place if index else table.place]
    if index == len(route):
        return start[place]
    return start[place] + table.steps[place][route[index].place] - start[route[index].place]


def funded(table: Table, route: list[Stop]) -> list[Stop]:
    """With a call for silver, if the route needs one and that beats forfeiting dice."""
    short = shortfall(table, route)
    if short is None:
        return route

    def choices() -> Iterator[list[Stop]]:
        yield route
        sources = [Stop(tile, "collect", silver, 1) for tile, silver in table.silver_on.items()]
        sale = Stop("goldsmith", "sell", min(table.box.constants["goldsmith_silver"], table.supply["silver"]))
        for index in range(table.silver == table.silver_limit, short + 1):
            has_gold = table.gold or any(stop.errand == "deliver" for stop in route[:index])
            for source in [*sources, sale] if has_gold and sale.silver else sources:
                yield [*route[:index], source, *route[index:]]

    # With an empty supply a forfeit gives nothing.
    missing_silver = FORFEITED_SILVER if table.supply["silver"] else 10 * FORFEITED_SILVER
    return min(choices(), key=lambda choice: cost(table, choice, missing_silver))
