# compiled
"""Moving the pawn: one space with an arrow, a figure or all three dice, and up to a stride with a double arrow."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.games.plethora.rules.dice import ALL, GEM, STRIDE
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import Table


def reach(table: Table, start: i64, die: i64) -> i64:
    return table.city.within_stride[start] if die == STRIDE else table.city.within_step[start]


def towards(table: Table, start: i64, die: i64, goal: i64) -> i64:
    """The first of the places in reach that are nearest to the goal."""
    places = reach(table, start, die)
    nearest = first(places)
    while places:
        if table.city.distance(first(places), goal) < table.city.distance(nearest, goal):
            nearest = first(places)
        places = rest(places)
    return nearest


def list_walks(table: Table, mat: Mat, buffer: Actions) -> None:
    for die in range(i64(ALL + 1)):
        if die != GEM and table.dice.offer(die):
            table.settings.verbs.move.add_each_after(buffer, die, reach(table, mat.place, die))


def walk(table: Table, mat: Mat, die: i64, place: i64) -> None:
    table.dice.spend(die)
    mat.place = place
