# compiled
"""Who wins a round, and who wins the game."""

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.seats import NOBODY
from plaza.games.plague.rules.table import OVER, Table


def round_winners(table: Table) -> i64:
    return leaders(table.piles.totals())


def leaders(totals: vec[i64]) -> i64:
    """Every seat that is tied for the most VP."""
    most = totals[0]
    for vp in totals:
        most = max(most, vp)
    winners: i64 = 0
    for seat in range(i64(len(totals))):
        winners |= i64(totals[seat] == most) * only(seat)
    return winners


def end_round(table: Table) -> None:
    totals = table.piles.totals()
    winners = leaders(totals)
    for seat in range(table.settings.players):
        table.total_vp[seat] += totals[seat]
        table.rounds_won[seat] += i64(has(winners, seat))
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
