"""Move numbers to and from their names."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.errors import MalformedMove, nearest, quoted
from plaza.core.options import is_whole
from plaza.core.text import listed


class Notation:
    """Every move of one game, in the order of their numbers: the seats' first, then chance's.

    A game's `Grammar` gives all three arguments. `usage` has each verb's pattern, such as "play CARD", for messages.
    """

    def __init__(self, seat_moves: Sequence[str], chance_moves: Sequence[str], usage: Mapping[str, str]) -> None:
        self.names = [*seat_moves, *chance_moves]
        self.seat_count = len(seat_moves)
        self.usage = usage
        self._numbers = {name: action for action, name in enumerate(self.names)}
        stems: dict[str, int] = {}
        # What stands for each action in the history of a seat that did not see its last word.
        self.veils = vec[i64]([stems.setdefault(name.rpartition(" ")[0], n) for n, name in enumerate(self.names)])

    def move_of(self, action: Any) -> str:
        if not is_whole(action) or not 0 <= operator.index(action) < len(self.names):
            raise MalformedMove(f"{quoted(action)} is not an action: they run from 0 to {len(self.names) - 1}.")
        return self.names[operator.index(action)]

    def action_of(self, move: object) -> int:
        if not isinstance(move, str):
            raise MalformedMove(f"A move is text, such as {self.names[0]!r}, not {quoted(move)}.")
        action = self._numbers.get(move)
        if action is None:
            raise MalformedMove(self._complaint(move))
        return action

    def _complaint(self, move: str) -> str:
        verb = next(iter(move.lower().split()), "")
        if verb in self.usage:
            form = f"The form is {self.usage[verb]!r}."
        else:
            form = f"A move starts with {listed(self.usage, 'or')}."
        guess = nearest(move, self.names)
        return f"{quoted(move)} is not a move. {form}" + (f" Did you mean {guess!r}?" if guess else "")
