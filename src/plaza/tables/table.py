"""A table at one moment. It never changes: each step makes another, which replaces it once it is stored."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from plaza.core.game import Game
from plaza.core.history import action_in, mover_in
from plaza.core.seats import CHANCE, SPECTATOR
from plaza.core.state import State
from plaza.records.match import chance_action
from plaza.records.record import Record
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.names import names_of
from plaza.tables.stored import Event, Header, Seat


@dataclass(frozen=True)
class Table:
    header: Header
    state: State  # never moved in place
    events: tuple[Event, ...] = ()
    settled: State | None = None  # an earlier state, from which a take-back is quickly replayed

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def turn(self) -> tuple[int | None, int]:
        """What a clock times: one seat's moves in a row, within one turn or trick."""
        return self.header.to_move, self.state.turn_number()

    def seat(self, number: int) -> Seat:
        if not 0 <= number < self.game.players:
            raise Refusal(404, "no_such_seat", f"This table's seats are numbered 0 to {self.game.players - 1}.")
        return self.header.seats[number]

    @functools.cached_property
    def names(self) -> list[str]:
        return names_of(self.header.seats)

    def with_header(self, **changes: Any) -> "Table":
        return Table(self.header.but(**changes), self.state, self.events, self.settled)

    def with_seat(self, number: int, **changes: Any) -> "Table":
        seats = list(self.header.seats)
        seats[number] = replace(self.seat(number), **changes)
        return self.with_header(seats=tuple(seats))

    def with_remark(self, event: Event) -> "Table":
        """Adds a log entry that leaves the position as it is."""
        return replace(self.with_header(log_length=len(self.events) + 1), events=(*self.events, event))

    def moved(self, state: State, events: Sequence[Event], undoable: int = 0) -> "Table":
        """The table at `state`, to which `events` led."""
        standing = self.header.standing
        if standing is None or state.turn_number() != self.state.turn_number():
            standing = self.game.words.standing(self.game.view_of(state, SPECTATOR))
        header = self.header.but(
            standing=standing,
            version=self.header.version + len(events),
            log_length=len(self.events) + len(events),
            to_move=state.to_move,
            winners=state.winners,
            undoable=undoable,
            taken_back=self.header.taken_back or len(state.past) < len(self.state.past),
            asked_back=self.header.asked_back if len(state.past) > len(self.state.past) else None,
        )
        return Table(header, state, (*self.events, *events), self.settled)

    def stamped(self, before: "Table | None", now: float, running: float) -> "Table":
        """With the times that a step has changed, all by what everyone can see. The steps themselves know no clock."""
        header, times = self.header, {}
        if before is None or (header.version, header.to_move) != (before.header.version, before.header.to_move):
            times = {"updated": now, "waiting_since": running}
        elif before.header.bot_to_move and not header.bot_to_move:  # the person on turn has come back
            times = {"waiting_since": running}
        if (seconds := header.setup.settings.turn_seconds) and (before is None or self.turn != before.turn):
            return self.with_header(**times, deadline=None if header.to_move is None else running + seconds)
        return self.with_header(**times) if times else self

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


def taken_back(state: State, count: int, settled: State | None) -> tuple[State, State]:
    """The state `count` moves ago, and the `settled` for next time: the one before their mover's run of moves.

    A take-back never goes beyond that run, so all of a game's take-backs together replay it about once.
    """
    end = start = len(state.past) - count
    if settled is None or len(settled.past) > end:
        settled = state.game.new_state()
    while start > len(settled.past) and mover_in(state.past[start - 1]) == mover_in(state.past[end]):
        start -= 1
    settled = _advanced(settled, state, start)
    return _advanced(settled, state, end), settled


def _advanced(earlier: State, later: State, upto: int) -> State:
    state, past = earlier.copy(), later.past
    for index in range(len(state.past), upto):
        state.step(action_in(past[index]))
    return state


def replayed(game: Game, events: Iterable[Event]) -> State:
    moves: list[str] = []
    for event in events:
        if event.kind == "move":
            moves.append(event.text)
        elif event.kind == "undo":
            del moves[-int(event.text) :]
    return Record(game, moves).replay()
