"""The lobby's routes."""

from fastapi import APIRouter, Request
from pydantic import Field

from plaza.core.build import COMPILED
from plaza.core.words import Json
from plaza.games import game_class, game_names
from plaza.server import limits
from plaza.server.opening import AWAY_SECONDS, COLOURS
from plaza.server.replies import summary
from plaza.server.room import no_such_table
from plaza.server.routes.api import GameChoice
from plaza.server.routes.bodies import Body, Word
from plaza.server.routes.visit import address_of, check_host, hall_of, token_in
from plaza.server.tokens import key_of

router = APIRouter(prefix="/ui")


class Preview(GameChoice):
    players: int | None = None


class Remembered(Body):
    id: Word
    token: Word | None = None


class Summaries(Body):
    tables: list[Remembered] = Field(max_length=limits.SUMMARIES_AT_ONCE)


@router.get("/games")
async def games(request: Request) -> Json:
    """`shared` is false while links work on this machine only. `away_seconds` is a new table's default."""
    return {
        "games": [_described(name) for name in game_names()],
        "bots": hall_of(request).bots.names,
        "compiled": COMPILED,
        "colours": COLOURS,
        "away_seconds": AWAY_SECONDS,
        "shared": address_of(request).is_shared,
    }


@router.post("/preview")
async def preview(body: Preview, request: Request) -> Json:
    """The components and teams of a table that is not yet made, or a 422 that says why it could not be."""
    game = await body.made(body.players, request)
    return {"components": game.words.components(), "teams": game.teams}


@router.post("/summaries")
async def summaries(body: Summaries, request: Request) -> Json:
    """A line for each table that the browser remembers: those that wait for it first, then the latest.

    Unknown ids are left out. A token that no longer holds a seat gives `seat` null. `updated` is in Unix seconds.
    `damaged` has the ids of those that cannot be read.
    """
    hall = hall_of(request)
    headers = await hall.store.headers([table.id for table in body.tables])
    lines = [
        summary(header, table.token and key_of(table.token), room.connected() if room else ())
        for table in body.tables
        for header, room in [(headers.get(table.id), hall.rooms.get(table.id))]
        if header and header.setup.game in game_names()
    ]
    return {
        "tables": sorted(lines, key=lambda line: (line["your_turn"], line["updated"]), reverse=True),
        "damaged": [table_id for table_id, header in headers.items() if header is None],
    }


@router.delete("/tables/{id}")
async def delete_table(id: str, request: Request) -> Json:
    """With the host's token. The table goes for everyone, even if it is damaged."""
    hall = hall_of(request)
    host_key = await hall.store.host_key(id)
    if host_key is None:
        raise no_such_table()
    check_host(host_key, token_in(request))
    await hall.delete(id)
    return {}


def _described(name: str) -> Json:
    kind = game_class(name)
    return {
        "name": name,
        "title": kind.title,
        "tagline": kind.tagline,
        "players": list(kind.player_counts),
        "default_players": kind.default_players,
        "options": [option.as_dict() for option in kind.offered_options],
    }
