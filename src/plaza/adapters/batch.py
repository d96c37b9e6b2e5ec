"""Many games at once, with arrays in and out."""

import contextlib
import operator
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plaza.adapters import stepping
from plaza.adapters.arrays import layout_of
from plaza.core.errors import MalformedMove, OptionError, PlazaError, quoted, unknown
from plaza.core.options import is_whole
from plaza.core.randomness import mix, whole_seed
from plaza.core.state import State
from plaza.core.view import View
from plaza.editions.reading import Source
from plaza.games import load

__all__ = ["Batch", "Step"]

Seeds = int | Sequence[int] | NDArray[np.integer] | None

OPPONENTS = ("random", "easy")


class Step(NamedTuple):
    """A row for each game. Where one has just ended, the first three are already those of the next."""

    observation: NDArray[np.float32]  # as the seat to move sees it
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]  # a column for each seat
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """`size` games, each started again when it ends.

    You play every seat. With `opponents`, that bot plays all but one, and yours moves round from game to game.
    """

    def __init__(
        self,
        name: str,
        size: int,
        players: int | None = None,
        edition: Source = None,
        opponents: str | None = None,
        **options: object,
    ) -> None:
        if not is_whole(size) or size < 1:
            raise OptionError(f"A batch's size is a whole number, 1 or more, not {quoted(size)}.")
        if opponents is not None and opponents not in OPPONENTS:
            raise OptionError(unknown("batch opponent", opponents, OPPONENTS))
        self.game = load(name, players, edition, **options)
        self.size = operator.index(size)
        self._opponents = opponents
        self._layout = layout_of(self.game)
        self._blank = self._layout.features.blank(self.size)
        self._lanes: list[stepping.Lane] = []

    def reset(self, seed: Seeds = None) -> Step:
        """Start every game afresh. Give one seed for the batch, or one for each game, as `Match` takes it."""
        self._lanes = [
            stepping.Lane(self.game, lane_seed, self._opponents, index % self.game.players)
            for index, lane_seed in enumerate(self._seeds(seed))
        ]
        return self._step_after([])

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in every game. If any is refused, none is made."""
        lanes, numbers = self._started(), self._numbers(actions)
        if (index := stepping.first_refusal(lanes, numbers)) is not None:
            try:
                lanes[index].state.apply(numbers[index])
            except PlazaError as error:
                error.args = (f"Game {index} of the batch: {error}",)
                raise
        return self._step_after(stepping.play(lanes, numbers))

    def view(self, index: int) -> View:
        """One game as its seat to move sees it, for a bot or a person."""
        if not is_whole(index) or not 0 <= index < self.size:
            raise PlazaError(f"The batch's games run from 0 to {self.size - 1}, not {quoted(index)}.")
        state = self._started()[index].state
        return state.view(state.mover)

    def _started(self) -> list[stepping.Lane]:
        if not self._lanes:
            raise PlazaError("The batch has no games yet: call reset() first.")
        return self._lanes

    def _numbers(self, actions: ArrayLike) -> list[int]:
        with contextlib.suppress(ValueError):  # NumPy's, for a ragged list
            given = np.asarray(actions)
            if given.shape == (self.size,) and given.dtype.kind in "iu":
                numbers: list[int] = given.tolist()
                return numbers
        raise MalformedMove(f"step takes {self.size} whole numbers, one for each game, not {quoted(actions)}.")

    def _seeds(self, seed: Seeds) -> list[int]:
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if isinstance(seed, Sequence):
            if len(seed) != self.size:
                raise OptionError(f"Give one seed, or one for each of the {self.size} games, not {len(seed)}.")
            return [whole_seed(each) for each in seed]
        if seed is None and self._lanes:
            return [stepping.next_seed(lane.seed) for lane in self._lanes]
        # Mixed, not added, so that batches with neighbouring seeds share no games.
        whole = whole_seed(seed)
        return [mix(whole, index) for index in range(self.size)]

    def _step_after(self, ended: list[tuple[int, State]]) -> Step:
        sheet = self._blank.copy()
        movers = stepping.write(self._lanes, self._layout.features, sheet)
        rewards = np.zeros((self.size, self.game.players), np.float32)
        terminated, truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        for index, state in ended:
            rewards[index] = state.payoffs()
            (truncated if state.hit_limit else terminated)[index] = True
        return Step(*self._layout.arrays(sheet), np.array(movers, np.int64), rewards, terminated, truncated)
