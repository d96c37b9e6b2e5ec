"""Clubs and their members. The member of longest standing keeps the club."""

import sqlite3
from typing import NamedTuple

from plaza.tables.tokens import new_id, new_token


class Club(NamedTuple):
    id: str
    name: str
    invitation: str  # in its link. Every member may pass that on, so it is kept as it is.


class Clubs:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql

    def add(self, name: str, founder: str) -> Club:
        club = Club(new_id(), name, new_token())
        with self._sql:
            self._sql.execute("INSERT INTO clubs VALUES (?, ?, ?)", club)
            self._sql.execute("INSERT INTO members VALUES (?, ?)", (club.id, founder))
        return club

    def get(self, club: str) -> Club | None:
        return self._club("id", club)

    def inviting(self, invitation: str) -> Club | None:
        return self._club("invitation", invitation)

    def members(self, club: str) -> dict[str, str]:
        """Their ids and names, the keeper first."""
        query = "SELECT id, name FROM people JOIN members ON person = id WHERE club = ? ORDER BY members.rowid"
        return dict(self._sql.execute(query, (club,)).fetchall())

    def join(self, club: str, person: str) -> None:
        with self._sql:
            self._sql.execute("INSERT OR IGNORE INTO members VALUES (?, ?)", (club, person))

    def leave(self, club: str, person: str) -> None:
        """A club ends with its last member."""
        with self._sql:
            self._sql.execute("DELETE FROM members WHERE (club, person) = (?, ?)", (club, person))
            self._sql.execute("DELETE FROM clubs WHERE id NOT IN (SELECT club FROM members)")
            self._sql.execute("DELETE FROM shelves WHERE club = ? AND club NOT IN (SELECT id FROM clubs)", (club,))

    def change_link(self, club: str) -> None:
        with self._sql:
            self._sql.execute("UPDATE clubs SET invitation = ? WHERE id = ?", (new_token(), club))

    def _club(self, column: str, value: str) -> Club | None:
        found = self._sql.execute(f"SELECT * FROM clubs WHERE {column} = ?", (value,)).fetchall()
        return Club(*found[0]) if found else None
