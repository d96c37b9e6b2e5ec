"""The public HTTP routes, but for moving."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from plaza.core.game import Game
from plaza.records.record import Record
from plaza.server import opening, seating
from plaza.server.errors import Refusal
from plaza.server.routes.bodies import Body, EditionName, InlineEdition, Name, Options, Word
from plaza.server.routes.shapes import TOKEN_OPTIONAL, SeatTaken, TableMade, TableSeen, errors
from plaza.server.routes.visit import Anyone, hall_of, sender_of
from plaza.server.tokens import key_of, new_token

router = APIRouter(prefix="/api/tables")


class GameChoice(Body):
    game: Word
    options: Options = Field(default_factory=dict)
    edition: InlineEdition | None = None

    async def made(self, players: int | None, request: Request) -> Game:
        if self.edition is not None:
            hall_of(request).new_editions.spend(sender_of(request))
        return await asyncio.to_thread(opening.game_for_table, self.game, players, self.options, self.edition)


class TableSettings(Body):
    chat: bool | None = Field(default=None, description="By default on, except in team games.")
    hints: bool | None = Field(default=None, description="By default on only where one person plays.")
    away_seconds: int | None = Field(
        default=None,
        ge=1,
        le=366 * 86400,
        description="How long a seat is on turn and away before others may hand it to a bot.",
    )


class NewTable(GameChoice):
    seats: list[Word] = Field(max_length=16, description='Each is "human", or a bot that the server offers.')
    edition_name: EditionName | None = Field(default=None, description="Shown to everyone at the table.")
    settings: TableSettings = TableSettings()


class Sitting(Body):
    name: Name


@router.post("", status_code=201, responses=errors(413, 429))
async def make_table(body: NewTable, request: Request) -> TableMade:
    """Play starts when no seat is free."""
    hall = hall_of(request)
    hall.new_tables.spend(sender_of(request))
    game = await body.made(len(body.seats), request)
    hall.bots.check_offered(body.seats)
    seats, host_token = opening.empty_seats(body.seats), new_token()
    settings = replace(opening.usual_settings(game, seats), **body.settings.model_dump(exclude_none=True))
    table = opening.new_table(game, seats, settings, key_of(host_token), body.edition_name)
    await hall.add(table, sender_of(request))
    return TableMade(id=table.header.id, host_token=host_token)


@router.post("/{id}/seats/{seat}", responses=errors(404, 409))
async def take_seat(visit: Anyone, seat: int, body: Sitting) -> SeatTaken:
    """Anyone with the table's id may take a free seat. The token is given only this once."""
    token = new_token()
    await visit.room.change(lambda table: seating.sit(table, seat, body.name, key_of(token)))
    return SeatTaken(token=token)


@router.get("/{id}", response_model=TableSeen, responses=errors(401, 404), openapi_extra=TOKEN_OPTIONAL)
async def read_table(visit: Anyone, since: Annotated[int, Query(ge=0)] = 0) -> Response:
    """The table as the token's seat sees it, or a spectator, with the log from entry `since` on.

    A WebSocket at `/api/tables/{id}/live` sends the same at each change, after a first message `{"token", "since"}`.
    """
    return await visit.reply(visit.room.table, since)


@router.get("/{id}/record", responses=errors(404, 409))
async def read_record(visit: Anyone) -> Response:
    """The file that `plaza.Record.load` reads, once the game is over."""
    table = visit.room.table
    if not table.header.over:
        raise Refusal(409, "not_over", "The record shows every hand, so it is given out only when the game is over.")
    return Response(await asyncio.to_thread(Record.of(table.state).as_json), media_type="application/json")
