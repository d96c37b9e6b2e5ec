# compiled
"""Buying the nobility cards from their keeps."""

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import has, only
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import Table


def list_keeps(table: Table, mat: Mat, buffer: Actions) -> None:
    """From a noble, once the pawn is with one."""
    settings = table.settings
    for keep in range(i64(len(settings.keep_prices))):
        if has(table.for_sale, keep) and settings.keep_prices[keep] <= mat.gold:
            buffer.add(settings.verbs.ennoble.of(keep))


def ennoble(table: Table, mat: Mat, keep: i64) -> None:
    table.pay_gold(mat, table.settings.keep_prices[keep])
    table.for_sale &= ~only(keep)
    mat.nobility |= only(table.city.keeps[keep])
