# compiled
"""The ways to get silver between deliveries. Each is legal only if it gains some."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.dice import FIGURE
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import Table


def list_collections(table: Table, mat: Mat, buffer: Actions) -> None:
    """With a figure or all three dice."""
    if table.collectable(mat, mat.place):
        table.settings.verbs.collect.add_each(buffer, table.dice.offered_from(FIGURE))


def collect(table: Table, mat: Mat, die: i64) -> None:
    table.dice.spend(die)
    silver = table.collectable(mat, mat.place)
    table.lying[mat.place] -= silver
    mat.silver += silver


def list_forfeits(table: Table, mat: Mat, buffer: Actions) -> None:
    verbs = table.settings.verbs
    if table.dice.left > 1 and table.payable(mat, table.settings.forfeit_silver):
        for pair in range(i64(len(verbs.first_of_pair))):
            if table.dice.offer_pair(verbs.first_of_pair[pair], verbs.second_of_pair[pair]):
                buffer.add(verbs.forfeit.of(pair))


def forfeit(table: Table, mat: Mat, pair: i64) -> None:
    table.dice.spend(table.settings.verbs.first_of_pair[pair])
    table.dice.spend(table.settings.verbs.second_of_pair[pair])
    table.reward(mat, table.settings.forfeit_silver)


def can_sell_gold(table: Table, mat: Mat) -> bool:
    return mat.place == GOLDSMITH and mat.gold > 0 and table.payable(mat, table.settings.goldsmith_silver) > 0


def sell_gold(table: Table, mat: Mat) -> None:
    table.pay_gold(mat, 1)
    table.reward(mat, table.settings.goldsmith_silver)
