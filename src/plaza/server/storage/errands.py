"""`plaza admin` leaves errands in the database, as it must not change a table that the server has in memory."""

import asyncio
import contextlib

from plaza.server.storage.database import Errand
from plaza.server.storage.store import FolderStore
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.seating import change_key

SECONDS_BETWEEN = 1


async def run_errands(store: FolderStore, hall: Hall) -> None:
    while True:
        with contextlib.suppress(Refusal):  # the storage has failed, and the errand stays for next time
            for errand in await store.errands():
                await _run(errand, hall)
                await store.forget(errand)
        await asyncio.sleep(SECONDS_BETWEEN)


async def _run(errand: Errand, hall: Hall) -> None:
    table_id, old_key, new_key = errand
    if not new_key:
        await hall.delete(table_id)
    elif room := await hall.room_if_sound(table_id):
        await room.change(lambda table: change_key(table, old_key, new_key))
