"""Plethora as a player sees it: the components, the city's distances, and one's own mat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import plaza

GEMS = ("pearl", "amber", "sapphire")


@dataclass(frozen=True, eq=False)
class Commission:
    tile: str
    gems: tuple[int, ...]
    gold: int
    silver: int


@dataclass(frozen=True, eq=False)
class Nobility:
    value: int
    bonus: int
    needs: tuple[tuple[str, int], ...]
    times: int


class Bag(NamedTuple):
    number: int
    card: Commission
    lacks: tuple[int, ...]


class Box:
    """The components and the printed numbers that one game uses."""

    def __init__(self, game: plaza.Game) -> None:
        edition: dict[str, list[dict[str, Any]]] = game.edition.as_dict()
        self.constants: dict[str, int] = {row["name"]: row["value"] for row in edition["constants"]}
        self.commissions = {
            row["id"]: Commission(row["tile"], tuple(row[gem] for gem in GEMS), row["gold"], row["silver"])
            for row in edition["commissions"]
        }
        self.nobility = {}
        for row in edition["nobility"]:
            needs = tuple((row[f"needs{n}"], row[f"count{n}"]) for n in ("", "_2", "_3") if row.get(f"needs{n}"))
            self.nobility[row["id"]] = Nobility(row["value"], row["bonus"], needs, row["times"])
        sites = {row["gem"]: row["id"] for row in edition["sites"]}
        self.sites: list[str] = [sites[gem] for gem in GEMS]
        self.keep_prices: list[int] = [row["price"] for row in edition["keeps"]]
        boards = range(1, self.constants[f"gem_boards_{game.players}"] + 1)
        spaces = (row[f"board_{board}"] for row in edition["gem_prices"] for board in boards)
        self.gem_prices: list[int] = sorted((price for price in spaces if price is not None), reverse=True)

    def cost(self, stock: int, count: int) -> int:
        """Of the cheapest `count` gemstones in a stock."""
        return sum(self.gem_prices[max(0, stock - count) : stock])


box_of = lru_cache(maxsize=16)(Box)


@lru_cache(maxsize=16)
def distances(city: tuple[tuple[str, int, int], ...]) -> dict[str, dict[str, int]]:
    """The steps between each two places."""
    at = {(q, r): place for place, q, r in city}
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
    beside = {place: [at[q + x, r + y] for x, y in sides if (q + x, r + y) in at] for place, q, r in city}
    steps = {}
    for start in beside:
        steps[start] = found = {start: 0}
        queue = [start]
        for place in queue:
            for other in beside[place]:
                if other not in found:
                    found[other] = found[place] + 1
                    queue.append(other)
    return steps


class Table:
    """One seat's position."""

    def __init__(self, view: plaza.View) -> None:
        seen = view.as_dict()
        self.view = view
        self.box = box = box_of(view.game)
        self.steps = distances(tuple((place, q, r) for place, (q, r) in seen["city"].items()))
        self.phase: str = seen["phase"]
        self.seat: int = seen["seat"]
        self.dice: tuple[str, ...] = tuple(die["face"] for die in seen["dice"] if not die["used"])
        self.nobles: list[str] = seen["nobles"]
        self.silver_on: dict[str, int] = seen["silver_on"]
        self.stock: list[int] = [seen["stock"][gem] for gem in GEMS]
        self.limits: list[int] = [seen["limits"][gem] for gem in GEMS]
        self.keeps = tuple(box.nobility[name] if name else None for name in seen["keeps"])
        self.cards_to_go: int = seen["cards_to_go"]
        self.supply: dict[str, int] = seen["supply"]
        self.gold: int = seen["tallies"][self.seat]["gold"]
        self.silver: int = seen["tallies"][self.seat]["silver"]
        self.silver_limit = box.constants["silver_limit"]
        self.rivals_at: list[str] = [mat["place"] for seat, mat in enumerate(seen["mats"]) if seat != self.seat]
        mat = seen["mats"][self.seat]
        self.place: str = mat["place"]
        self.rendezvous = [box.commissions[name].tile for name in mat["rendezvous"] if name]
        self.owned = tuple(box.nobility[name] for name in mat["nobility"])
        self.bags = [
            Bag(number, box.commissions[bag["card"]], tuple(bag["lacks"][gem] for gem in GEMS))
            for number, bag in enumerate(mat["bags"], 1)
            if bag
        ]
        self.gems = tuple(sum(bag["has"][gem] for bag in mat["bags"] if bag) for gem in GEMS)
        self.fee = box.constants["rendezvous_fee"] * len(self.bags)

    def best_rival(self) -> int:
        """The highest other score. Each nobility card was face up when it was bought."""
        tallies = self.view.sample(0).tallies()
        return max(tally["nobility"] for seat, tally in enumerate(tallies) if seat != self.seat)
