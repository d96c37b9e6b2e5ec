"""Plethora's components as people name them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from plaza.core.edition import Edition, Row
from plaza.core.text import counted, listed
from plaza.games.plethora.components.board_file import column_of
from plaza.games.plethora.components.checks import gem_prices, place_name
from plaza.games.plethora.components.hexes import CENTRE, Point
from plaza.games.plethora.components.tables import DIE_COLUMNS, EMBLEMS, GOODS, NEED_COLUMNS
from plaza.games.plethora.rules.goods import AMBER, PEARL, SAPPHIRE, amount, goods
from plaza.games.plethora.rules.moves import GEMS

Counts = Mapping[str, int]  # from names in GOODS


def bundle_of(counts: Counts) -> int:
    return sum(goods(GOODS.index(kind), count) for kind, count in counts.items())


def gems_in(bundle: int) -> dict[str, int]:
    return {"pearl": amount(bundle, PEARL), "amber": amount(bundle, AMBER), "sapphire": amount(bundle, SAPPHIRE)}


def quantity(kind: str, count: int) -> str:
    """'2 pearls', '2 amber', 'any 3 gemstones'."""
    if kind == "any":
        return f"any {counted(count, 'gemstone')}"
    return counted(count, kind) if kind in ("pearl", "sapphire") else f"{count} {kind}"


def quantities(counts: Counts) -> str:
    return listed(quantity(kind, count) for kind, count in counts.items() if count) or "nothing"


@dataclass(frozen=True)
class Place:
    id: str
    name: str
    emblem: str | None
    gem: str | None = None


@dataclass(frozen=True)
class Commission:
    id: str
    tile: Place
    needs: Counts
    gold: int
    silver: int
    limits: Counts

    @property
    def terms(self) -> str:
        """'1 pearl and 2 amber for 3 gold and 2 silver'."""
        return f"{quantities(self.needs)} for {quantities({'gold': self.gold, 'silver': self.silver})}"

    @property
    def name(self) -> str:
        return f"{self.tile.name} commission ({self.terms})"


@dataclass(frozen=True)
class NobilityCard:
    id: str
    value: int
    bonus: int
    lot: Counts
    times: int

    @property
    def terms(self) -> str:
        """'+1 for 1 amber, up to 3 times'."""
        if not (self.bonus and self.times):
            return "no bonus"
        often = {1: "once", 2: "up to twice"}.get(self.times, f"up to {self.times} times")
        return f"+{self.bonus} for {quantities(self.lot)}, {often}"

    @property
    def name(self) -> str:
        return f"nobility {self.value} ({self.terms})"


class Box:
    """One game's components, in the order of the engine's numbers."""

    def __init__(self, edition: Edition, players: int) -> None:
        sites = sorted(edition["sites"], key=lambda row: GEMS.index(row["gem"]))
        self.places = (
            Place("goldsmith", "Goldsmith", "goldsmith"),
            *map(_tile, edition["tiles"]),
            *(Place(row["id"], place_name(row), row["gem"], row["gem"]) for row in sites),
        )
        self.spots: list[Point] = [CENTRE, *((row["q"], row["r"]) for row in (*edition["spots"], *sites))]
        by_id = {place.id: place for place in self.places}
        self.commissions = tuple(_commission(row, by_id[row["tile"]]) for row in edition["commissions"])
        self.nobility = tuple(map(_nobility_card, edition["nobility"]))
        self.dice: list[list[str]] = [column_of(edition["dice"], die) for die in DIE_COLUMNS]
        self.gem_prices = gem_prices(edition, players)
        self.keep_prices: list[int] = column_of(edition["keeps"], "price")
        self.constants: dict[str, int] = {row["name"]: row["value"] for row in edition["constants"]}

    def site_of(self, gem: str) -> Place:
        return next(place for place in self.places if place.gem == gem)


def _tile(row: Row) -> Place:
    name = place_name(row)
    return Place(row["id"], name, row["emblem"] or (name.lower() if name.lower() in EMBLEMS else None))


def _commission(row: Row, tile: Place) -> Commission:
    needs, limits = ({gem: row[prefix + gem] for gem in GEMS} for prefix in ("", "limit_"))
    return Commission(row["id"], tile, needs, row["gold"], row["silver"], limits)


def _nobility_card(row: Row) -> NobilityCard:
    lot: Counter[str] = Counter()
    for needs, count in NEED_COLUMNS:
        if row[needs]:
            lot.update(dict.fromkeys(GEMS if row[needs] == "each" else [row[needs]], row[count]))
    return NobilityCard(row["id"], row["value"], row["bonus"], dict(lot), row["times"])
