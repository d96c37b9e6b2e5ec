"""All the tables: those in use are in memory, and the rest only in the store."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator

from plaza.tables import limits
from plaza.tables.bot_seats import BotSeats
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Clock, House, Store, Thinker, Write
from plaza.tables.learning.replays import Replay
from plaza.tables.rates import Rate
from plaza.tables.room import Listener, Room, no_such_table
from plaza.tables.saving import EVENT_BYTES
from plaza.tables.stored import Header
from plaza.tables.strides import Strides
from plaza.tables.table import Table
from plaza.tables.timekeeper import Timekeeper
from plaza.tables.tokens import LENT, key_of

IDLE_SECONDS = 60  # a table that nobody has used for this long leaves memory

log = logging.getLogger("plaza")


class Hall:
    def __init__(self, house: House, store: Store, clock: Clock, thinker: Thinker) -> None:
        self.house, self.store, self.clock, self.thinker = house, store, clock, thinker
        self.bots = BotSeats(house, store, clock, thinker)
        self.strides = Strides(clock)
        self.timekeeper = Timekeeper(clock, self.room_if_sound)
        self.listeners: list[Listener] = []
        self.opened = clock.running()
        self.rooms: dict[str, Room] = {}
        self.records: dict[str, Replay] = {}  # the latest to have been opened
        self.experiments: dict[str, bytes] = {}  # the workshop's latest
        self.new_tables = Rate(clock.monotonic, limits.TABLES_A_MINUTE, "new tables")
        self.new_editions = Rate(clock.monotonic, limits.EDITIONS_A_MINUTE, "editions")
        self.new_records = Rate(clock.monotonic, limits.RECORDS_A_MINUTE, "records")
        self.kilobytes = Rate(clock.monotonic, limits.KILOBYTES_A_DAY, "KB of records and editions", "day")
        self.hints = Rate(clock.monotonic, limits.HINTS_A_MINUTE, "hints")
        self.sums = Rate(clock.monotonic, limits.SUMS_A_MINUTE, "entries for games with the box")
        self.remarks = Rate(clock.monotonic, limits.REMARKS_A_MINUTE, "messages and changes of seat")
        self._loading: dict[str, asyncio.Task[Room]] = {}

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        """While it is open, bots and clocks carry on at stored tables, and idle tables leave memory."""
        chores = [asyncio.create_task(self._wake()), asyncio.create_task(self._sweep())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self.timekeeper.close()
            await self.bots.close()

    async def key_for(self, token: str) -> str:
        key = key_of(token)
        return (await self.store.key_behind(key) or key) if token.startswith(LENT) else key

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used = self.clock.monotonic()
        return room

    async def room_if_sound(self, table_id: str) -> Room | None:
        try:
            return await self.room(table_id)
        except Refusal as refusal:
            if refusal.code not in ("no_such_table", "damaged_table"):
                raise
            return None

    async def add(self, table: Table, sender: str | None, moves_brought: int = 0) -> None:
        await self.store.check_space()
        size, edition = moves_brought * EVENT_BYTES, table.game.edition
        if table.header.setup.edition_name and not await self.store.has_edition(edition.digest):
            size += len(json.dumps(edition.as_dict()))
        self.kilobytes.spend(sender, size / 1024)
        table = self.stamped(table)
        with self.bots.admitting(table):
            await self.store.save(Write(table, None))
        self.admit(table, sender)

    def stamped(self, new: Table) -> Table:
        return new.stamped(None, self.clock.time(), self.clock.running())

    def admit(self, table: Table, sender: str | None = None) -> Room:
        """For a table that is stored."""
        room = self.rooms.setdefault(table.header.id, Room(table, self.store, self.clock, self.strides, self._changed))
        room.sender = sender
        self._attend(room)
        return room

    def _attend(self, room: Room) -> None:
        self.bots.wake(room)
        self.timekeeper.set(room.table.header.id, None if room.deleted else room.table.header.due)

    def _changed(self, room: Room, before: Header) -> None:
        self._attend(room)
        for listener in self.listeners:
            listener(room, before)

    async def delete(self, table_id: str) -> None:
        room = await self.room_if_sound(table_id)
        async with room.lock if room else contextlib.nullcontext():
            await self.store.delete(table_id)
            if room:
                self._close(room)

    async def reload(self, table_id: str) -> None:
        """Where halls share a store, as a browser's tabs do: another has changed or deleted this table."""
        if room := self.rooms.get(table_id):
            async with room.lock:
                if table := await self.store.load(table_id):
                    room.show(table)
                else:
                    self._close(room)

    def _close(self, room: Room) -> None:
        room.deleted = True
        room.announce()
        self._attend(room)
        self.rooms.pop(room.table.header.id, None)

    async def _load(self, table_id: str) -> Room:
        try:
            table = await self.store.load(table_id)
        except Refusal:
            raise
        except ValueError as error:
            log.error("Table %s is damaged: %s", table_id, error)  # only here, as the reason may name a hidden card
            detail = f"This table's saved game is damaged. {self.house.console} says how; other tables are unharmed."
            raise Refusal(503, "damaged_table", detail) from error
        finally:
            del self._loading[table_id]
        if table is None:
            raise no_such_table()
        return self.admit(table)

    async def _wake(self) -> None:
        self.timekeeper.set_stored(await self.store.deadlines())
        for table_id in await self.store.awaiting_bots():
            with contextlib.suppress(Refusal):
                await self.room(table_id)

    async def _sweep(self) -> None:
        while True:
            await self.clock.sleep(IDLE_SECONDS / 4)
            for table_id, room in list(self.rooms.items()):
                room.forget()
                if self._is_idle(room):
                    await self._evict(table_id, room)

    def _is_idle(self, room: Room) -> bool:
        in_use = room.watchers or room.lock.locked() or room.table.header.bot_to_move
        return not in_use and self.clock.monotonic() - room.used > IDLE_SECONDS

    async def _evict(self, table_id: str, room: Room) -> None:
        if room.away_since() == room.table.header.waiting_since:
            self.rooms.pop(table_id, None)
            return
        with contextlib.suppress(Refusal):  # the away clock is stored first, and the room goes at a later sweep
            await room.change(lambda table: table.with_header(waiting_since=room.away_since()))
