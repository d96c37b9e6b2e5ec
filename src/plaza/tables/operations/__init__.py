"""The one list of operations. A host passes on a name and a flat object of arguments, and passes back the answer.

A function's first parameter says who may call it (see `calls`), and its second, if any, what its arguments must be.
Every refusal is a `PlazaError`, which `errors.explained` puts into words.
"""

import inspect
from collections.abc import AsyncGenerator, Callable, Mapping
from typing import Any

from pydantic_core import to_json

from plaza.core.errors import quoted
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.operations import (
    companion,
    editions,
    lessons,
    lobby,
    playing,
    puzzles,
    reading,
    replays,
    seats,
    workshop,
)
from plaza.tables.operations.arguments import Arguments, checked
from plaza.tables.operations.calls import Answer, Call, Caller


class Operation:
    def __init__(self, function: Callable[..., Any]) -> None:
        call, *rest = (parameter.annotation for parameter in inspect.signature(function).parameters.values())
        self.function = function
        self.call: type[Call] = call
        self.arguments: type[Arguments] = rest[0] if rest else Arguments
        self.takes_file = "content" in self.arguments.model_fields  # as bytes; the other arguments are then text
        self.goes_on = inspect.isasyncgenfunction(function)  # it is for `follow`, not `perform`

    async def parameters(self, hall: Hall, caller: Caller, given: Mapping[str, object]) -> tuple[object, ...]:
        rest = dict(given)
        call = await self.call.admitted(hall, caller, rest)
        asked = checked(self.arguments, rest)
        return (call,) if self.arguments is Arguments else (call, asked)


OPERATIONS = {
    "games.list": Operation(lobby.games),
    "games.preview": Operation(lobby.preview),
    "tables.summaries": Operation(lobby.summaries),
    "table.make": Operation(lobby.make_table),
    "table.delete": Operation(lobby.delete_table),
    "edition.workbook": Operation(editions.workbook),
    "edition.encodings": Operation(editions.encodings),
    "edition.upload": Operation(editions.upload),
    "edition.review": Operation(editions.review_again),
    "table.read": Operation(reading.read_table),
    "table.watch": Operation(reading.watch),
    "table.components": Operation(reading.components),
    "table.record": Operation(reading.read_record),
    "table.move": Operation(playing.make_move),
    "table.gesture": Operation(playing.make_gesture),
    "table.why": Operation(playing.why),
    "table.undo": Operation(playing.undo),
    "table.ask_back": Operation(playing.ask_back),
    "table.answer_back": Operation(playing.answer_back),
    "table.hint": Operation(playing.hint),
    "table.chat": Operation(playing.chat),
    "table.rematch": Operation(playing.rematch),
    "table.link": Operation(seats.link),
    "table.away": Operation(seats.away),
    "table.start": Operation(seats.start),
    "seat.take": Operation(seats.take_seat),
    "seat.reset": Operation(seats.reset_seat),
    "seat.rename": Operation(seats.rename),
    "seat.colour": Operation(seats.choose_colour),
    "seat.link": Operation(seats.private_link),
    "seat.hand_over": Operation(seats.hand_over),
    "seat.resign": Operation(seats.resign),
    "seat.come_back": Operation(seats.come_back),
    "lessons.list": Operation(lessons.catalogue),
    "lesson.outline": Operation(lessons.outline),
    "lesson.position": Operation(lessons.position),
    "puzzle.position": Operation(puzzles.position),
    "puzzle.why": Operation(puzzles.why),
    "puzzle.attempt": Operation(puzzles.attempt),
    "replay.open": Operation(replays.open_record),
    "replay.outline": Operation(replays.outline),
    "replay.log": Operation(replays.log),
    "replay.position": Operation(replays.position),
    "replay.record": Operation(replays.record),
    "replay.chances": Operation(replays.chances),
    "replay.verdict": Operation(replays.verdict),
    "replay.exercise": Operation(replays.exercise),
    "replay.why": Operation(replays.why),
    "replay.attempt": Operation(replays.attempt),
    "replay.play_on": Operation(replays.play_on),
    "box.pad": Operation(companion.pad),
    "box.trick": Operation(companion.trick),
    "box.position": Operation(companion.position),
    "box.why": Operation(companion.why),
    "box.hint": Operation(companion.hint),
    "box.verdict": Operation(companion.verdict),
    "workshop.sheets": Operation(workshop.sheets),
    "workshop.check": Operation(workshop.check),
    "workshop.begin": Operation(workshop.begin),
    "workshop.step": Operation(workshop.step),
    "workshop.product": Operation(workshop.product),
}


def operation_named(name: str, goes_on: bool = False) -> Operation:
    operation = OPERATIONS.get(name)
    if operation is None or operation.goes_on != goes_on:
        kind = "subscription" if goes_on else "operation"
        raise Refusal(404, "no_such_operation", f"There is no {kind} called {quoted(name)}.")
    return operation


async def perform(hall: Hall, caller: Caller, name: str, given: Mapping[str, object]) -> Answer:
    operation = operation_named(name)
    result = await operation.function(*await operation.parameters(hall, caller, given))
    return result if isinstance(result, Answer) else Answer(to_json(result))


async def follow(hall: Hall, caller: Caller, name: str, given: Mapping[str, object]) -> AsyncGenerator[Answer, None]:
    """Answers that go on until one is refused. Read them at once, and close them when their reader has gone."""
    operation = operation_named(name, goes_on=True)
    answers: AsyncGenerator[Answer, None] = operation.function(*await operation.parameters(hall, caller, given))
    return answers
