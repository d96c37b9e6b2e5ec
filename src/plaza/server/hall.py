"""All the tables: those in use are in memory, and the rest only on disk."""

import asyncio
import contextlib
import json
import time
from collections.abc import AsyncIterator

from plaza.server import limits
from plaza.server.bot_seats import BotSeats
from plaza.server.config import Config
from plaza.server.database import EVENT_BYTES, Errand, Write
from plaza.server.errors import Refusal
from plaza.server.garbage import Collector
from plaza.server.learning.replays import Study
from plaza.server.limits import Rate
from plaza.server.room import Room, no_such_table
from plaza.server.seating import change_key
from plaza.server.store import Store
from plaza.server.strides import Strides
from plaza.server.table import Table
from plaza.server.workers import Workers

ERRAND_SECONDS = 1


class Hall:
    def __init__(self, config: Config, store: Store) -> None:
        self.store = store
        self.workers = Workers()
        self.bots = BotSeats(config, self.workers)
        self.study = Study(config.data)
        self.strides = Strides()
        self.opened = time.time()
        self.rooms: dict[str, Room] = {}
        self.new_tables = Rate(limits.TABLES_A_MINUTE, "new tables")
        self.new_editions = Rate(limits.EDITIONS_A_MINUTE, "editions")
        self.new_records = Rate(limits.RECORDS_A_MINUTE, "records")
        self.kilobytes = Rate(limits.KILOBYTES_A_DAY, "KB of records and editions", "day")
        self.hints = Rate(limits.HINTS_A_MINUTE, "hints")
        self.remarks = Rate(limits.REMARKS_A_MINUTE, "messages and changes of seat")
        self._collector = Collector()
        self._megabytes = config.megabytes
        self._idle_seconds = config.idle_seconds
        self._loading: dict[str, asyncio.Task[Room]] = {}

    @contextlib.asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        endless = (self._wake_bots(), self._sweep(), self._run_errands(), self._collector.run())
        chores = [asyncio.create_task(chore) for chore in endless]
        yield
        for chore in chores:
            chore.cancel()
        await self.bots.close()
        await self.workers.close()
        await self.study.close()

    async def room(self, table_id: str) -> Room:
        room = self.rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used = time.monotonic()
        return room

    async def add(self, table: Table, sender: str | None, moves_brought: int = 0) -> None:
        await self.check_space()
        size, edition = moves_brought * EVENT_BYTES, table.game.edition
        if table.header.setup.edition_name and not await self.store.has_edition(edition.digest):
            size += len(json.dumps(edition.as_dict()))
        self.kilobytes.spend(sender, size / 1024)
        with self.bots.admitting(table):
            await self.store.save(Write(table, None))
        self.admit(table, sender)

    async def check_space(self) -> None:
        """Only what is new is refused, so that games in play can always end."""
        if await self.store.size() >= self._megabytes * 2**20:
            detail = (
                f"This server keeps at most {self._megabytes:,} MB of games, and is full. Whoever runs it can delete "
                "some with plaza admin, or allow more with --storage."
            )
            raise Refusal(503, "storage_full", detail)

    def admit(self, table: Table, sender: str | None = None) -> Room:
        """For a table that is on disk."""
        room = self.rooms.setdefault(table.header.id, Room(table, self.store, self.strides, self._changed))
        room.sender = sender
        self._changed(room)
        return room

    async def delete(self, table_id: str) -> None:
        room = await self._room_unless_damaged(table_id)
        async with room.lock if room else contextlib.nullcontext():
            await self.store.delete(table_id)
            if room:
                room.deleted = True
                room.announce()
                self.bots.wake(room)
                self.rooms.pop(table_id, None)

    async def _load(self, table_id: str) -> Room:
        try:
            table = await self.store.load(table_id)
        finally:
            del self._loading[table_id]
        if table is None:
            raise no_such_table()
        return self.admit(table)

    async def _room_unless_damaged(self, table_id: str) -> Room | None:
        try:
            return await self.room(table_id)
        except Refusal as refusal:
            if refusal.code == "storage_failed":
                raise
            return None

    def _changed(self, room: Room) -> None:
        self.bots.wake(room)
        self._collector.count_change()

    async def _wake_bots(self) -> None:
        for table_id in await self.store.awaiting_bots():
            with contextlib.suppress(Refusal):
                await self.room(table_id)

    async def _run_errands(self) -> None:
        """`plaza admin` leaves them in the database, as it must not change a table that is in memory here."""
        while True:
            with contextlib.suppress(Refusal):  # the storage has failed, and the errand stays for next time
                for errand in await self.store.errands():
                    await self._run_errand(errand)
                    await self.store.forget(errand)
            await asyncio.sleep(ERRAND_SECONDS)

    async def _run_errand(self, errand: Errand) -> None:
        table_id, old_key, new_key = errand
        if not new_key:
            await self.delete(table_id)
        elif room := await self._room_unless_damaged(table_id):
            await room.change(lambda table: change_key(table, old_key, new_key))

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._idle_seconds / 4)
            for table_id, room in list(self.rooms.items()):
                room.forget()
                if self._is_idle(room):
                    await self._evict(table_id, room)

    def _is_idle(self, room: Room) -> bool:
        in_use = room.watchers or room.lock.locked() or room.table.header.bot_to_move
        return not in_use and time.monotonic() - room.used > self._idle_seconds

    async def _evict(self, table_id: str, room: Room) -> None:
        if room.away_since() == room.table.header.waiting_since:
            self.rooms.pop(table_id, None)
            return
        with contextlib.suppress(Refusal):  # the away clock goes to disk first, and the room at a later sweep
            await room.change(lambda table: table.with_header(waiting_since=room.away_since()))
