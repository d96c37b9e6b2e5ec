"""The table page's routes for play. One that changes the table replies as a move does."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import Field

from plaza.core.errors import IllegalMove, PlazaError
from plaza.core.game import Game
from plaza.core.words import Json
from plaza.games import game_class
from plaza.server import opening, play
from plaza.server.database import Write
from plaza.server.errors import Refusal
from plaza.server.routes.bodies import Body, ChatLine, Options, Version, Word
from plaza.server.routes.visit import Anyone, Player, hall_of, sender_of
from plaza.server.table import Table
from plaza.server.tokens import key_of, new_token

router = APIRouter(prefix="/ui/tables/{id}")


class Why(Body):
    move: Word


class Undo(Body):
    version: Version
    moves: int = Field(1, ge=1)


class Chat(Body):
    text: ChatLine


class Rematch(Body):
    """What is left out stays as it was, or for another game is its default, with as many seats as it allows."""

    game: Word | None = None
    players: int | None = None
    options: Options | None = None

    def game_after(self, table: Table) -> Game:
        old = table.game
        if self.game in (None, old.name):
            options = old.options if self.options is None else self.options
            return opening.game_for_table(old.name, self.players or old.players, options, old.edition)
        kind = game_class(self.game)
        players = self.players or min(kind.player_counts, key=lambda count: abs(count - old.players))
        return opening.game_for_table(kind.name, players, self.options or {}, None)


@router.get("/components")
async def components(visit: Anyone) -> Json:
    return visit.room.table.game.words.components()


@router.post("/why")
async def why(visit: Player, body: Why) -> Json:
    """Why the seat may not make a move now; `detail` is null if it may."""
    table = visit.room.table
    try:
        play.check_turn(table, visit.seat)
        table.state.copy().play(body.move)
    except PlazaError as error:
        return {"detail": str(error), "rule": error.rule if isinstance(error, IllegalMove) else None}
    return {"detail": None, "rule": None}


@router.post("/undo")
async def undo(visit: Player, body: Undo) -> Response:
    """Takes back up to the reply's `undo` moves. The log gains {kind: "undo", moves}."""
    return await visit.change(lambda table: play.take_back(table, visit.seat, body.version, body.moves))


@router.post("/chat")
async def chat(visit: Player, body: Chat, request: Request) -> Response:
    """Where `settings.chat` is on. The log, which spectators read too, gains {kind: "chat", said}."""
    hall_of(request).remarks.spend(visit.key)
    return await visit.change(lambda table: play.say(table, visit.seat, body.text))


@router.post("/rematch")
async def rematch(visit: Player, body: Rematch, request: Request) -> Json:
    """The first to ask makes the next table, and gets its `host_token`; later askers are sent to the same one.

    Everyone else sees its id as the old table's `rematch`. Each token holds its person's new seat there too.
    """
    hall, room = hall_of(request), visit.room
    async with room.lock:
        table = room.table
        if not table.header.over:
            raise Refusal(409, "not_over", "A rematch can start once this game is over.")
        if table.header.rematch and await hall.store.headers([table.header.rematch]):
            return {"id": table.header.rematch, "token": visit.token}
        hall.new_tables.spend(sender_of(request))
        host_token = new_token()
        new = opening.rematch_of(table, await asyncio.to_thread(body.game_after, table), key_of(host_token))
        await hall.check_space()
        with hall.bots.admitting(new):
            await room.commit(table.with_header(rematch=new.header.id), Write(new, None))
    hall.admit(new, visit.sender)
    return {"id": new.header.id, "token": visit.token, "host_token": host_token}
