"""The data folder, as the event loop uses it: one owner, one thread, and one commit for all the moves that wait."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from plaza.core.errors import PlazaError
from plaza.server.database import Database, Write
from plaza.server.errors import Refusal
from plaza.server.stored import Header
from plaza.server.table import Table

T = TypeVar("T")
log = logging.getLogger("plaza")

# A commit costs about as much for one move as for ten, so a busy server waits this long for more.
GATHERING_SECONDS = 0.01


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = _locked(folder)
            self._database = Database(folder)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise PlazaError(
                f"The data folder {folder} cannot be read and written: {reason}. Choose another with --data."
            ) from error
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[Write] = []
        self._commit: asyncio.Task[None] | None = None
        self._committing = asyncio.Lock()
        self._is_busy = False

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()
        self._lock.close()

    async def save(self, *writes: Write) -> None:
        """Returns once they are on disk."""
        self._waiting += writes
        self._commit = self._commit or asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._commit)

    async def load(self, table_id: str) -> Table | None:
        try:
            return await self._call(self._database.load, table_id)
        except Refusal:
            raise
        except ValueError as error:
            log.error("Table %s is damaged: %s", table_id, error)  # only here, as the reason may name a hidden card
            detail = "This table's saved game is damaged. The server's console says how; other tables are unharmed."
            raise Refusal(503, "damaged_table", detail) from error

    async def headers(self, table_ids: Sequence[str]) -> list[Header]:
        return await self._call(self._database.headers, table_ids)

    async def awaiting_bots(self) -> list[str]:
        return await self._call(self._database.awaiting_bots)

    async def delete(self, table_id: str) -> None:
        await self._call(self._database.delete, table_id)

    async def _commit_waiting(self) -> None:
        async with self._committing:
            if self._is_busy:
                await asyncio.sleep(GATHERING_SECONDS)
            writes, self._waiting, self._commit = self._waiting, [], None
            self._is_busy = len(writes) > 1
            await self._call(self._database.save, writes)

    async def _call(self, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *arguments)
        except sqlite3.Error as error:
            log.error("The database in %s failed: %s", self.folder, error)
            detail = f"The server's storage failed ({error}), so nothing was changed. Its disk may be full."
            raise Refusal(503, "storage_failed", detail) from error


def _locked(folder: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system and ends with its process. The real database stays free to back up."""
    lock = sqlite3.connect(folder / "plaza.lock", timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise PlazaError(
            f"Another Plaza server is already using the data folder {folder}. Use that one, stop it, or choose "
            "another folder with --data."
        ) from error
    return lock
