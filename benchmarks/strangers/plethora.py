"""Three players of Plethora."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import plaza
from benchmarks.strangers import plethora_routes as routes
from benchmarks.strangers.plethora_dice import Dice
from benchmarks.strangers.plethora_nobility import Goods, score, shopping
from benchmarks.strangers.plethora_routes import Stop
from benchmarks.strangers.plethora_table import Bag, Commission, Table


@dataclass(frozen=True)
class Habits:
    commissions: int  # how many it runs at once
    gathers: int  # how many it goes out of its way for, before it starts buying
    silver: float  # the steps that it would give for a spare silver
    hoped_for: Goods  # what it expects to have left for bonuses
    patience: float  # how near to the best bargain a nobility card must come
    detour: int  # the steps out of its way that it goes to buy one


class Player:
    habits: ClassVar[Habits]

    def choose(self, view: plaza.View) -> str:
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else Turn(Table(view), self.habits, moves).decide()


class Courier(Player):
    """Runs one commission at a time by the shortest way, and turns its gold into set nobility at once."""

    habits = Habits(commissions=1, gathers=1, silver=0.3, hoped_for=Goods(0, 2, (0, 0, 0)), patience=0.7, detour=4)


class Planner(Player):
    """Gathers commissions that share sites, fills them in one tour, and saves for the best bargains."""

    habits = Habits(commissions=3, gathers=2, silver=0.45, hoped_for=Goods(0, 3, (1, 1, 1)), patience=0.8, detour=2)


class Collector(Player):
    """Goes out of its way for silver, likes commissions that pay it, and buys cards for their bonuses."""

    habits = Habits(commissions=2, gathers=1, silver=0.8, hoped_for=Goods(1, 8, (1, 1, 1)), patience=0.7, detour=3)


class Turn:
    """One decision."""

    def __init__(self, table: Table, habits: Habits, moves: list[str]) -> None:
        self.table, self.habits, self.moves = table, habits, moves
        self.late = table.cards_to_go <= 3
        self.working = self.workable()
        # Someone whose commissions all wait for gemstones takes another.
        self.room = min(table.box.constants["bags"] - len(table.bags), habits.commissions - len(self.working))

    def decide(self) -> str:
        match self.table.phase:
            case "buy":
                return next(
                    (move for bag in self.working if (move := f"bag {bag.number}") in self.moves), self.moves[-1]
                )
            case "rendezvous":
                return min(self.moves, key=lambda move: self.inconvenience(self.card(move).tile))
            case "commission":
                return max(self.moves, key=lambda move: self.earnings(self.card(move)))
            case "silver":
                return max(self.moves, key=lambda move: self.head_start(self.card(move).tile))
        return self.business() or self.shift() or self.travel()

    def legal(self, verb: str) -> list[str]:
        return [move for move in self.moves if move.startswith(verb)]

    def card(self, move: str) -> Commission:
        return self.table.box.commissions[move.split()[1]]

    def workable(self) -> list[Bag]:
        """The bags to fill now, fullest first: those that the stock and the purse can both finish."""
        table = self.table
        chosen: list[Bag] = []
        for bag in sorted(table.bags, key=lambda bag: sum(bag.lacks)):
            needs = [sum(counts) for counts in zip(bag.lacks, *(other.lacks for other in chosen), strict=True)]
            if all(need <= stock for need, stock in zip(needs, table.stock, strict=True)):
                bill = sum(map(table.box.cost, table.stock, needs))
                if not chosen or table.gold or bill <= table.silver + 4:
                    chosen.append(bag)
        return chosen

    @cached_property
    def tour(self) -> list[Stop]:
        return routes.tour(self.table, self.working)

    @cached_property
    def errands(self) -> list[Stop]:
        return routes.funded(self.table, self.tour)

    @cached_property
    def wanted(self) -> tuple[int, ...]:
        """The keeps that it would buy from now."""
        table = self.table
        if not table.gold:
            return ()
        hoped_for = Goods(0, table.silver, table.gems) if self.late else self.habits.hoped_for
        sells = any(stop.errand == "sell" for stop in self.errands) or (not self.tour and table.silver < 2)
        return shopping(table, hoped_for, self.habits.patience, reserve=int(sells and not self.late))

    def inconvenience(self, tile: str) -> int:
        """Of a rendezvous there."""
        table = self.table
        if self.room > 0:
            return table.steps[table.place][tile] + table.steps[tile][self.tour[0].place if self.tour else tile] // 2
        return table.steps[self.tour[-1].place if self.tour else table.place][tile]

    def earnings(self, card: Commission) -> float:
        """The pay for each step, with this commission added to those in hand."""
        table = self.table
        bags = [*self.working, Bag(0, card, card.gems)]
        scarce = sum(max(0, sum(bag.lacks[gem] for bag in bags) - stock) for gem, stock in enumerate(table.stock))
        route = routes.tour(table, bags)
        steps = routes.cost(table, route, routes.FOUND_SILVER if table.gold else 2.0) + 8 * scarce
        silver = sum(stop.silver for stop in route) * self.habits.silver
        finding_the_next = 2 if self.late else 6
        return (routes.GOLD * sum(bag.card.gold for bag in bags) + silver / 2) / (steps + finding_the_next)

    def head_start(self, tile: str) -> float:
        """How much better placed it is than its rivals to pick up silver there."""
        table = self.table
        mine = min(routes.detour(table, self.tour, index, tile) + index for index in range(len(self.tour) + 1))
        return 0.3 * min(table.steps[place][tile] for place in table.rivals_at) - mine

    def business(self) -> str | None:
        """What needs no die. Nobility comes before a rendezvous, which sends the noble away."""
        table = self.table
        over = table.cards_to_go <= 0
        if (deliveries := self.legal("deliver")) and (not over or table.place in table.nobles):
            return deliveries[0]
        if self.legal("ennoble") and self.wanted:
            return f"ennoble {self.wanted[-1] + 1}"
        if "sell" in self.moves and (
            self.sale_scores() or (not over and self.route[:1] and self.route[0].errand == "sell")
        ):
            return "sell"
        if over:
            return None
        if (commissions := self.legal("commission")) and self.room > 0:
            return commissions[0]
        if "rendezvous" in self.moves and self.wants_rendezvous():
            return "rendezvous"
        return None

    def sale_scores(self) -> bool:
        """Whether, near the end, a gold is worth more as silver for bonuses."""
        table = self.table
        if table.cards_to_go > 2:
            return False
        gained = min(table.box.constants["goldsmith_silver"], table.supply["silver"])
        after = Goods(table.gold - 1, min(table.silver_limit, table.silver + gained), table.gems)
        return score(table.owned, after) > score(table.owned, Goods(table.gold, table.silver, table.gems)) + 2

    def wants_rendezvous(self) -> bool:
        table = self.table
        if not table.fee or self.gathering():
            return len(table.rendezvous) < max(2, self.room)
        return not table.rendezvous and table.silver - table.fee + sum(min(0, stop.silver) for stop in self.tour) >= 0

    def gathering(self) -> bool:
        """Whether its next errand is to find a commission."""
        table = self.table
        if self.room <= 0 or not (table.rendezvous or table.silver >= table.fee):
            return False
        return not self.working or (len(table.bags) < self.habits.gathers and not any(table.gems) and not self.late)

    def shift(self) -> str | None:
        """Gemstones that finish one bag at the cost of an emptier one; or that bring it nearer, if all are stuck."""
        bags = {bag.number: bag for bag in self.table.bags}
        for move in reversed(self.legal("shift")):
            count, source, target = map(int, move.split()[2:])
            lacks = sum(bags[target].lacks)
            if lacks <= sum(bags[source].lacks) and (count == lacks or not self.working):
                return move
        return None

    @cached_property
    def route(self) -> list[Stop]:
        table = self.table
        if table.cards_to_go <= 0:
            return []
        here = table.steps[table.place]
        if self.gathering():
            route = [Stop(min(table.rendezvous or table.nobles, key=here.__getitem__), "visit")]
        else:
            route = self.errands
            if self.room > 0 and not self.late:
                route = self.calling(route, table.rendezvous, 1)
        if self.wanted:
            # The more there is to buy, and the fewer cards are left, the less it can wait.
            urgency = self.habits.detour + table.gold // 2 + 4 * self.late
            route = self.calling(route, table.nobles, urgency if route else len(here))
        return route

    def calling(self, route: list[Stop], places: list[str], detour: int) -> list[Stop]:
        """With a call at one of the places first, if it is no further than that out of the way."""
        table = self.table
        if not places or (route and route[0].place == table.place and route[0].silver + table.silver >= 0):
            return route
        place = min(places, key=lambda place: routes.detour(table, route, 0, place) + table.steps[table.place][place])
        return [Stop(place, "visit"), *route] if routes.detour(table, route, 0, place) <= detour else route

    def travel(self) -> str:
        table = self.table
        if not table.dice:
            return "end"
        short = routes.shortfall(table, self.tour) is not None
        return Dice(table, self.route, max(self.habits.silver, 1.2 * short)).best(self.moves)
