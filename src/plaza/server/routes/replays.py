"""Replays and reviews. An id is a finished table's, or an opened record's. `upto` counts moves, chance's included."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json

from plaza.core.errors import OptionError
from plaza.core.words import Json
from plaza.server import opening
from plaza.server.errors import Refusal
from plaza.server.learning import advice
from plaza.server.learning.replays import SHELVED, Replay, shelve
from plaza.server.learning.scenes import scene
from plaza.server.routes.bodies import Body, Name, Word
from plaza.server.routes.visit import hall_of, sender_of
from plaza.server.stored import HUMAN
from plaza.server.tokens import key_of, new_token

router = APIRouter(prefix="/ui/replays")


async def _opened(id: str, request: Request) -> Replay:
    """The one way to a replay, and it refuses a game that is still being played."""
    hall = hall_of(request)
    return (
        await hall.study.shelved(sender_of(request), id)
        if SHELVED.fullmatch(id)
        else Replay.of_table((await hall.room(id)).table)
    )


Opened = Annotated[Replay, Depends(_opened)]


class PlayOn(Body):
    upto: int
    seat: int
    bot: Word
    name: Name


@router.post("", status_code=201)
async def open_record(request: Request) -> Json:
    """The body is a record's file."""
    hall = hall_of(request)
    hall.new_records.spend(sender_of(request))
    content = await request.body()
    await hall.check_space()
    hall.kilobytes.spend(sender_of(request), len(content) / 1024)
    name, _ = await hall.study.run(sender_of(request), shelve, hall.study.data, content)
    return {"id": name}


@router.get("/{id}")
async def outline(replay: Opened, request: Request) -> Response:
    return _json(await hall_of(request).study.run(sender_of(request), Replay.outline, replay))


@router.get("/{id}/log")
async def log(replay: Opened, request: Request, seat: int | None = None) -> Response:
    """An entry for each move, as that seat or a spectator read it."""
    return _json(await hall_of(request).study.run(sender_of(request), Replay.log, replay, seat))


@router.get("/{id}/positions/{upto}")
async def position(
    replay: Opened, upto: int, request: Request, seat: int | None = None, reveal: bool = False
) -> Response:
    state = await replay.at(upto, hall_of(request).strides)
    views = [state.view(each).as_dict() for each in range(state.game.players)] if reveal else None
    return _json({**scene(state, seat, replay.names), "views": views})


@router.get("/{id}/record")
async def record(replay: Opened, request: Request) -> Response:
    return Response(
        await hall_of(request).study.run(sender_of(request), replay.record.as_json), media_type="application/json"
    )


@router.get("/{id}/chances/{upto}")
async def chances(replay: Opened, upto: int, request: Request) -> Json:
    """Each team's chance of winning, as an onlooker could have judged it."""
    state = await replay.at(upto, hall_of(request).strides)
    return {"chances": await hall_of(request).study.run(sender_of(request), advice.chances, state.view(None))}


@router.get("/{id}/mistakes/{upto}")
async def mistake(replay: Opened, upto: int, request: Request) -> Json:
    """What the move made in that position cost, judged on its mover's view; null if it is within the noise."""
    state, moves = await replay.at(upto, hall_of(request).strides), replay.record.moves
    if upto == len(moves):
        raise Refusal(404, "no_such_move", "No move was made in the record’s last position.")
    view, action = state.view(state.to_move), state.game.action_of(moves[upto])
    return {"mistake": await hall_of(request).study.run(sender_of(request), advice.mistake, view, action, replay.names)}


@router.post("/{id}/tables", status_code=201)
async def play_on(replay: Opened, body: PlayOn, request: Request) -> Json:
    """A new table from that position, with bots in the other seats. Later cards and dice are drawn afresh."""
    hall = hall_of(request)
    hall.new_tables.spend(sender_of(request))
    state = await replay.at(body.upto, hall.strides)
    seat = state.viewer_of(body.seat)
    if state.to_move is None:
        raise Refusal(409, "game_over", "The game is over here. Step back, and play on from there.")
    if body.bot == HUMAN:
        raise OptionError("The other seats are for bots.")
    hall.bots.check_offered([body.bot])
    opening.check_table_options(state.game)
    token, host_token = new_token(), new_token()
    seats = opening.empty_seats([body.bot] * state.game.players)
    seats[seat] = replace(seats[seat], kind=HUMAN, name=body.name, key=key_of(token))
    settings = opening.usual_settings(state.game, seats)
    table = opening.new_table(state.game, seats, settings, key_of(host_token), replay.edition_name, state)
    await hall.add(table, sender_of(request), moves_brought=body.upto)
    return {"id": table.header.id, "token": token, "host_token": host_token}


def _json(reply: object) -> Response:
    """FastAPI's own encoder is too slow for a whole game's log."""
    return Response(to_json(reply), media_type="application/json")
