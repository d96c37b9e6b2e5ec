"""Who is asking, and about what. An operation's first parameter is one of these, which says who may call it."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import BaseModel, Field

from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.hosting import Work, WorkerLost
from plaza.tables.operations.arguments import checked
from plaza.tables.room import Room
from plaza.tables.table import Table

T = TypeVar("T")


class Member(NamedTuple):
    id: str
    clubs: Container[str]


class Caller(NamedTuple):
    token: str | None = None
    sender: str | None = None  # what limits and shares go by, such as an IP address
    is_browser: bool = False  # bots keep to a pace that people can follow while one watches
    member: Member | None = None  # where the host knows people

    def member_of(self, club: str | None) -> str | None:
        return self.member.id if self.member and club and club in self.member.clubs else None


class Answer(NamedTuple):
    content: bytes
    media_type: str = "application/json"


class _Named(BaseModel, strict=True):
    id: str = Field(min_length=1)


def taken_id(given: dict[str, object]) -> str:
    """Takes `id` out of the arguments, as who may call is settled before the others are looked at."""
    named = checked(_Named, given).id
    del given["id"]
    return named


@dataclass
class Call:
    """By anyone."""

    hall: Hall
    caller: Caller

    @classmethod
    async def admitted(cls, hall: Hall, caller: Caller, given: dict[str, object]) -> Self:
        return cls(hall, caller)

    async def have_done(self, work: Work, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return await self.hall.thinker.run(work, self.caller.sender, function, *arguments)
        except WorkerLost as loss:
            raise Refusal(503, "worker_lost", f"The work on this {loss}. Try again.") from loss

    async def check_host(self, host_key: str) -> None:
        if self.caller.token is None or await self.hall.key_for(self.caller.token) != host_key:
            raise Refusal(401, "host_only", "Only the host can do that, with the table's host token.")


@dataclass
class Visit(Call):
    """To the table `id`, by anyone who has no wrong token."""

    room: Room
    key: str | None

    @classmethod
    async def admitted(cls, hall: Hall, caller: Caller, given: dict[str, object]) -> Self:
        key = None if caller.token is None else await hall.key_for(caller.token)
        visit = cls(hall, caller, await hall.room(taken_id(given)), key)
        visit.check()
        visit.room.notice(key)
        return visit

    @property
    def table(self) -> Table:
        return self.room.table

    def check(self) -> None:
        """No token is a spectator's way in. The host's shows no more than that."""
        header = self.table.header
        if self.key not in (None, header.setup.host_key) and header.seat_of(self.key) is None:
            detail = "That token is not for this table, or its seat has been freed or given a new link."
            raise Refusal(401, "bad_token", detail)

    async def reply(self, since: int) -> Answer:
        return Answer(await self.room.reply(self.table, self.key, since))

    async def change(self, step: Callable[[Table], Table]) -> Answer:
        """Takes the step, and replies with the table and the log entries that the step added."""
        async with self.room.lock:
            since, table = len(self.table.events), step(self.table)
            with self.hall.bots.admitting(table):
                self.room.sender = self.caller.sender
                await self.room.commit(table)
        return await self.reply(since)


class Player(Visit):
    """The same, with a seat's token."""

    @property
    def seat(self) -> int:
        """Looked up each time, since a seat can change hands while a request waits its turn."""
        seat = self.table.header.seat_of(self.key)
        if seat is None:
            raise Refusal(401, "seat_needed", "That needs the token of a seat at this table.")
        return seat

    def check(self) -> None:
        super().check()
        _ = self.seat
