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
    # Clocks, people and clubs. Time at the tables goes on from the last move.
    """
    ALTER TABLE tables ADD COLUMN due REAL;
    ALTER TABLE tables ADD COLUMN club TEXT;
    CREATE INDEX tables_on_the_clock ON tables (id, due) WHERE due IS NOT NULL;
    CREATE INDEX tables_by_club ON tables (club) WHERE club IS NOT NULL;
    INSERT OR IGNORE INTO facts
        SELECT 'running', max(json_extract(header, '$.waiting_since')) FROM tables WHERE json_valid(header);
    INSERT INTO facts VALUES ('id', lower(hex(randomblob(4))));
    CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT UNIQUE, invited INTEGER NOT NULL);
    CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        label TEXT NOT NULL,
        seen REAL NOT NULL,
        expires REAL,
        push TEXT
    );
    CREATE INDEX devices_by_person ON devices (person);
    CREATE TABLE passes (
        key TEXT PRIMARY KEY, person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, expires REAL NOT NULL
    );
    CREATE TABLE holdings (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        key TEXT NOT NULL,
        listed INTEGER NOT NULL,
        PRIMARY KEY (person, table_id, key)
    );
    CREATE INDEX holdings_by_key ON holdings (key);
    CREATE INDEX holdings_by_table ON holdings (table_id);
    CREATE TABLE loans (
        key TEXT PRIMARY KEY, device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE, stands_for TEXT NOT NULL
    );
    CREATE INDEX loans_by_device ON loans (device);
    CREATE TABLE opened (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, record TEXT NOT NULL, PRIMARY KEY (person, record)
    );
    CREATE TABLE clubs (id TEXT PRIMARY KEY, name TEXT NOT NULL, invitation TEXT NOT NULL UNIQUE);
    CREATE TABLE members (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        PRIMARY KEY (person, club)
    );
    CREATE INDEX members_by_club ON members (club);
    CREATE TABLE shelves (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        club TEXT NOT NULL,
        kind TEXT NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        content TEXT NOT NULL,
        PRIMARY KEY (person, club, kind, game, name)
    );
    CREATE INDEX shelves_by_club ON shelves (club);
    CREATE TABLE merged (was TEXT PRIMARY KEY, person TEXT NOT NULL REFERENCES people ON DELETE CASCADE);
    CREATE TABLE invitations (key TEXT PRIMARY KEY);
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
