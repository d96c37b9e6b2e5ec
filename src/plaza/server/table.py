"""A table at one moment. It never changes: each step makes another, which replaces it once it is on disk."""

import functools
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from plaza.core.game import Game
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.text import capital
from plaza.records.match import chance_action
from plaza.records.record import Record
from plaza.server import limits
from plaza.server.errors import Refusal
from plaza.server.stored import HUMAN, Event, Header, Seat


@dataclass(frozen=True)
class Table:
    header: Header
    state: State  # never moved in place
    events: tuple[Event, ...] = ()

    @property
    def game(self) -> Game:
        return self.state.game

    def seat(self, number: int) -> Seat:
        if not 0 <= number < self.game.players:
            raise Refusal(404, "no_such_seat", f"This table's seats are numbered 0 to {self.game.players - 1}.")
        return self.header.seats[number]

    @functools.cached_property
    def names(self) -> list[str]:
        return names_of(self.header.seats)

    def with_header(self, **changes: Any) -> "Table":
        return replace(self, header=replace(self.header, **changes))

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.header.seats)
        seats[number] = replace(self.seat(number), **changes)
        return self.with_header(seats=tuple(seats))

    def with_remark(self, event: Event) -> "Table":
        """Adds a log entry that leaves the position as it is."""
        self.check_room_in_log()
        return Table(replace(self.header, log_length=len(self.events) + 1), self.state, (*self.events, event))

    def moved(self, state: State, events: Sequence[Event], undoable: int = 0) -> "Table":
        """The table at `state`, to which `events` led."""
        now = time.time()
        header = replace(
            self.header,
            version=self.header.version + len(events),
            log_length=len(self.events) + len(events),
            to_move=state.to_move,
            winners=state.winners,
            undoable=undoable,
            updated=now,
            waiting_since=now,
        )
        return Table(header, state, (*self.events, *events))

    def dealt_if_full(self) -> "Table":
        """Nothing is dealt in the waiting room, so freeing a seat there gives nothing away."""
        if not self.header.started:
            return self
        state = self.state.copy()
        return self.moved(state, play_chance(state))

    def check_room_in_log(self) -> None:
        if len(self.events) >= limits.LOG_LENGTH:
            detail = f"This table's log has reached {limits.LOG_LENGTH:,} entries, so it takes only moves."
            raise Refusal(429, "log_full", detail)


def play_chance(state: State) -> list[Event]:
    """Plays chance's moves in place, from the system's randomness."""
    events = []
    while state.mover == CHANCE:
        action = chance_action(state, None)
        state.step(action)
        events.append(Event("move", CHANCE, state.game.notation.names[action]))
    return events


def taken_back(state: State, count: int) -> State:
    return Record.of(state).replay(len(state.past) - count)


def replayed(game: Game, events: Iterable[Event]) -> State:
    moves: list[str] = []
    for event in events:
        if event.kind == "move":
            moves.append(event.text)
        elif event.kind == "undo":
            del moves[-int(event.text) :]
    return Record(game, moves).replay()


def names_of(seats: Sequence[Seat]) -> list[str]:
    """What everyone calls each seat. No two are alike, and none is the "You" that a log keeps for its reader."""
    names = [_plain_name(seat, number) for number, seat in enumerate(seats)]
    if len(set(names)) == len(names):
        return names
    met: Counter[str] = Counter()
    distinct: list[str] = []
    for name in names:
        numbered = name if names.count(name) == 1 else None
        while numbered is None or (numbered != name and numbered in names):
            met[name] += 1
            numbered = f"{name} {met[name]}"
        distinct.append(numbered)
    return distinct


def _plain_name(seat: Seat, number: int) -> str:
    if seat.kind != HUMAN:
        return seat.kind.partition(":")[2] or f"{capital(seat.kind)} bot"
    return f"Player {number + 1}" if seat.name.lower() in ("", "you") else seat.name
