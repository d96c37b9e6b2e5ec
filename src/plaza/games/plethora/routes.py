"""The ways to walk to each place with the dice in hand, for a page on which one touch may spend several."""

from collections import Counter
from itertools import combinations

from plaza.core.bits import members_of
from plaza.core.text import capital, listed
from plaza.core.words import Json
from plaza.games.plethora.components import Box
from plaza.games.plethora.dice import ALL
from plaza.games.plethora.legal import reach
from plaza.games.plethora.moves import DIE_NAMES
from plaza.games.plethora.position import dice_of
from plaza.games.plethora.results import DIE_WORDS
from plaza.games.plethora.table import Table


def routes_of(box: Box, table: Table) -> dict[str, list[Json]]:
    """For each place in reach, every set of dice that gets there with none to spare, the fewest first."""
    walking = sorted(die["face"] for die in dice_of(table) if not die["used"] and die["face"] != "gem")
    sets = [dice for count in range(len(walking)) for dice in dict.fromkeys(combinations(walking[::-1], count + 1))]
    if not sets and table.dice.offer(ALL):  # any one walking die would do the same job
        sets = [("all",)]
    routes: dict[str, list[Json]] = {}
    for number, place in enumerate(box.places):
        for dice in sets:
            known = routes.get(place.id, [])
            if not any(Counter(route["dice"]) < Counter(dice) for route in known) and (
                moves := _walk(box, table, number, dice)
            ):
                label = capital(listed(DIE_WORDS[die] for die in dice))
                routes[place.id] = [*known, {"label": label, "dice": list(dice), "moves": moves}]
    return routes


def _walk(box: Box, table: Table, goal: int, dice: tuple[str, ...]) -> list[str] | None:
    place, moves = table.mat().place, []
    for die in dice:
        if place == goal:
            return None
        place = min(members_of(reach(table, place, DIE_NAMES.index(die))), key=lambda p: table.city.distance(p, goal))
        moves.append(f"move {box.places[place].id} {die}")
    return moves if place == goal else None
