"""New tables, and rematches."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.history import action_in, mover_in
from plaza.core.options import Count
from plaza.core.state import State
from plaza.core.text import counted
from plaza.editions.reading import default_edition
from plaza.games import schema_of, set_up
from plaza.tables.stored import HUMAN, Colour, Event, Header, Seat, Settings, Setup
from plaza.tables.table import Table
from plaza.tables.tokens import new_id

COLOURS: tuple[Colour, ...] = get_args(Colour)
AWAY_SECONDS = 300


def game_for_table(
    name: str, players: int | None, options: Mapping[str, Any], edition: Mapping[str, Any] | None
) -> Game:
    game = set_up(name, players, options, edition)
    check_table_options(game)
    return game


def check_table_options(game: Game) -> None:
    for option in game.offered_options:
        if isinstance(option, Count) and int(game.options[option.name]) > option.most_at_table:
            raise OptionError(f"At a table, {option.name} may be at most {option.most_at_table:,}.")


def empty_seats(kinds: Sequence[str]) -> list[Seat]:
    return [Seat(kind, colour) for kind, colour in zip(kinds, COLOURS, strict=False)]


def usual_settings(game: Game, seats: Sequence[Seat]) -> Settings:
    """Partners could tell each other their cards, and hints are for those who play alone unless all know of them."""
    people = sum(seat.kind == HUMAN for seat in seats)
    return Settings(chat=len(game.teams) == game.players, hints=people <= 1, away_seconds=AWAY_SECONDS)


def unnamed_edition(game: Game) -> str | None:
    """What to call an edition that came with no name. None for the default one."""
    is_default = game.edition == default_edition(schema_of(game.name))
    return None if is_default else f"Custom edition {game.edition.digest[:6]}"


def new_table(
    game: Game,
    seats: Sequence[Seat],
    settings: Settings,
    host_key: str,
    now: float,
    edition_name: str | None = None,
    start: State | None = None,
    waits_for_host: bool = False,
    club: str | None = None,
) -> Table:
    """A table that goes on from `start`. It is dealt at once, unless a seat is free or it waits for its host."""
    edition_name = edition_name or unnamed_edition(game)
    seed = secrets.randbits(63)
    setup = Setup(game.name, game.options, game.rules_version, edition_name, settings, host_key, seed, club)
    state, moves = start or game.new_state(), game.notation.names
    events = [Event("move", mover_in(entry), moves[action_in(entry)]) for entry in state.past]
    header = Header(new_id(), setup, tuple(seats), now, now, version=len(events), log_length=len(events))
    return Table(header, state, tuple(events)).with_header(waits_for_host=waits_for_host).dealt_if_full()


def _moved_on(seats: Sequence[Seat], teams: Sequence[Sequence[int]]) -> list[Seat]:
    """Each team takes the next one's places. The one that comes round to the front has a new first player."""
    sources = [teams[-1][::-1], *teams[:-1]]
    came_from = {new: old for pair in zip(teams, sources, strict=True) for new, old in zip(*pair, strict=True)}
    return [seats[came_from[number]] for number in range(len(seats))]


def rematch_of(table: Table, game: Game, host_key: str, now: float, waits_for_host: bool = False) -> Table:
    """Everyone moves on, and keeps their partner and token. Bots come or go to suit the game."""
    header = table.header
    seats = [
        Seat(HUMAN, seat.colour)
        if seat.left and waits_for_host
        else replace(seat, turns_until_back=0, forfeit=None, member=None)
        if seat.left
        else replace(seat, stand_in=None, turns_until_back=0)
        for seat in _moved_on(header.seats, table.game.teams)
    ]
    if len(header.people) > game.players:
        raise OptionError(f"{counted(game.players, 'seat')} cannot hold this table's {len(header.people)} people.")
    bots = [seat for seat in seats if seat.kind != HUMAN]
    while len(seats) > game.players:
        seats.remove(bots.pop())
    while len(seats) < game.players:
        colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in seats))
        seats.append(Seat(bots[0].kind if bots else "medium", colour))
    settings = header.setup.settings
    if len(table.game.teams) == table.game.players:  # otherwise chat was chosen with partners in mind
        settings = replace(settings, chat=settings.chat and usual_settings(game, seats).chat)
    edition_name = header.setup.edition_name if game.edition == table.game.edition else None
    return new_table(game, seats, settings, host_key, now, edition_name, None, waits_for_host, header.setup.club)
