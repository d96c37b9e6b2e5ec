"""The seats, host's powers and opened records that each person holds, and the tokens lent to their devices."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Holding(NamedTuple):
    table_id: str
    key: str
    listed: bool = True  # false once they have taken the table off their list


class Holdings:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql

    def of(self, person: str) -> list[Holding]:
        """The earliest first."""
        query = "SELECT table_id, key, listed FROM holdings WHERE person = ? ORDER BY rowid"
        return [Holding(*row) for row in self._sql.execute(query, (person,))]

    def first_held_by(self, person: str) -> set[str]:
        """The keys that are their own, and not a friend's whose private link they once opened."""
        first = "SELECT person FROM holdings WHERE key = own.key ORDER BY rowid LIMIT 1"
        return set(self._column(f"SELECT key FROM holdings AS own WHERE person = ? AND person = ({first})", person))

    def add(self, person: str, holdings: Iterable[Holding]) -> None:
        statement = "INSERT INTO holdings VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET listed = excluded.listed"
        with self._sql:
            self._sql.executemany(statement, ((person, *holding) for holding in holdings))

    def unlist(self, person: str, table_id: str) -> None:
        with self._sql:
            self._sql.execute(
                "UPDATE holdings SET listed = false WHERE (person, table_id) = (?, ?)", (person, table_id)
            )

    def lend(self, device: str, loans: Mapping[str, str]) -> None:
        """From each lent token's key to the key that it stands for."""
        rows = ((key, device, stands_for) for key, stands_for in loans.items())
        with self._sql:
            self._sql.executemany("INSERT OR IGNORE INTO loans VALUES (?, ?, ?)", rows)

    def key_behind(self, key: str) -> str | None:
        return next(iter(self._column("SELECT stands_for FROM loans WHERE key = ?", key)), None)

    def add_record(self, person: str, record_id: str) -> None:
        with self._sql:
            self._sql.execute("INSERT OR IGNORE INTO opened VALUES (?, ?)", (person, record_id))

    def records(self, person: str) -> list[str]:
        return self._column("SELECT record FROM opened WHERE person = ?", person)

    def records_of_nobody_else(self, person: str) -> list[str]:
        others = "SELECT record FROM opened WHERE person != ?"
        return self._column(f"SELECT record FROM opened WHERE person = ? AND record NOT IN ({others})", person, person)

    def _column(self, query: str, *values: str) -> list[str]:
        return [value for (value,) in self._sql.execute(query, values)]
