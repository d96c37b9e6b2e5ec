"""The SQLite file. Everything here blocks, so the server calls it from the store's thread."""

import contextlib
import functools
import glob
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic_core import to_json

from plaza.core.edition import Edition
from plaza.core.errors import PlazaError
from plaza.server.storage.clubs import Clubs
from plaza.server.storage.holdings import Holdings
from plaza.server.storage.people import People
from plaza.server.storage.schema import STEPS, migrate, version_of
from plaza.server.storage.shelves import Shelves
from plaza.tables.hosting import Write
from plaza.tables.saving import edition_json, header_json, read_edition, read_header, read_table
from plaza.tables.stored import Header
from plaza.tables.table import Table

FILE = "plaza.sqlite3"


def _rows(width: int) -> str:
    """Rows from one JSON array. `executemany` would queue behind the event loop for the GIL at every row."""
    columns = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(width))
    return f"SELECT {columns} FROM json_each(?) WHERE true"


# A table keeps the edition that it was stored with, though a later release may read that with more columns.
_PUT_TABLES = f"""
    INSERT INTO tables {_rows(7)}
    ON CONFLICT (id) DO UPDATE SET header = excluded.header, bot_to_move = excluded.bot_to_move, due = excluded.due
"""
_PUT_EVENTS = f"REPLACE INTO events {_rows(5)}"
_DELETE_EDITION = """
    DELETE FROM editions WHERE digest = (SELECT edition FROM tables WHERE id = :id)
    AND NOT EXISTS (SELECT 1 FROM tables WHERE edition = digest AND id != :id)
"""


class Errand(NamedTuple):
    """What `plaza admin` asks for: a seat's new key; with only its old one, its erasure; with none, the table's end."""

    table_id: str
    old_key: str = ""
    new_key: str = ""


class Database:
    def __init__(self, folder: Path, may_migrate: bool = True, only_reads: bool = False) -> None:
        self.folder = folder
        self._sql = sqlite3.connect(folder / FILE, check_same_thread=False)
        self._sql.text_factory = bytes.decode  # damaged text is then a ValueError, and not a failure of the storage
        self._edition = functools.lru_cache(maxsize=16)(self._read_edition)
        self.copy: Path | None = None  # made before a migration
        self.people, self.holdings, self.clubs = People(self._sql), Holdings(self._sql), Clubs(self._sql)
        self.shelves = Shelves(self._sql)
        self._only_reads = only_reads
        if not only_reads:
            self._prepare(may_migrate)

    def _prepare(self, may_migrate: bool) -> None:
        folder = self.folder
        version = version_of(self._sql, folder / FILE)
        if version < len(STEPS) and not may_migrate:
            raise PlazaError(
                f"An earlier release's server is using {folder}. Stop it, or restart it with this release."
            )
        # FULL syncs each commit, so that a move outlasts a power cut and not only a crash.
        self._sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        # What is deleted is overwritten, and takes along what belonged to it.
        self._sql.executescript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
        if version < len(STEPS):
            self.copy = migrate(self._sql, folder / FILE, version)
        # SQLite opens a file that it cannot write without a word.
        self._sql.executescript(f"BEGIN; PRAGMA user_version = {len(STEPS)}; ROLLBACK")

    def close(self) -> None:
        """The file is then whole by itself, even if another program has it open."""
        with contextlib.closing(self._sql), contextlib.suppress(sqlite3.Error):
            if not self._only_reads:
                self.checkpoint()

    def save(self, writes: Sequence[Write]) -> None:
        """All or none."""
        tables, events = [], []
        with self._sql:
            for table, known in writes:
                header, edition = table.header, table.game.edition
                if known is None:
                    content = edition_json(edition)
                    self._sql.execute("INSERT OR IGNORE INTO editions VALUES (?, ?)", (edition.digest, content))
                beside = bool(header.bot_to_move), header.setup.host_key, header.due, header.setup.club
                tables.append((header.id, edition.digest, header_json(header), *beside))
                events += [(header.id, n, *table.events[n]) for n in range(known or 0, len(table.events))]
            self._sql.execute(_PUT_TABLES, (to_json(tables).decode(),))
            self._sql.execute(_PUT_EVENTS, (to_json(events).decode(),))

    def load(self, table_id: str) -> Table | None:
        """Raises ValueError if what is stored does not make a table."""
        row = self._sql.execute("SELECT edition, header FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            return None
        header = read_header(table_id, row[1])
        # A commit that was reported as failed may still have left entries beyond the end.
        query = "SELECT kind, seat, text FROM events WHERE table_id = ? AND n < ? ORDER BY n"
        rows = self._sql.execute(query, (table_id, header.log_length)).fetchall()
        return read_table(header, rows, self._edition(row[0]))

    def headers(self, table_ids: Sequence[str]) -> dict[str, Header | None]:
        """Those that exist, with None for one that is damaged."""
        query = "SELECT id, CAST(header AS BLOB) FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        found: dict[str, Header | None] = {}
        for table_id, text in self._sql.execute(query, (json.dumps(table_ids),)).fetchall():
            try:
                found[table_id] = read_header(table_id, text)
            except ValueError:
                found[table_id] = None
        return found

    def host_key(self, table_id: str) -> str | None:
        """None if there is no such table; empty if the key was damaged before it was kept apart."""
        return next(iter(self._texts("ifnull(host_key, '')", "tables WHERE id = ?", table_id)), None)

    def table_ids(self) -> list[str]:
        return self._texts("id", "tables")

    def awaiting_bots(self) -> list[str]:
        return self._texts("id", "tables WHERE bot_to_move")

    def deadlines(self) -> dict[str, float]:
        return dict(self._sql.execute("SELECT id, due FROM tables WHERE due IS NOT NULL").fetchall())

    def at_club(self, club: str) -> list[Header]:
        """The earliest to end first."""
        headers = self.headers(self._texts("id", "tables WHERE club = ?", club)).values()
        return sorted(filter(None, headers), key=lambda header: header.updated)

    def abandoned(self, before: float) -> list[str]:
        """Tables that are not finished, have no clock running, and have seen no move since then."""
        idle = "tables WHERE due IS NULL AND iif(json_valid(header), json_extract(header, '$.updated') < ? + 0, 0)"
        headers = self.headers(self._texts("id", idle, str(before))).values()
        return [header.id for header in headers if header and not header.over]

    def has_edition(self, digest: str) -> bool:
        return bool(self._texts("digest", "editions WHERE digest = ?", digest))

    def size(self) -> int:
        """In bytes, without the room that deleted tables have left, which is used again."""
        pages = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return int(self._sql.execute(f"SELECT (page_count - freelist_count) * page_size FROM {pages}").fetchone()[0])

    def delete(self, table_id: str) -> None:
        with self._sql:
            self._sql.execute(_DELETE_EDITION, {"id": table_id})
            self._sql.execute("DELETE FROM events WHERE table_id = ?", (table_id,))
            self._sql.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        self.delete_faults(table_id)

    def faults(self, table_id: str) -> list[Path]:
        return list(self.folder.glob(f"bot-fault-{glob.escape(table_id)}-*.json"))

    def delete_faults(self, table_id: str) -> None:
        for path in self.faults(table_id):
            path.unlink(missing_ok=True)

    def copy_to(self, path: Path) -> None:
        """Whole, as of one moment, while play goes on."""
        self._sql.execute("VACUUM INTO ?", (str(path),))

    def checkpoint(self) -> None:
        """Empties the write-ahead log, in which deleted rows would rest."""
        self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    # Between the server and `plaza admin`.

    def errands(self) -> list[Errand]:
        return [Errand(*row) for row in self._sql.execute("SELECT * FROM errands ORDER BY rowid").fetchall()]

    def leave(self, errands: Sequence[Errand]) -> None:
        with self._sql:
            self._sql.executemany("INSERT INTO errands VALUES (?, ?, ?)", errands)

    def forget(self, errand: Errand) -> None:
        with self._sql:
            self._sql.execute("DELETE FROM errands WHERE (table_id, old_key, new_key) = (?, ?, ?)", errand)

    def fact(self, name: str) -> str | None:
        """`address` is where the last server could be reached, and `running` is the time at its tables."""
        return next(iter(self._texts("value", "facts WHERE name = ?", name)), None)

    def note(self, name: str, value: object) -> None:
        with contextlib.suppress(sqlite3.OperationalError), self._sql:  # a full disk need not stop the server
            self._sql.execute("REPLACE INTO facts VALUES (?, ?)", (name, str(value)))

    def _texts(self, column: str, rows: str, *values: str) -> list[str]:
        found = self._sql.execute(f"SELECT CAST({column} AS BLOB) FROM {rows}", values).fetchall()
        return [text.decode(errors="replace") for (text,) in found]

    def _read_edition(self, digest: str) -> Edition:
        row = self._sql.execute("SELECT content FROM editions WHERE digest = ?", (digest,)).fetchone()
        return read_edition(digest, row and row[0])
