"""Who is asking, and at which table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from plaza.server.address import Address
from plaza.server.errors import Refusal
from plaza.server.hall import Hall
from plaza.server.room import Room
from plaza.server.stored import Header
from plaza.server.table import Table
from plaza.server.tokens import key_of


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def address_of(connection: HTTPConnection) -> Address:
    address: Address = connection.app.state.address
    return address


def sender_of(connection: HTTPConnection) -> str | None:
    return connection.client.host if connection.client else None


def token_in(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "bad_token", "Send a token as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def check_key(header: Header, key: str | None) -> None:
    """No token is a spectator's way in. The host's shows no more than that."""
    if key is None or key == header.setup.host_key or header.seat_of(key) is not None:
        return
    raise Refusal(401, "bad_token", "That token is not for this table, or its seat has been freed or given a new link.")


def check_host(host_key: str | None, token: str | None) -> None:
    if token is None or key_of(token) != host_key:
        raise Refusal(401, "host_only", "Only the host can do that, with the table's host token.")


@dataclass
class Visit:
    hall: Hall
    sender: str | None
    room: Room
    token: str | None
    key: str | None

    @property
    def seat(self) -> int:
        """Looked up each time, since a seat can change hands while a request waits its turn."""
        seat = self.room.table.header.seat_of(self.key)
        if seat is None:
            raise Refusal(401, "seat_needed", "That needs the token of a seat at this table.")
        return seat

    async def reply(self, table: Table, since: int) -> Response:
        return Response(await self.room.reply(table, self.key, since), media_type="application/json")

    async def change(self, step: Callable[[Table], Table]) -> Response:
        """Takes the step, and replies with the table and the log entries that the step added."""
        async with self.room.lock:
            since = len(self.room.table.events)
            table, self.room.sender = step(self.room.table), self.sender
            with self.hall.bots.admitting(table):
                await self.room.commit(table)
        return await self.reply(self.room.table, since)


async def _anyone(id: str, request: Request) -> Visit:
    room, token = await hall_of(request).room(id), token_in(request)
    key = None if token is None else key_of(token)
    check_key(room.table.header, key)
    room.notice(key)
    return Visit(hall_of(request), sender_of(request), room, token, key)


async def player(id: str, request: Request) -> Visit:
    visit = await _anyone(id, request)
    _ = visit.seat  # refused before the body is looked at
    return visit


Anyone = Annotated[Visit, Depends(_anyone)]
Player = Annotated[Visit, Depends(player)]
