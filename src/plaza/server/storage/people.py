"""People and their devices. Every secret is kept as its hash, called a key."""

import sqlite3
from typing import NamedTuple

from plaza.tables.tokens import new_id

# What a merged person brings along.
_THEIRS = ("devices", "holdings", "opened", "members", "shelves", "merged")


class Person(NamedTuple):
    id: str
    name: str
    key: str | None  # of their recovery words
    invited: bool


class Device(NamedTuple):
    id: str
    key: str
    person: str
    label: str
    seen: float
    expires: float | None  # only a borrowed one does
    push: str | None  # its browser's subscription, as JSON


class People:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql

    def add(self, name: str) -> str:
        person = new_id()
        self._change("INSERT INTO people VALUES (?, ?, NULL, false)", person, name)
        return person

    def get(self, person: str) -> Person | None:
        return next(iter(self._people("id = ?", person)), None)

    def with_key(self, key: str, now: float) -> Person | None:
        """Of their recovery words, or of a pass."""
        passing = "SELECT person FROM passes WHERE key = ? AND expires > ?"
        return next(iter(self._people(f"key = ? OR id IN ({passing})", key, key, now)), None)

    def everyone(self) -> list[Person]:
        return self._people("true ORDER BY name")

    def set_name(self, person: str, name: str) -> None:
        self._change("UPDATE people SET name = ? WHERE id = ?", name, person)

    def set_key(self, person: str, key: str | None) -> None:
        self._change("UPDATE people SET key = ? WHERE id = ?", key, person)

    def merge(self, was: str, person: str) -> None:
        with self._sql:
            for table in _THEIRS:
                self._sql.execute(f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?", (person, was))
            self._sql.execute("INSERT INTO merged VALUES (?, ?)", (was, person))
            invited = "SELECT invited FROM people WHERE id = ?"
            self._sql.execute(f"UPDATE people SET invited = invited OR ({invited}) WHERE id = ?", (was, person))
            self._sql.execute("DELETE FROM people WHERE id = ?", (was,))

    def merges(self) -> dict[str, str]:
        """Seats keep the id that their sitter had at the time."""
        return dict(self._sql.execute("SELECT was, person FROM merged").fetchall())

    def delete(self, person: str) -> None:
        with self._sql:
            self._sql.execute("DELETE FROM people WHERE id = ?", (person,))
            self._sql.execute("DELETE FROM clubs WHERE id NOT IN (SELECT club FROM members)")

    def clubs(self, person: str) -> dict[str, str]:
        """Their ids and names."""
        query = "SELECT id, name FROM clubs JOIN members ON club = id WHERE person = ? ORDER BY members.rowid"
        return dict(self._sql.execute(query, (person,)).fetchall())

    # Devices, and the passes that let one in.

    def add_device(self, device: Device) -> None:
        self._change("INSERT INTO devices VALUES (?, ?, ?, ?, ?, ?, ?)", *device)

    def device(self, key: str, now: float) -> Device | None:
        return next(iter(self._devices("key = ? AND (expires IS NULL OR expires > ?)", key, now)), None)

    def devices(self, person: str) -> list[Device]:
        return self._devices("person = ? ORDER BY seen DESC", person)

    def listening_for(self, seat_key: str) -> list[Device]:
        holders = "SELECT person FROM holdings WHERE key = ? AND listed"
        return self._devices(f"push IS NOT NULL AND person IN ({holders})", seat_key)

    def see(self, device: str, now: float) -> None:
        self._change("UPDATE devices SET seen = ? WHERE id = ?", now, device)

    def set_push(self, device: str, subscription: str | None) -> None:
        self._change("UPDATE devices SET push = ? WHERE id = ?", subscription, device)

    def revoke(self, person: str, device: str) -> None:
        """Its passes go too, or a thief could come back by one."""
        self._change("DELETE FROM passes WHERE person = ?", person)
        self._change("DELETE FROM devices WHERE person = ? AND id = ?", person, device)

    def add_pass(self, person: str, key: str, expires: float) -> None:
        """It replaces their last."""
        self._change("DELETE FROM passes WHERE person = ?", person)
        self._change("INSERT INTO passes VALUES (?, ?, ?)", key, person, expires)

    def use_pass(self, key: str) -> None:
        self._change("DELETE FROM passes WHERE key = ?", key)

    def expire(self, now: float) -> None:
        self._change("DELETE FROM passes WHERE expires <= ?", now)
        self._change("DELETE FROM devices WHERE expires <= ?", now)

    # For a server that is open only to those invited.

    def add_invitation(self, key: str) -> None:
        self._change("INSERT INTO invitations VALUES (?)", key)

    def is_invitation(self, key: str) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM invitations WHERE key = ?", (key,)).fetchall())

    def withdraw_invitations(self) -> None:
        self._change("DELETE FROM invitations")

    def invite(self, person: str) -> None:
        self._change("UPDATE people SET invited = true WHERE id = ?", person)

    def _people(self, condition: str, *values: object) -> list[Person]:
        return [Person(*row) for row in self._sql.execute(f"SELECT * FROM people WHERE {condition}", values)]

    def _devices(self, condition: str, *values: object) -> list[Device]:
        return [Device(*row) for row in self._sql.execute(f"SELECT * FROM devices WHERE {condition}", values)]

    def _change(self, statement: str, *values: object) -> None:
        with self._sql:
            self._sql.execute(statement, values)
