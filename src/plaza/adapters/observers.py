"""What OpenSpiel asks of a seat: strings and tensors, as `open_spiel.python.observation` describes."""

import itertools
import json
import math
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from plaza.adapters.arrays import layout_of
from plaza.core.game import Game
from plaza.core.history import action_in, is_veiled, mover_in
from plaza.core.seats import CHANCE, EVERYONE
from plaza.core.view import View

if TYPE_CHECKING:
    from plaza.adapters.openspiel import SpielState

MOST_RECALLED = 2**16  # numbers in an information state's tensor


def recall_shape(game: Game) -> tuple[int, int] | None:
    """A row for each move that a game could have: which it was, whether it was veiled, and whose. None if too long."""
    shape = sum(layout_of(game).features.longest_game()), len(game.notation.names) + 1 + game.players
    return shape if math.prod(shape) <= MOST_RECALLED else None


class Observer:
    def __init__(self, game: Game, recall: bool, spectator: bool) -> None:
        self._layout, self._recall, self._spectator = layout_of(game), recall, spectator
        self._length, shape = len(self._layout.units), recall_shape(game) if recall else None
        whole = np.zeros(self._length + (math.prod(shape) if shape else 0), np.float32)
        parts = {name: whole[field.where].reshape(field.shape) for name, field in self._layout.fields.items()}
        if shape:
            parts["history"] = whole[self._length :].reshape(shape)
        self.tensor = None if recall and not shape else whole
        self.dict = {} if self.tensor is None else parts

    def set_from(self, state: "SpielState", player: int) -> None:
        if self.tensor is None:
            return
        view = state.plaza_state.view(None if self._spectator else player)
        self.tensor.fill(0)
        self.tensor[: self._length] = self._layout.observe(view)["observation"]
        if self._recall:
            veiled = len(view.game.notation.names)
            for row, index in zip(self.dict["history"], _order(view, state), strict=False):
                entry = view.past[index]
                row[action_in(entry)], row[veiled] = 1, is_veiled(entry)
                if mover_in(entry) != CHANCE:
                    row[veiled + 1 + mover_in(entry)] = 1

    def string_from(self, state: "SpielState", player: int) -> str:
        view = state.plaza_state.view(None if self._spectator else player)
        if not self._recall:
            return str(view)
        return lines_of(map(view.move_at, _order(view, state))) + state.round_ends + position_of(view)


class PrivateObserver:
    """What a seat knows beyond a spectator, as a string alone."""

    def __init__(self, game: Game, recall: bool, spectator: bool) -> None:
        self._recall, self._spectator = recall, spectator
        self.tensor, self.dict = None, dict[str, Any]()

    def set_from(self, state: "SpielState", player: int) -> None:
        """There is no tensor."""

    def string_from(self, state: "SpielState", player: int) -> str:
        own, public = (state.plaza_state.view(seat) for seat in (None if self._spectator else player, None))
        secrets = (own.move_at(index) for index in _order(own, state) if own.move_at(index) != public.move_at(index))
        shown = public.as_dict()
        beyond = {key: value for key, value in own.as_dict().items() if value != shown.get(key)}
        return (lines_of(secrets) if self._recall else "") + json.dumps(beyond, separators=(",", ":"))


def _order(view: View, state: "SpielState") -> list[int]:
    """The places of the history's moves, with each hand of a deal or a draw sorted, as its order means nothing."""
    order, names = list(range(len(view.past))), view.game.notation.names
    if view.game.from_outside:  # where it might
        return order

    def kind(index: int) -> tuple[int, str]:
        return mover_in(view.past[index]), names[action_in(view.past[index])].partition(" ")[0]

    for (mover, _), run in itertools.groupby(range(len(order)), kind):
        hands = defaultdict(list)
        for index in run if mover == CHANCE else ():
            if state.witnesses[index] not in (0, EVERYONE):
                hands[state.witnesses[index]].append(index)
        for hand in hands.values():
            for place, index in zip(hand, sorted(hand, key=lambda index: action_in(view.past[index])), strict=True):
                order[place] = index
    return order


def lines_of(history: Iterable[tuple[int, str]]) -> str:
    return "".join([f"{move}\n" if mover == CHANCE else f"{mover}: {move}\n" for mover, move in history])


def position_of(view: View) -> str:
    return json.dumps(view.as_dict(), separators=(",", ":")) + "\n"
