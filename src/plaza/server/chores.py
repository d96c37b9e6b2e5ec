"""What a server does by itself, every so often."""

import asyncio
import contextlib
import functools
from collections.abc import Awaitable, Callable

from plaza.server.people.desk import Desk
from plaza.server.people.push import Pusher
from plaza.server.runtime import gauge
from plaza.server.storage.errands import run_errands
from plaza.tables.errors import Refusal

SECONDS_A_NOTE = 10  # a crash gives each running clock back at most this


def start_chores(desk: Desk, pusher: Pusher) -> list[asyncio.Task[None]]:
    chores: list[tuple[float, Callable[[], Awaitable[None]]]] = [
        (gauge.SECONDS_BETWEEN, desk.gauge.read),
        (1, functools.partial(run_errands, desk.store, desk.hall)),
        (1, pusher.send_due),
        (SECONDS_A_NOTE, functools.partial(note_time, desk)),
        (3600, functools.partial(_expire, desk)),
    ]
    return [asyncio.create_task(_every(*chore)) for chore in chores]


async def note_time(desk: Desk) -> None:
    await desk.store.call(desk.database.note, "running", desk.hall.clock.running())


async def _expire(desk: Desk) -> None:
    now, days = desk.hall.clock.time(), desk.config.expire_days
    await desk.store.call(desk.database.people.expire, now)
    for table_id in await desk.store.call(desk.database.abandoned, now - days * 86400) if days else []:
        if table_id not in desk.hall.rooms:  # somebody is looking at it
            await desk.hall.delete(table_id)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        with contextlib.suppress(Refusal):  # the storage has failed, and may mend
            await chore()
        await asyncio.sleep(seconds)
