"""The public WebSocket: the table at once, and again at each change."""

import asyncio
import contextlib
import json

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError

from plaza.server import limits
from plaza.server.errors import Refusal, explained
from plaza.server.limits import Rate
from plaza.server.room import Room, Watcher, no_such_table
from plaza.server.routes.bodies import Body, Word
from plaza.server.routes.visit import check_key, hall_of
from plaza.server.tokens import key_of

router = APIRouter()


class Greeting(Body):
    token: Word | None = None
    since: int = Field(0, ge=0)
    also: list[Word] = Field([], max_length=8)  # the other seats round this device, so that they count as connected


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    """An error is sent as over HTTP, and then the socket closes with 4000 plus the status."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            greeting = await _greeting(socket)
            await _watch(socket, await hall_of(socket).room(id), greeting)
        except (Refusal, RequestValidationError) as error:
            status, body = explained(error)
            await _send(socket, json.dumps(body))
            with contextlib.suppress(RuntimeError):  # the other end closed first
                await socket.close(4000 + status, body["code"])


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        async with asyncio.timeout(limits.SOCKET_GREETING_SECONDS):
            return Greeting.model_validate_json(await _message(socket))
    except TimeoutError as error:
        raise Refusal(408, "no_greeting", 'Send {"token", "since"} as soon as the socket opens.') from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise RequestValidationError([{**fault, "loc": ("first message", *fault["loc"])}]) from error


async def _watch(socket: WebSocket, room: Room, greeting: Greeting) -> None:
    key = None if greeting.token is None else key_of(greeting.token)
    check_key(room.table.header, key)
    # Spectators cannot crowd out the players.
    seat = room.table.header.seat_of(key)
    if sum(room.table.header.seat_of(other.keys[0]) == seat for other in room.watchers) >= limits.SOCKETS_A_SEAT:
        raise Refusal(429, "too_many_sockets", f"A seat, or the gallery, may have {limits.SOCKETS_A_SEAT} sockets.")
    watcher = Watcher([key or "", *map(key_of, greeting.also)], is_browser="origin" in socket.headers)
    listening = asyncio.create_task(_listen(socket))
    listening.add_done_callback(lambda _: watcher.news.set())
    room.enter(watcher)
    try:
        since = greeting.since
        # A slow reader has no queue: it is sent the latest table, with every entry that it has missed.
        while await watcher.news.wait() and not listening.done():
            watcher.news.clear()
            if room.deleted:
                raise no_such_table()
            table = room.table
            check_key(table.header, key)
            await _send(socket, (await room.reply(table, key, since)).decode())
            since = len(table.events)
        raise listening.result()
    finally:
        listening.cancel()
        room.leave(watcher)


async def _listen(socket: WebSocket) -> Exception:
    """Later messages mean nothing. Returns what ended the socket."""
    rate = Rate(limits.SOCKET_MESSAGES_A_MINUTE, "socket messages")
    try:
        while True:
            await _message(socket)
            rate.spend()
    except (WebSocketDisconnect, Refusal) as end:
        return end


async def _message(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError as error:  # uvicorn's answer once it has closed the socket itself
        raise WebSocketDisconnect from error
