"""WebSockets, for the operations that go on answering. The first message has the token and the arguments."""

import asyncio
import contextlib
import json
import time
from collections.abc import AsyncGenerator

from pydantic import BaseModel
from starlette.websockets import WebSocket, WebSocketDisconnect

from plaza.server.http import limits
from plaza.server.http.requests import caller_of, json_object
from plaza.tables.errors import Refusal, explained
from plaza.tables.hall import Hall
from plaza.tables.operations import follow
from plaza.tables.operations.arguments import Word, checked
from plaza.tables.operations.calls import Answer
from plaza.tables.rates import Rate


class Greeting(BaseModel, strict=True):
    token: Word | None = None


async def serve(hall: Hall, socket: WebSocket) -> None:
    """An error is sent as over HTTP, and then the socket closes with 4000 plus the status."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            given = await _first_message(socket)
            caller = caller_of(socket, checked(Greeting, {"token": given.pop("token", None)}).token)
            addressed = dict(socket.path_params)
            name = addressed.pop("operation", "table.watch")
            await _relay(socket, await follow(hall, caller, name, given | addressed))
        except Refusal as error:
            status, body = explained(error)
            await _send(socket, json.dumps(body))
            with contextlib.suppress(RuntimeError):  # the other end closed first
                await socket.close(4000 + status, body["code"])


async def _first_message(socket: WebSocket) -> dict[str, object]:
    try:
        async with asyncio.timeout(limits.SOCKET_GREETING_SECONDS):
            return json_object(await _message(socket), "first message")
    except TimeoutError as error:
        raise Refusal(408, "no_greeting", 'Send {"token", "since"} as soon as the socket opens.') from error


async def _relay(socket: WebSocket, answers: AsyncGenerator[Answer, None]) -> None:
    """Until either side ends it, with the error that it raises."""
    sides = [asyncio.create_task(_tell(socket, answers)), asyncio.create_task(_listen(socket))]
    try:
        ended, _ = await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for side in sides:
            side.cancel()
        await asyncio.gather(*sides, return_exceptions=True)
    ended.pop().result()


async def _tell(socket: WebSocket, answers: AsyncGenerator[Answer, None]) -> None:
    async with contextlib.aclosing(answers):
        async for answer in answers:
            await _send(socket, answer.content.decode())
            del answer  # it may be a whole log, and the next may be an hour away


async def _listen(socket: WebSocket) -> None:
    """Later messages mean nothing."""
    rate = Rate(time.monotonic, limits.SOCKET_MESSAGES_A_MINUTE, "socket messages")
    while True:
        await _message(socket)
        rate.spend()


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
