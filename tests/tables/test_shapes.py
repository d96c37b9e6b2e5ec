"""The pages' types.js says what the tables really send."""

import dataclasses
import re
import types
import typing
from collections.abc import Sequence
from pathlib import Path

import pytest

import plaza
from plaza.server.people import operations as people
from plaza.tables import replies
from plaza.tables.learning.lessons import lessons_of
from plaza.tables.operations import OPERATIONS
from tests.support.play import played, short_game
from tests.support.tables import ok

TYPES = (Path(plaza.__file__).parent / "web" / "types.js").read_text()
SHAPES = {
    "Entry": replies.Entry,
    "Seat": replies.SeatSeen,
    "Scene": replies.Scene,
    "Company": replies.Company,
    "Summary": replies.Summary,
}
NAMES = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", typing.Any: "any"}


def spelled(kind):
    """A Python type in JSDoc."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (list, Sequence):
        return f"{spelled(parts[0])}[]"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    if origin in (typing.Union, types.UnionType):
        return " | ".join(map(spelled, parts))
    if named := NAMES.get(kind) or {shape: name for name, shape in SHAPES.items()}.get(kind):
        return named
    assert typing.is_typeddict(kind) or dataclasses.is_dataclass(kind), kind
    return "{" + ", ".join(f"{key}: {spelled(part)}" for key, part in typing.get_type_hints(kind).items()) + "}"


def typedef(name):
    block = re.search(rf"@typedef {{object}} {name}\b(.*?)\*/", TYPES, re.S)[1]
    return {key: kind.replace("View", "any") for kind, key in re.findall(r"@property {(.*)} (\[?\w+\]?)", block)}


@pytest.mark.parametrize(("name", "shape"), SHAPES.items())
def test_types_js_has_the_same_keys_and_types(name, shape):
    hints = typing.get_type_hints(shape)
    assert typedef(name) == {
        f"[{key}]" if key in shape.__optional_keys__ else key: spelled(hints[key]) for key in hints
    }


def test_types_js_names_every_operation():
    assert re.findall(r'"([\w.]+)"', TYPES.partition(")} ServerOperation")[0]) == [*OPERATIONS, *people.OPERATIONS]


def test_a_table_a_lesson_and_a_replay_all_send_a_scene(host, name):
    record = played(short_game(name, 2), seed=1)
    table, scene = host.table_from(record), set(typing.get_type_hints(replies.Scene))
    live, replay = table.get(0), ok(table.call("replay.position", upto=len(record.moves), seat=0))
    lesson = ok(host.call("lesson.position", game=name, name=next(iter(lessons_of(name))), made=[[]]))
    assert set(live) == scene | set(typing.get_type_hints(replies.Company))
    assert (set(replay), set(lesson)) == (scene | {"views"}, scene | {"coach"})
    assert all(live[key] == replay[key] for key in scene - {"log", "seats", "has_secrets", "prompt"})
    assert all(replies.Entry.__required_keys__ <= set(entry) for entry in live["log"] + lesson["log"])
