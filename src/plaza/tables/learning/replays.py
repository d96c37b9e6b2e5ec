"""Games to look back on: finished tables, and records that someone has opened."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from plaza.core.errors import RecordError
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.words import Json
from plaza.records.company import Company
from plaza.records.record import Record
from plaza.tables import limits, strides
from plaza.tables.errors import Refusal
from plaza.tables.names import names_of
from plaza.tables.opening import empty_seats, unnamed_edition
from plaza.tables.replies import Setting, staged_setting
from plaza.tables.stored import HUMAN, Seat
from plaza.tables.table import Table

RECORD_ID = re.compile(r"record-[0-9a-f]{24}")


def record_id(content: bytes) -> str:
    """Of an opened file. It is kept damage and all, so that links to it go on working."""
    return f"record-{hashlib.sha256(content).hexdigest()[:24]}"


def record_of(table: Table, seat: int | None = None) -> Record:
    seats = table.header.seats
    bots = tuple(None if each.kind == HUMAN else each.kind for each in seats)
    return Record.of(table.state, Company(tuple(table.names), bots, seat))


def _seats_in(record: Record) -> list[Seat]:
    seats = empty_seats([HUMAN] * record.game.players)
    if record.company is None:
        return seats
    sitters = zip(seats, record.company.names, record.company.bots, strict=True)
    return [replace(seat, kind=bot or HUMAN, name=name) for seat, name, bot in sitters]


@dataclass(frozen=True)
class Replay:
    record: Record
    seats: Sequence[Seat]
    edition_name: str | None = None
    fault: str | None = None  # why the record stops early

    @property
    def names(self) -> list[str]:
        return names_of(self.seats)

    @property
    def setting(self) -> Setting:
        return staged_setting(self.record.game, self.seats, self.edition_name)

    @classmethod
    def of_table(cls, table: Table) -> "Replay":
        if not table.header.over:
            raise Refusal(409, "not_over", "A replay shows every hand, so it opens only when the game is over.")
        return cls(record_of(table), table.header.seats, table.header.setup.edition_name)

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
        replay = cls(record, _seats_in(record), unnamed_edition(record.game), fault)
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
        state = self.record.game.new_state()
        stops: list[Json] = []
        for upto, move in enumerate([*self.record.moves, None]):
            if state.to_move != CHANCE:
                place = {"upto": upto, "round": state.round_number(), "turn": state.turn_number()}
                stops.append({**place, "to_move": state.to_move, "choices": len(state.legal_actions())})
            if move is not None:
                state.play(move)
        if not state.game.has_rounds:  # then a round is a turn for each seat
            return [stop | {"round": stop["turn"] // state.game.players} for stop in stops]
        return stops

    def outline(self) -> Json:
        components = self.record.game.words.components()
        people = [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]
        saved_by = self.record.company and self.record.company.seat
        return {
            "setting": self.setting,
            "components": components,
            "stops": self.stops(),
            "fault": self.fault,
            "seat": next(iter(people), 0) if saved_by is None else saved_by,
        }
