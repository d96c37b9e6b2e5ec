# compiled
"""Who wins a round, and who wins the game."""

from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.seats import NOBODY
from plaza.games.plague.rules.table import OVER, Table


def round_winners(table: Table) -> i64:
    """Every seat that is tied for the most VP."""
    most = table.piles.total(0)
    winners: i64 = 1
    for seat in range(1, table.settings.players):
        vp = table.piles.total(seat)
        if vp > most:
            most, winners = vp, 0
        if vp == most:
            winners |= only(seat)
    return winners


def end_round(table: Table) -> None:
    winners = round_winners(table)
    for seat in range(table.settings.players):
        table.total_vp[seat] += table.piles.total(seat)
        if has(winners, seat):
            table.rounds_won[seat] += 1
    if table.settings.rounds_to_win in table.rounds_won:
        table.phase, table.mover = OVER, NOBODY
    else:
        table.gather_cards()


def game_winners(table: Table) -> i64:
    """Of the seats with enough rounds, those with the most VP over the game."""
    winners: i64 = 0
    most: i64 = 0
    for seat in range(table.settings.players):
        if table.rounds_won[seat] == table.settings.rounds_to_win:
            if not winners or table.total_vp[seat] > most:
                most, winners = table.total_vp[seat], 0
            if table.total_vp[seat] == most:
                winners |= only(seat)
    return winners


def tallies_of(table: Table) -> list[dict[str, int]]:
    return [
        {"rounds": table.rounds_won[seat], "vp": table.piles.total(seat), "total_vp": table.total_vp[seat]}
        for seat in range(table.settings.players)
    ]
