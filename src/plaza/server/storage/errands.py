"""`plaza admin` leaves errands in the database, as it must not change a table that the server has in memory."""

from plaza.server.storage.database import Errand
from plaza.server.storage.store import FolderStore
from plaza.tables.hall import Hall
from plaza.tables.seating import change_key, erase
from plaza.tables.table import Table
from plaza.tables.tokens import key_of, new_token


def after(errand: Errand, table: Table) -> Table:
    """For one that is about a seat."""
    if errand.new_key:
        return change_key(table, errand.old_key, errand.new_key)
    return erase(table, errand.old_key, key_of(new_token()))


async def run_errand(errand: Errand, hall: Hall) -> None:
    if not errand.old_key:
        await hall.delete(errand.table_id)
    elif room := await hall.room_if_sound(errand.table_id):
        await room.rewrite(lambda table: after(errand, table))


async def run_errands(store: FolderStore, hall: Hall) -> None:
    for errand in await store.call(store.database.errands):
        await run_errand(errand, hall)
        await store.call(store.database.forget, errand)
