"""The SQLite file. Everything here blocks, so the server calls it from the store's thread."""

import functools
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from plaza.core.edition import Edition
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
        editions = {table.game.edition for table, known in writes if known is None}
        tables = [
            (header.id, table.game.edition.digest, _HEADER.dump_json(header).decode(), bool(header.bot_to_move))
            for table, _ in writes
            for header in [table.header]
        ]
        events = [
            (table.header.id, n, *table.events[n])
            for table, known in writes
            for n in range(known or 0, len(table.events))
        ]
        with self._sql:
            for edition in editions:
                content = json.dumps(edition.as_dict())
                self._sql.execute("INSERT OR IGNORE INTO editions VALUES (?, ?)", (edition.digest, content))
            self._put("tables", tables)
            self._put("events", events)

    def load(self, table_id: str) -> Table | None:
        """Raises ValueError if what is stored does not make a table."""
        row = self._sql.execute("SELECT edition, header FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            return None
        header = _HEADER.validate_json(row[1])
        rows = self._sql.execute("SELECT kind, seat, text FROM events WHERE table_id = ? ORDER BY n", (table_id,))
        events = _EVENTS.validate_python(rows.fetchall())
        if len(events) != header.log_length:
            raise ValueError(f"its log has {len(events)} entries, and should have {header.log_length}")
        setup = header.setup
        game = set_up(setup.game, len(header.seats), setup.options, self._edition(row[0]), setup.rules_version)
        if setup.rules_version > game.latest_rules:
            raise ValueError("it is played under the rules of a newer release")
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

    def _put(self, name: str, rows: Sequence[Sequence[object]]) -> None:
        # One statement for all the rows: `executemany` would queue behind the event loop for the GIL at each.
        if rows:
            columns = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(len(rows[0])))
            self._sql.execute(f"REPLACE INTO {name} SELECT {columns} FROM json_each(?)", (to_json(rows).decode(),))

    def _read_edition(self, digest: str) -> Edition:
        row = self._sql.execute("SELECT content FROM editions WHERE digest = ?", (digest,)).fetchone()
        edition = row and Edition(TypeAdapter(dict[str, list[dict[str, int | str | None]]]).validate_json(row[0]))
        if not isinstance(edition, Edition) or edition.digest != digest:
            raise ValueError("its edition is missing or has been changed")
        return edition
