# compiled
"""A turn's last phase: the discard, and with it maybe the end of the round."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from plaza.core.bits import only, rest
from plaza.games.plato3000.rules.table import EXPLORE, OVER, SCRAP_DISCARD, Table

if TYPE_CHECKING:
    from plaza.games.plato3000.rules.state import PlatoState


def discard(state: "PlatoState", card: i64) -> None:
    table = state.table
    state.put_down(card)
    table.discards[SCRAP_DISCARD].add(card)
    table.turns += 1
    if table.deck_ran_out or table.turns == table.settings.turn_limit or one_team_is_left(table):
        end_round(state)
    else:
        pass_turn(table)


def one_team_is_left(table: Table) -> bool:
    teams: i64 = 0
    for seat in range(table.settings.players):
        if table.hand_sizes[seat]:
            teams |= only(table.settings.team_of(seat))
    return not rest(teams)


def pass_turn(table: Table) -> None:
    """A seat with no cards sits out."""
    table.seat = table.settings.next_seat(table.seat)
    while table.hand_sizes[table.seat] == 0:
        table.seat = table.settings.next_seat(table.seat)
    table.phase = EXPLORE
    table.begun = table.theorised = table.traded = False


def end_round(state: "PlatoState") -> None:
    table = state.table
    standings = table.standings.after(table.societies, state.hands, table.turns)
    if standings.is_final():
        table.standings, table.phase = standings, OVER
    else:
        state.gather_cards(standings)
