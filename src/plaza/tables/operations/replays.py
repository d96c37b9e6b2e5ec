"""Replays and reviews. An id is a finished table's, or an opened record's. `upto` counts moves, chance's included."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from plaza.core.errors import OptionError
from plaza.core.state import State
from plaza.core.words import Json
from plaza.tables import opening, play
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.hosting import Work
from plaza.tables.learning import advice
from plaza.tables.learning.replays import RECORD_ID, Replay, record_id
from plaza.tables.narrator import whole_log
from plaza.tables.operations.arguments import Arguments, Name, Word
from plaza.tables.operations.calls import Answer, Call, Caller, taken_id
from plaza.tables.operations.puzzles import Attempt
from plaza.tables.replies import Entry, replayed, staged
from plaza.tables.stored import HUMAN
from plaza.tables.tokens import key_of, new_token

REMEMBERED = 32  # opened records


@dataclass
class Viewing(Call):
    """Of the replay `id`. This is the one way to a replay, and it refuses a game that is still being played."""

    replay: Replay

    @classmethod
    async def admitted(cls, hall: Hall, caller: Caller, given: dict[str, object]) -> Self:
        name = taken_id(given)
        if not RECORD_ID.fullmatch(name):
            return cls(hall, caller, Replay.of_table((await hall.room(name)).table))
        if name not in hall.records:
            content = await hall.store.shelved(name)
            if content is None:
                raise Refusal(404, "no_such_record", "There is no such record here. Open its file from the lobby.")
            await _read(Call(hall, caller), name, content)
        return cls(hall, caller, hall.records[name])

    async def at(self, upto: int) -> State:
        return await self.replay.at(upto, self.hall.strides)


class File(Arguments):
    content: bytes


class Reader(Arguments):
    seat: int | None = None


class Place(Arguments):
    upto: int


class Position(Place, Reader):
    reveal: bool = False


class TryHere(Place, Attempt):
    pass


class WhyHere(Place):
    move: Word


class PlayOn(Place):
    seat: int
    bot: Word
    name: Name


async def open_record(call: Call, asked: File) -> Json:
    hall, name = call.hall, record_id(asked.content)
    hall.new_records.spend(call.caller.sender)
    await hall.store.check_space()
    hall.kilobytes.spend(call.caller.sender, len(asked.content) / 1024)
    await _read(call, name, asked.content)
    await hall.store.shelve(name, asked.content)
    return {"id": name}


async def outline(viewing: Viewing) -> Json:
    return await viewing.have_done(Work.STUDY, viewing.replay.outline)


async def log(viewing: Viewing, asked: Reader) -> Sequence[Entry]:
    """An entry for each move, as that seat or a spectator read it."""
    return await viewing.have_done(Work.STUDY, whole_log, viewing.replay.record, asked.seat, viewing.replay.names)


async def position(viewing: Viewing, asked: Position) -> Json:
    """A `Scene` with an empty `log`, as the page keeps the whole one. With `reveal`, `views` has every seat's."""
    state = await viewing.at(asked.upto)
    views = [state.view(seat).as_dict() for seat in range(state.game.players)] if asked.reveal else None
    return {**replayed(state.view(asked.seat), viewing.replay.setting), "views": views}


async def exercise(viewing: Viewing, asked: Place) -> Json:
    """The same as its mover met it, with moves to try."""
    state = await viewing.at(asked.upto)
    return {**staged(state.view(state.to_move), viewing.replay.setting, [], may_move=True), "goal": None}


async def why(viewing: Viewing, asked: WhyHere) -> Json:
    return play.why_not(await viewing.at(asked.upto), asked.move)


async def attempt(viewing: Viewing, asked: TryHere) -> Json:
    state = await viewing.at(asked.upto)
    if state.to_move is None:
        raise Refusal(404, "no_such_move", "The game is over here.")
    return await asked.answered(viewing, state, viewing.replay.names)


async def record(viewing: Viewing) -> Answer:
    return Answer((await viewing.have_done(Work.STUDY, viewing.replay.record.as_json)).encode())


async def chances(viewing: Viewing, asked: Place) -> Json:
    """Each team's chance of winning, as an onlooker could have judged it."""
    state = await viewing.at(asked.upto)
    return {"chances": await viewing.have_done(Work.STUDY, advice.chances, state.view(None))}


async def verdict(viewing: Viewing, asked: Place) -> Json:
    """What the move made in that position cost or gained, judged on its mover's view; null if within the noise."""
    state, moves = await viewing.at(asked.upto), viewing.replay.record.moves
    if asked.upto == len(moves):
        raise Refusal(404, "no_such_move", "No move was made in the record’s last position.")
    view, action = state.view(state.to_move), state.game.action_of(moves[asked.upto])
    return {"verdict": await viewing.have_done(Work.STUDY, advice.verdict, view, action, viewing.replay.names)}


async def play_on(viewing: Viewing, asked: PlayOn) -> Json:
    """A new table from that position, with bots in the other seats. Later cards and dice are drawn afresh."""
    hall, sender = viewing.hall, viewing.caller.sender
    hall.new_tables.spend(sender)
    state = await viewing.at(asked.upto)
    game, seat = state.game, state.viewer_of(asked.seat)
    if state.to_move is None:
        raise Refusal(409, "game_over", "The game is over here. Step back, and play on from there.")
    if asked.bot == HUMAN:
        raise OptionError("The other seats are for bots.")
    hall.bots.check_offered([asked.bot])
    opening.check_table_options(game)
    token, host_token = new_token(), new_token()
    seats = opening.empty_seats([asked.bot] * game.players)
    seats[seat] = replace(seats[seat], kind=HUMAN, name=asked.name, key=key_of(token))
    settings, now = opening.usual_settings(game, seats), hall.clock.time()
    table = opening.new_table(game, seats, settings, key_of(host_token), now, viewing.replay.edition_name, state)
    await hall.add(table, sender, moves_brought=asked.upto)
    return {"id": table.header.id, "token": token, "host_token": host_token}


async def _read(call: Call, name: str, content: bytes) -> None:
    replay = await call.have_done(Work.STUDY, Replay.of_file, content)
    call.hall.records = dict([*call.hall.records.items(), (name, replay)][-REMEMBERED:])
