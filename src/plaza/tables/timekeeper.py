"""Ends a person's game when the time for their turn runs out, whether or not their table is in memory."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from plaza.tables.errors import Refusal
from plaza.tables.hosting import Clock
from plaza.tables.room import Room
from plaza.tables.seating import forfeit
from plaza.tables.table import Table

RETRY_SECONDS = 5


class Timekeeper:
    def __init__(self, clock: Clock, find: Callable[[str], Awaitable[Room | None]]) -> None:
        self._clock = clock
        self._find = find
        self._alarms: dict[str, tuple[float, asyncio.Task[None]]] = {}

    def set(self, table_id: str, due: float | None) -> None:
        was, alarm = self._alarms.get(table_id, (None, None))
        if due == was:
            return
        if alarm:
            del self._alarms[table_id]
            alarm.cancel()
        if due is not None:
            self._alarms[table_id] = due, asyncio.create_task(self._ring(table_id, due))

    def set_stored(self, deadlines: dict[str, float]) -> None:
        for table_id in deadlines.keys() - self._alarms.keys():
            self.set(table_id, deadlines[table_id])

    def close(self) -> None:
        for table_id in list(self._alarms):
            self.set(table_id, None)

    async def _ring(self, table_id: str, due: float) -> None:
        def timed_out(table: Table) -> Table:
            seat = table.header.to_move
            return forfeit(table, seat, "time") if seat is not None and table.header.due == due else table

        await self._clock.sleep(due - self._clock.running())
        while True:
            with contextlib.suppress(Refusal):  # the storage has failed
                if room := await self._find(table_id):
                    await room.change(timed_out)
                return
            await self._clock.sleep(RETRY_SECONDS)
