"""The data folder, as the event loop uses it: one owner, one thread, and one commit for all the moves that wait."""

import asyncio
import contextlib
import logging
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from plaza.core.errors import PlazaError
from plaza.records.record import Record
from plaza.server.storage.clubs import Clubs
from plaza.server.storage.database import FILE, Database
from plaza.server.storage.holdings import Holdings
from plaza.server.storage.people import People
from plaza.server.storage.shelf import Shelf
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Write
from plaza.tables.stored import Header
from plaza.tables.table import Table

T = TypeVar("T")
log = logging.getLogger("plaza")

# A commit costs about as much for one move as for ten, so a busy server waits this long for more.
GATHERING_SECONDS = 0.01


class FolderStore:
    """The tables' `Store`."""

    def __init__(self, folder: Path, megabytes: int, on_save: Callable[[], None] = lambda: None) -> None:
        self.folder = folder
        self._megabytes = megabytes
        self._on_save = on_save
        with using(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            if (lock := locked(folder)) is None:
                raise PlazaError(
                    f"Another Plaza server is already using the data folder {folder}. Use that one, stop it, or choose "
                    "another folder with --data."
                )
            self._lock = lock
            self.database = Database(folder)
            # For the few rows behind a cookie or a lent token, which take less time than a word with the thread would.
            self._reader = sqlite3.connect(folder / FILE)
        self.people, self.clubs, self._holdings = People(self._reader), Clubs(self._reader), Holdings(self._reader)
        self.shelf = Shelf(folder)
        self._thread = ThreadPoolExecutor(1, "store")
        self._side_thread = ThreadPoolExecutor(1, "reader")
        self._waiting: list[Write] = []
        self._commit: asyncio.Task[None] | None = None
        self._committing = asyncio.Lock()
        self._is_busy = False
        self._failure: str | None = None  # of the last commit

    def close(self) -> None:
        self._thread.shutdown()
        self._side_thread.shutdown()
        self._reader.close()
        self.database.close()
        self._lock.close()

    async def save(self, *writes: Write) -> None:
        """Returns once they are on disk."""
        self._waiting += writes
        self._commit = self._commit or asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._commit)
        self._on_save()

    async def load(self, table_id: str) -> Table | None:
        return await self.call(self.database.load, table_id)

    async def headers(self, table_ids: Sequence[str]) -> dict[str, Header | None]:
        return await self.call(self.database.headers, table_ids)

    async def host_key(self, table_id: str) -> str | None:
        return await self.call(self.database.host_key, table_id)

    async def has_edition(self, digest: str) -> bool:
        return await self.call(self.database.has_edition, digest)

    async def check_space(self) -> None:
        if await self.call(lambda: self.database.size() + self.shelf.size()) >= self._megabytes * 2**20:
            detail = (
                f"This server keeps at most {self._megabytes:,} MB of games, and is full. Whoever runs it can delete "
                "some with plaza admin, or allow more with --storage."
            )
            raise Refusal(503, "storage_full", detail)

    async def check_health(self) -> None:
        await self.call(self.database.size)
        if self._failure:
            raise Refusal(503, "storage_failed", self._failure)

    async def shelve(self, record_id: str, content: bytes) -> None:
        await asyncio.to_thread(self.shelf.put, record_id, content)

    async def shelved(self, record_id: str) -> bytes | None:
        return await asyncio.to_thread(self.shelf.get, record_id)

    async def keep_fault(self, name: str, record: Record) -> str:
        path = self.folder / f"{name}.json"
        await asyncio.to_thread(record.save, path)
        return str(path)

    async def deadlines(self) -> dict[str, float]:
        return await self.call(self.database.deadlines)

    async def key_behind(self, key: str) -> str | None:
        return self._holdings.key_behind(key)

    async def awaiting_bots(self) -> list[str]:
        return await self.call(self.database.awaiting_bots)

    async def delete(self, table_id: str) -> None:
        await self.call(self.database.delete, table_id)

    async def aside(self, read: Callable[..., T], *arguments: Any) -> T:
        """A long read, with a `Database` and a thread of its own, so that no move waits behind it."""

        def job() -> T:
            with contextlib.closing(Database(self.folder, only_reads=True)) as database:
                return read(database, *arguments)

        return await asyncio.get_running_loop().run_in_executor(self._side_thread, job)

    async def _commit_waiting(self) -> None:
        async with self._committing:
            if self._is_busy:
                await asyncio.sleep(GATHERING_SECONDS)
            writes, self._waiting, self._commit = self._waiting, [], None
            self._is_busy = len(writes) > 1
            try:
                await self.call(self.database.save, writes)
            except Refusal as failure:
                self._failure = str(failure)
                raise
            self._failure = None

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """On the database's thread."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, function, *arguments)
        except sqlite3.Error as error:
            log.error("The database in %s failed: %s", self.folder, error)
            detail = f"The server's storage failed ({error}), so nothing was changed."
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                detail += " Its disk may be full."
            raise Refusal(503, "storage_failed", detail) from error


@contextlib.contextmanager
def using(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise PlazaError(
            f"The data folder {folder} cannot be read and written: {reason}. Choose another with --data."
        ) from error


def locked(folder: Path) -> sqlite3.Connection | None:
    """None if a server has the folder. SQLite's lock works on every system and ends with its process.

    The real database stays free to back up.
    """
    lock = sqlite3.connect(folder / "plaza.lock", timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return lock
