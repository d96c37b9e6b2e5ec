"""How a clause says what it found."""

from collections.abc import Callable, Mapping
from typing import Any

from plaza.core.errors import quoted
from plaza.core.history import action_in
from plaza.core.state import State
from plaza.core.text import counted
from plaza.records.record import Record

Clause = Callable[[Record], None]
MOVES_SHOWN = 8


class Broken(Exception):
    """The game does not keep a promise."""


class Untried(Exception):
    """This record gave a clause nothing to check."""


def require(kept: object, fault: str, state: State | None = None) -> None:
    if not kept:
        raise Broken(f"{fault} {where(state)}" if state else fault)


def where(state: State) -> str:
    moves = [state.game.notation.names[action_in(entry)] for entry in state.past]
    earlier = f"{counted(len(moves) - MOVES_SHOWN, 'move')} and then " if len(moves) > MOVES_SHOWN else ""
    return f"This was after {earlier}{', '.join(moves[-MOVES_SHOWN:])}." if moves else "This was at the start."


def viewer_name(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def difference(one: Any, other: Any, name: str) -> str:
    """Where two nested values first differ."""
    if isinstance(one, Mapping) and isinstance(other, Mapping) and list(one) == list(other):
        for key in one:
            if one[key] != other[key] or repr(one[key]) != repr(other[key]):
                return difference(one[key], other[key], f"{name}[{key!r}]")
    return f"{name} is {quoted(one)} in one and {quoted(other)} in the other"
