"""Observations, the same in every environment."""

import functools
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plaza.core.errors import PlazaError, quoted
from plaza.core.features import Features, Sheet
from plaza.core.game import Game
from plaza.core.view import View

Observation = dict[str, NDArray[Any]]


class Field(NamedTuple):
    """One part of an observation: `observation[where].reshape(shape) * unit` is in the game's own numbers."""

    where: slice
    shape: tuple[int, ...]
    unit: int
    meaning: str


class Layout:
    """A game's features, with what it takes to turn a sheet of them into arrays."""

    def __init__(self, game: Game) -> None:
        self.features: Features = game.part("features").FEATURES(game)
        spans = self.features.spans
        sizes = [math.prod(span.shape) for span in spans]
        self.fields = {
            span.name: Field(slice(span.start, span.start + size), tuple(span.shape), span.unit, span.meaning)
            for span, size in zip(spans, sizes, strict=True)
        }
        figures = np.array([(span.unit, span.least, span.most) for span in spans], np.float32)
        self.units, least, most = np.repeat(figures.T, sizes, axis=1)
        self.low, self.high = least / self.units, most / self.units
        self._blank = self.features.blank(1)

    def arrays(self, sheet: Sheet, rows: int | None = None) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """New arrays with a row for each of the sheet's observations, and for each of its masks."""
        whole = np.frombuffer(memoryview(sheet.values), np.int32).reshape(-1, len(self.units))
        values = whole[:rows].astype(np.float32)
        values /= self.units
        return values, np.frombuffer(memoryview(sheet.masks), np.int8).reshape(len(whole), -1)[:rows].copy()

    def observe(self, view: View) -> Observation:
        sheet = self._blank.copy()
        self.features.write(view, sheet, 0)
        values, masks = self.arrays(sheet)
        return {"observation": values[0], "action_mask": masks[0]}


@functools.lru_cache(maxsize=64)
def layout_of(game: Game) -> Layout:
    return Layout(game)


def observe(view: View) -> Observation:
    """The `observation` and `action_mask` that the environments give for this view."""
    if not isinstance(view, View):
        raise PlazaError(f"observe takes a view, such as state.view(seat), not {quoted(view)}.")
    return layout_of(view.game).observe(view)


def fields(game: Game) -> dict[str, Field]:
    """The parts of this game's observations by name, in order."""
    if not isinstance(game, Game):
        raise PlazaError(f"fields takes a game from plaza.load, not {quoted(game)}.")
    return dict(layout_of(game).fields)
