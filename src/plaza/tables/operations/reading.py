"""Looking at a table: once, or at each change."""

from collections.abc import AsyncGenerator

from pydantic import Field

from plaza.core.words import Json
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Work
from plaza.tables.learning.replays import record_of
from plaza.tables.operations.arguments import Arguments, Word
from plaza.tables.operations.calls import Answer, Visit
from plaza.tables.room import Watcher, no_such_table
from plaza.tables.tokens import LENT


class Since(Arguments):
    since: int = Field(0, ge=0)


class Watch(Since):
    also: list[Word] = Field([], max_length=8)  # the other seats round this device, so that they count as connected


async def read_table(visit: Visit, asked: Since) -> Answer:
    """The table as the token's seat sees it, or a spectator, with the log from entry `since` on."""
    return await visit.reply(asked.since)


async def watch(visit: Visit, asked: Watch) -> AsyncGenerator[Answer, None]:
    """The table at once, and again at each change with only the new entries. Its seats count as present meanwhile."""
    room, seat_of = visit.room, visit.table.header.seat_of
    # Spectators cannot crowd out the players.
    if sum(seat_of(other.keys[0]) == seat_of(visit.key) for other in room.watchers) >= limits.SOCKETS_A_SEAT:
        raise Refusal(429, "too_many_sockets", f"A seat, or the gallery, may have {limits.SOCKETS_A_SEAT} sockets.")
    watcher = Watcher(
        [visit.key or "", *[await visit.hall.key_for(token) for token in asked.also]], visit.caller.is_browser
    )
    room.enter(watcher)
    try:
        since, token = asked.since, visit.caller.token
        # A slow reader has no queue: it is sent the latest table, with every entry that it has missed.
        while await watcher.news.wait():
            watcher.news.clear()
            if room.deleted:
                raise no_such_table()
            if token and token.startswith(LENT):  # its device may have been signed out
                visit.key = await visit.hall.key_for(token)
            visit.check()
            told = len(visit.table.events)
            yield await visit.reply(since)
            since = told
    finally:
        room.leave(watcher)


async def components(visit: Visit) -> Json:
    return visit.table.game.words.components()


async def read_record(visit: Visit) -> Answer:
    """The file that `plaza.Record.load` reads, once the game is over."""
    if not visit.table.header.over:
        raise Refusal(409, "not_over", "The record shows every hand, so it is given out only when the game is over.")
    record = record_of(visit.table, visit.table.header.seat_of(visit.key))
    return Answer((await visit.have_done(Work.CHORE, record.as_json)).encode())
