"""A game as its list of moves, and the JSON file that holds it."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from plaza.core.errors import PlazaError, RecordError, quoted
from plaza.core.game import Game
from plaza.core.history import action_in
from plaza.core.options import is_whole
from plaza.core.state import State
from plaza.records.company import Company
from plaza.records.file import FORMAT, VERSION, game_in, parsed, read_file, write_file


class Record:
    """Every move by name, with the game that they were played in."""

    def __init__(self, game: Game, moves: Iterable[str] = (), company: Company | None = None) -> None:
        self.game = game
        self._moves = tuple(moves)
        self.company = company

    @property
    def moves(self) -> list[str]:
        """Every move in order, chance's included."""
        return list(self._moves)

    def replay(self, upto: int | None = None) -> State:
        """The state after all the moves, or after the first `upto`."""
        if upto is not None and not (is_whole(upto) and 0 <= upto <= len(self._moves)):
            raise RecordError(f"upto must be from 0 to {len(self._moves)}, this record's length, not {quoted(upto)}.")
        state = self.game.new_state()
        for index, move in enumerate(self._moves[:upto]):
            try:
                state.play(move)
            except PlazaError as error:
                raise self._fault(
                    f"Move {index + 1} of the record, {quoted(move)}, is refused: {error}", index
                ) from error
        return state

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record as JSON. A failure leaves any earlier file as it was."""
        write_file(Path(path), self.as_json())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        """Read a record and check every move. A `RecordError` holds the part that is valid."""
        try:
            return cls.from_json(read_file(Path(path)))
        except RecordError as error:
            raise RecordError(f"{path}: {error}", error.move, error.valid) from error

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and (self.game, self._moves) == (other.game, other._moves)

    def __hash__(self) -> int:
        return hash((self.game, self._moves))

    def __repr__(self) -> str:
        return f"<Record of {self.game!r}, {len(self._moves)} moves>"

    # Internal.

    @classmethod
    def of(cls, state: State, company: Company | None = None) -> "Record":
        names = state.game.notation.names
        return cls(state.game, [names[action_in(entry)] for entry in state.past], company)

    def as_dict(self) -> dict[str, Any]:
        # The moves come last, so that a file which is cut short still says what game they belong to.
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game.name,
            "rules_version": self.game.rules_version,
            "players": self.game.players,
            "options": self.game.options,
            "edition": self.game.edition.as_dict(),
            **(self.company.as_dict() if self.company else {}),
            "result": _result(self.replay()),
            "moves": self.moves,
        }

    def as_json(self) -> str:
        """A line for each field and each move, so that people can read it and compare two."""
        *fields, (_, moves) = self.as_dict().items()
        head = "".join(f" {json.dumps(name)}: {json.dumps(value)},\n" for name, value in fields)
        return f'{{\n{head} "moves": {json.dumps(moves, indent=2)[:-1].rstrip()}\n ]\n}}\n'

    @classmethod
    def from_json(cls, content: str | bytes) -> "Record":
        data, damage = parsed(content)
        record = cls(game := game_in(data), data["moves"], Company.given_in(data, game.players))
        result = _result(record.replay())
        count = len(record._moves)
        if damage:
            raise record._fault(f"The file is cut short or damaged after move {count} ({damage}).", count)
        if data.get("result") is not None and result is None:
            raise record._fault(f"The record gives a result, but its {count} moves do not finish the game.", count)
        if data.get("result") is not None and not _agrees(data["result"], result):
            raise record._fault(
                f"The record's result has been changed: its moves end with {json.dumps(result)}.", count
            )
        return record

    def _fault(self, message: str, index: int) -> RecordError:
        return RecordError(message, index, Record(self.game, self._moves[:index], self.company))


def _result(state: State) -> dict[str, Any] | None:
    if state.to_move is not None:
        return None
    return {"winners": list(state.winners), "tallies": state.tallies(), "hit_limit": state.hit_limit}


def _agrees(stored: Any, found: Any) -> bool:
    """Only the keys that were stored are compared, since a later release may count more."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return all(key in found and _agrees(value, found[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(found, list):
        return len(stored) == len(found) and all(map(_agrees, stored, found))
    return bool(stored == found)
