"""The ways to walk to each place with the dice in hand, for a page on which one touch may spend several."""

import functools
from collections import Counter
from itertools import combinations

from plaza.core.text import capital, listed
from plaza.core.words import Json
from plaza.games.plethora.components.box import Box
from plaza.games.plethora.rules.dice import ALL
from plaza.games.plethora.rules.moves import DIE_NAMES
from plaza.games.plethora.rules.table import Table
from plaza.games.plethora.rules.walking import towards
from plaza.games.plethora.text.page_data import dice_of
from plaza.games.plethora.text.results import DIE_WORDS

Dice = tuple[str, ...]


def routes_of(box: Box, table: Table) -> dict[str, list[Json]]:
    """For each place in reach, every set of dice that gets there with none to spare, the fewest first."""
    walking = tuple(sorted(die["face"] for die in dice_of(table) if not die["used"] and die["face"] != "gem"))
    if not walking and table.dice.offer(ALL):  # any one walking die would do the same job
        walking = ("all",)
    here, stride = table.mat().place, table.settings.frame.stride_length
    routes: dict[str, list[Json]] = {}
    for goal, place in enumerate(box.places):
        for dice, label in _enough_for(walking, table.city.distance(here, goal), stride):
            if moves := _walk(box, table, goal, dice):
                routes.setdefault(place.id, []).append({"label": label, "dice": list(dice), "moves": moves})
    return routes


@functools.cache
def _enough_for(walking: Dice, distance: int, stride: int) -> list[tuple[Dice, str]]:
    """The sets of these dice that cover a distance with none to spare, each with its name."""
    enough: list[Dice] = []
    for count in range(len(walking)):
        for dice in dict.fromkeys(combinations(walking[::-1], count + 1)):
            covers = 0 < distance <= sum(stride if die == "stride" else 1 for die in dice)
            if covers and not any(Counter(fewer) < Counter(dice) for fewer in enough):
                enough.append(dice)
    return [(dice, capital(listed(DIE_WORDS[die] for die in dice))) for dice in enough]


def _walk(box: Box, table: Table, goal: int, dice: Dice) -> list[str] | None:
    place, moves = table.mat().place, []
    for die in dice:
        if place == goal:
            return None
        place = towards(table, place, DIE_NAMES.index(die), goal)
        moves.append(f"move {box.places[place].id} {die}")
    return moves if place == goal else None
