"""The SQLite file. Everything here blocks, so the server calls it from the store's thread."""

import functools
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from plaza.core.edition import Cell, Edition
from plaza.core.errors import PlazaError
from plaza.games import set_up
from plaza.server.stored import Event, Header
from plaza.server.table import Table, replayed

FILE = "plaza.sqlite3"

# Step N brings a database from schema version N to N + 1. A released step never changes.
STEPS = (
    """
    CREATE TABLE editions (digest TEXT PRIMARY KEY, content TEXT NOT NULL);
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        edition TEXT NOT NULL,
        header TEXT NOT NULL,
        bot_to_move INTEGER NOT NULL
    );
    CREATE INDEX tables_awaiting_bots ON tables (id) WHERE bot_to_move;
    CREATE TABLE events (
        table_id TEXT NOT NULL,
        n INTEGER NOT NULL,
        kind TEXT NOT NULL,
        seat INTEGER NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (table_id, n)
    ) WITHOUT ROWID;
    """,
)

_HEADER = TypeAdapter(Header)
_EVENTS = TypeAdapter(tuple[Event, ...])
_TABLES = TypeAdapter(dict[str, list[dict[str, Cell]]])


def _rows(width: int) -> str:
    """Rows from one JSON array. `executemany` would queue behind the event loop for the GIL at every row."""
    columns = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(width))
    return f"SELECT {columns} FROM json_each(?) WHERE true"


# A table keeps the edition that it was stored with, though a later release may read that with more columns.
_PUT_TABLES = f"""
    INSERT INTO tables {_rows(4)}
    ON CONFLICT (id) DO UPDATE SET header = excluded.header, bot_to_move = excluded.bot_to_move
"""
_PUT_EVENTS = f"REPLACE INTO events {_rows(5)}"


class Write(NamedTuple):
    table: Table
    known: int | None  # how many of its events are on disk already; None for a new table


class Database:
    def __init__(self, folder: Path) -> None:
        self._sql = sqlite3.connect(folder / FILE, check_same_thread=False)
        self._edition = functools.lru_cache(maxsize=16)(self._read_edition)
        (version,) = self._sql.execute("PRAGMA user_version").fetchone()
        if version > len(STEPS):
            raise PlazaError(
                f"The database {folder / FILE} is from a newer release: its schema version is {version}, and this "
                f"release knows {len(STEPS)}. Upgrade Plaza, or choose another folder with --data."
            )
        # FULL syncs each commit, so that a move outlasts a power cut and not only a crash.
        self._sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        for number, step in enumerate(STEPS[version:], version + 1):
            self._sql.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT")

    def close(self) -> None:
        self._sql.close()

    def save(self, writes: Sequence[Write]) -> None:
        """All or none."""
        tables, events = [], []
        with self._sql:
            for table, known in writes:
                header, edition = table.header, table.game.edition
                if known is None:
                    content = json.dumps(edition.as_dict())
                    self._sql.execute("INSERT OR IGNORE INTO editions VALUES (?, ?)", (edition.digest, content))
                tables.append((header.id, edition.digest, _HEADER.dump_json(header).decode(), bool(header.bot_to_move)))
                events += [(header.id, n, *table.events[n]) for n in range(known or 0, len(table.events))]
            self._sql.execute(_PUT_TABLES, (to_json(tables).decode(),))
            self._sql.execute(_PUT_EVENTS, (to_json(events).decode(),))

    def load(self, table_id: str) -> Table | None:
        """Raises ValueError if what is stored does not make a table."""
        row = self._sql.execute("SELECT edition, header FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            return None
        header = _HEADER.validate_json(row[1])
        # A commit that was reported as failed may still have left entries beyond the end.
        query = "SELECT kind, seat, text FROM events WHERE table_id = ? AND n < ? ORDER BY n"
        events = _EVENTS.validate_python(self._sql.execute(query, (table_id, header.log_length)).fetchall())
        if len(events) != header.log_length:
            raise ValueError(f"its log has {len(events)} entries, and should have {header.log_length}")
        setup = header.setup
        game = set_up(setup.game, len(header.seats), setup.options, self._edition(row[0]), setup.rules_version)
        state = replayed(game, events)
        if header.id != table_id or (header.started and header.to_move != state.to_move):
            raise ValueError("its header and its moves disagree")
        return Table(header, state, events)

    def headers(self, table_ids: Sequence[str]) -> list[Header]:
        """Those that exist and can be read."""
        query = "SELECT header FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        found = []
        for (text,) in self._sql.execute(query, (json.dumps(table_ids),)).fetchall():
            try:
                found.append(_HEADER.validate_json(text))
            except ValueError:
                continue
        return found

    def awaiting_bots(self) -> list[str]:
        return [table_id for (table_id,) in self._sql.execute("SELECT id FROM tables WHERE bot_to_move").fetchall()]

    def delete(self, table_id: str) -> None:
        with self._sql:
            self._sql.execute("DELETE FROM events WHERE table_id = ?", (table_id,))
            self._sql.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def _read_edition(self, digest: str) -> Edition:
        row = self._sql.execute("SELECT content FROM editions WHERE digest = ?", (digest,)).fetchone()
        edition = row and Edition(_TABLES.validate_json(row[0]))
        if not isinstance(edition, Edition) or edition.digest != digest:
            raise ValueError("its edition is missing or has been changed")
        return edition
