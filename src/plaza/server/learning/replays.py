"""Games to look back on: finished tables, and records that someone has opened."""

import contextlib
import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from plaza.core.errors import RecordError
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.words import Json
from plaza.records.file import read_file, write_file
from plaza.records.record import Record
from plaza.server import limits, strides
from plaza.server.errors import Refusal
from plaza.server.learning.scenes import setting, told
from plaza.server.names import names_of
from plaza.server.opening import empty_seats, unnamed_edition
from plaza.server.store import SHELF
from plaza.server.stored import HUMAN, Seat
from plaza.server.table import Table
from plaza.server.workers import Urgency, WorkerLost, Workers

T = TypeVar("T")
SHELVED = re.compile(r"record-[0-9a-f]{24}")
REMEMBERED = 32


@dataclass(frozen=True)
class Replay:
    record: Record
    seats: Sequence[Seat]
    edition_name: str | None = None
    fault: str | None = None  # why the record stops early

    @property
    def names(self) -> list[str]:
        return names_of(self.seats)

    @classmethod
    def of_table(cls, table: Table) -> "Replay":
        if not table.header.over:
            raise Refusal(409, "not_over", "A replay shows every hand, so it opens only when the game is over.")
        return cls(Record.of(table.state), table.header.seats, table.header.setup.edition_name)

    @classmethod
    def of_file(cls, content: bytes) -> "Replay":
        """A damaged record gives the part that is valid."""
        try:
            record, fault = Record.from_json(content), None
        except RecordError as error:
            if error.valid is None:
                raise
            record, fault = error.valid, str(error)
        if len(record.moves) > limits.REPLAY_MOVES:
            raise RecordError(
                f"The record has {len(record.moves):,} moves, and a replay takes {limits.REPLAY_MOVES:,}."
            )
        replay = cls(record, empty_seats([HUMAN] * record.game.players), unnamed_edition(record.game), fault)
        if not replay.stops():
            raise RecordError(f"{fault or ''} The record ends before play begins, so there is nothing to show.".strip())
        return replay

    async def at(self, upto: int, pace: strides.Strides) -> State:
        state, moves = self.record.game.new_state(), self.record.moves
        if not 0 <= upto <= len(moves):
            raise Refusal(404, "no_such_move", f"This replay has {len(moves):,} moves.")
        for count, move in enumerate(moves[:upto], 1):
            state.play(move)
            if count % strides.MOVES == 0:
                await pace.pause()
        if state.to_move == CHANCE:
            raise Refusal(404, "no_such_move", "A replay rests only where a seat is to move, or the game is over.")
        return state

    def stops(self) -> list[Json]:
        """Where a replay can rest: at each decision, and at the end. `upto` counts moves, chance's included."""
        state, stops = self.record.game.new_state(), []
        for upto, move in enumerate([*self.record.moves, None]):
            if state.to_move != CHANCE:
                place = {"upto": upto, "round": state.round_number(), "turn": state.turn_number()}
                stops.append({**place, "to_move": state.to_move, "choices": len(state.legal_actions())})
            if move is not None:
                state.play(move)
        return stops

    def outline(self) -> Json:
        game = self.record.game
        return {
            "setting": {**setting(game, self.seats), "edition": self.edition_name and {"name": self.edition_name}},
            "components": game.words.components(),
            "stops": self.stops(),
            "fault": self.fault,
        }

    def log(self, seat: int | None) -> list[Json]:
        return told(self.record.game.new_state(), self.record.moves, seat, self.names)


def shelve(data: Path, content: bytes) -> tuple[str, str | None]:
    """Keeps a record's file, damage and all, so that links to it go on working. Returns its id and its fault."""
    fault = Replay.of_file(content).fault
    name = f"record-{hashlib.sha256(content).hexdigest()[:24]}"
    with contextlib.suppress(OSError):  # the write then says what is wrong
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        (data / SHELF).mkdir(exist_ok=True)
    write_file(data / SHELF / f"{name}.json", content.decode(json.detect_encoding(content), "replace"))
    return name, fault


class Study:
    """Looks back on games in one process of its own, so that no table ever waits for a replay or a review."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self._workers = Workers(1)
        self._opened: dict[str, Replay] = {}

    async def run(self, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
        return await in_worker(self._workers, sender, function, *arguments)

    async def shelved(self, sender: str | None, name: str) -> Replay:
        if name not in self._opened:
            replay = await self.run(sender, _unshelved, self.data, name)
            if replay is None:
                raise Refusal(404, "no_such_record", "This server has no such record. Open its file from the lobby.")
            self._opened = dict([*self._opened.items(), (name, replay)][-REMEMBERED:])
        return self._opened[name]

    async def close(self) -> None:
        await self._workers.close()


def _unshelved(data: Path, name: str) -> Replay | None:
    path = data / SHELF / f"{name}.json"
    return Replay.of_file(read_file(path)) if path.is_file() else None


async def in_worker(workers: Workers, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
    try:
        return await workers.run(Urgency.SOMEONE_WAITS, sender, function, *arguments)
    except WorkerLost as loss:
        raise Refusal(503, "worker_lost", f"The server’s work on this {loss}. Try again.") from loss
