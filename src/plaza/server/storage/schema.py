"""The database's layout, and how an earlier release's is brought up to it."""

import contextlib
import itertools
import sqlite3
from pathlib import Path

from plaza.core.errors import PlazaError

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
    # The host's key stands beside the header too, so that a table whose header is damaged can be deleted.
    """
    ALTER TABLE tables ADD COLUMN host_key TEXT;
    UPDATE tables SET host_key = json_extract(header, '$.setup.host_key') WHERE json_valid(header);
    CREATE INDEX tables_by_edition ON tables (edition);
    DELETE FROM editions WHERE digest NOT IN (SELECT edition FROM tables);
    CREATE TABLE errands (table_id TEXT NOT NULL, old_key TEXT NOT NULL, new_key TEXT NOT NULL);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)


def version_of(sql: sqlite3.Connection, path: Path) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > len(STEPS):
        raise PlazaError(
            f"The database {path} is from a newer release: its schema version is {version}, and this release knows "
            f"{len(STEPS)}. Upgrade Plaza, or choose another folder with --data."
        )
    return version


def migrate(sql: sqlite3.Connection, path: Path, version: int) -> Path | None:
    """All the steps or none, after making a copy that the earlier release can open. Returns that copy."""
    names = (f"{path.stem}-schema-{version}{f'-{n}' if n > 1 else ''}{path.suffix}" for n in itertools.count(1))
    copy = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    try:
        if version:
            # Page by page, so that a damaged table is copied too.
            with contextlib.closing(sqlite3.connect(copy)) as target:
                sql.backup(target)
        sql.executescript(f"BEGIN; {''.join(STEPS[version:])} PRAGMA user_version = {len(STEPS)}; COMMIT")
    except sqlite3.Error:
        sql.rollback()
        copy.unlink(missing_ok=True)  # or each restart would leave another
        raise
    return copy if version else None
