"""Editions and score pads, each put by one person on their own shelf or on a club's."""

import sqlite3
from typing import Literal, NamedTuple

OWN = ""  # in place of a club
Kind = Literal["edition", "pad"]


class Item(NamedTuple):
    person: str
    club: str
    kind: Kind
    game: str
    name: str
    content: str  # JSON


class Shelves:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql

    def put(self, item: Item) -> None:
        with self._sql:
            self._sql.execute("REPLACE INTO shelves VALUES (?, ?, ?, ?, ?, ?)", item)

    def take(self, person: str, club: str, kind: Kind, game: str, name: str) -> None:
        statement = "DELETE FROM shelves WHERE (person, club, kind, game, name) = (?, ?, ?, ?, ?)"
        with self._sql:
            self._sql.execute(statement, (person, club, kind, game, name))

    def put_by(self, person: str) -> list[Item]:
        return self._items("person = ?", person)

    def of_club(self, club: str) -> list[Item]:
        return self._items("club = ?", club)

    def _items(self, condition: str, value: str) -> list[Item]:
        query = f"SELECT * FROM shelves WHERE {condition} ORDER BY rowid"
        return [Item(*row) for row in self._sql.execute(query, (value,))]
