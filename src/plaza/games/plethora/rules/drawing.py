# compiled
"""Drawing commission cards. Each draw takes the top card, and chance then names the next."""

from librt.vecs import append
from mypy_extensions import i64

from plaza.games.plethora.rules.table import DRAW, ROLL, Table


def start_draw(table: Table, top: i64, count: i64, decision: i64) -> None:
    table.phase, table.to_draw, table.after_draw = DRAW, count, decision
    draw(table, top)


def turn_up(table: Table, card: i64) -> None:
    """The card that now tops the pile. If it stays there, its back sets the purchase limits."""
    table.pile.tops += 1
    if table.to_draw:
        draw(table, card)
    else:
        table.pile.back = table.settings.commissions.back[card]
        table.phase = table.after_draw


def draw(table: Table, card: i64) -> None:
    """When the pile runs out, the discards become the pile."""
    table.pile.take(card)
    table.to_draw -= 1
    if table.after_draw == ROLL:
        use_in_set_up(table, card)
    else:
        table.drawn = append(table.drawn, card)
    if table.pile.size == 0:
        table.pile.refill()


def use_in_set_up(table: Table, card: i64) -> None:
    """The first cards place the nobles, and the rest silver."""
    if len(table.nobles) < table.settings.nobles:
        table.nobles = append(table.nobles, table.settings.commissions.tile[card])
    else:
        leave_silver(table, card, table.settings.setup_silver)
    table.pile.discard(card)


def leave_silver(table: Table, card: i64, silver: i64) -> None:
    """On the card's tile, as far as the supply goes."""
    silver = min(silver, table.silver)
    table.silver -= silver
    table.lying[table.settings.commissions.tile[card]] += silver
