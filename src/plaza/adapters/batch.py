"""Many games at once, with arrays in and out."""

import contextlib
import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plaza.adapters import stepping
from plaza.adapters.arrays import layout_of
from plaza.bots import Bot, bot
from plaza.bots.visitors import BotError, checked_choice
from plaza.core.errors import MalformedMove, OptionError, PlazaError, quoted
from plaza.core.features import Sheet
from plaza.core.options import is_whole
from plaza.core.randomness import mix, whole_seed
from plaza.core.view import View
from plaza.editions.reading import Source
from plaza.games import load

__all__ = ["Batch", "Step"]

Seeds = int | Sequence[int] | NDArray[np.integer] | None

# From many observations and their masks, a row each, to an action for each.
Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], ArrayLike]
Opponents = str | Bot | Policy | None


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

    You play every seat. With `opponents`, they play all but one, and yours moves round from game to game.
    """

    def __init__(
        self,
        name: str,
        size: int,
        players: int | None = None,
        edition: Source = None,
        opponents: Opponents = None,
        **options: object,
    ) -> None:
        if not is_whole(size) or size < 1:
            raise OptionError(f"A batch's size is a whole number, 1 or more, not {quoted(size)}.")
        if isinstance(opponents, str):
            bot(opponents)  # a bad name is refused now
        elif isinstance(opponents, type) or not (
            opponents is None or hasattr(opponents, "choose") or callable(opponents)
        ):
            raise OptionError(f"Opponents are a bot, a bot's name or a batched policy, not {quoted(opponents)}.")
        self.game = load(name, players, edition, **options)
        self.size = operator.index(size)
        self._opponents = opponents
        self._layout = layout_of(self.game)
        self._blank = self._layout.features.blank(self.size)
        self._sheet = self._blank
        self._rival: Bot | Policy | None = None  # unless the lanes play the opponents themselves
        self._lanes: list[stepping.Lane] = []

    def reset(self, seed: Seeds = None) -> Step:
        """Start every game afresh. Give one seed for the batch, or one for each game, as `Match` takes it."""
        seeds, opponents = self._seeds(seed), self._opponents
        if isinstance(opponents, str):
            self._rival = None if opponents in stepping.QUICK_OPPONENTS else bot(opponents, mix(seeds[0], -1) % 2**31)
        else:
            self._rival, opponents = opponents, None if opponents is None else "yours"
        self._lanes = [
            stepping.Lane(self.game, lane_seed, opponents, index % self.game.players)
            for index, lane_seed in enumerate(seeds)
        ]
        return self._next_step()

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in every game. If any is refused, none is made."""
        self._play(self._started(), self._sheet, actions)
        return self._next_step()

    def final_observations(self) -> NDArray[np.float32]:
        """By game and seat, how the games that the last step ended or truncated looked at their end. Others have 0."""
        seen = np.zeros((self.size, self.game.players, len(self._layout.units)), np.float32)
        for index, state in stepping.ended(self._started()):
            for seat in range(self.game.players):
                seen[index, seat] = self._layout.observe(self.game.view_of(state, seat))["observation"]
        return seen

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

    def _play(self, lanes: list[stepping.Lane], sheet: Sheet, actions: ArrayLike) -> None:
        numbers = _numbers(actions, len(lanes))
        if (index := stepping.first_refusal(sheet, self.game.action_count, numbers)) is not None:
            try:
                lanes[index].state.apply(numbers[index])
            except PlazaError as error:
                error.args = (f"Game {self._lanes.index(lanes[index])} of the batch: {error}",)
                raise
        stepping.play(lanes, numbers)

    def _play_opponents(self, rival: Bot | Policy) -> None:
        """A policy is asked once for all the games that wait for it."""
        while lanes := stepping.awaiting_opponents(self._lanes):
            if hasattr(rival, "choose"):
                views = (lane.state.view(lane.state.mover) for lane in lanes)
                moves = [checked_choice(type(rival).__name__, rival, view) for view in views]
                stepping.play(lanes, [self.game.action_of(move) for move in moves])
                continue
            stepping.write(lanes, self._layout.features, sheet := self._blank.copy())
            actions = rival(*self._layout.arrays(sheet, len(lanes)))
            try:
                self._play(lanes, sheet, actions)
            except PlazaError as error:
                raise BotError(f"The opponents' policy failed. {error}") from error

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

    def _next_step(self) -> Step:
        try:
            if self._rival is not None:
                self._play_opponents(self._rival)
        except BaseException:
            self._lanes = []  # some games are part way through the others' turns
            raise
        self._sheet = sheet = self._blank.copy()
        movers = stepping.write(self._lanes, self._layout.features, sheet)
        rewards = np.zeros((self.size, self.game.players), np.float32)
        terminated, truncated = np.zeros(self.size, np.bool_), np.zeros(self.size, np.bool_)
        for index, state in stepping.ended(self._lanes):
            rewards[index] = state.payoffs()
            (truncated if state.hit_limit else terminated)[index] = True
        return Step(*self._layout.arrays(sheet), np.array(movers, np.int64), rewards, terminated, truncated)


def _numbers(actions: ArrayLike, count: int) -> list[int]:
    with contextlib.suppress(ValueError):  # NumPy's, for a ragged list
        given = np.asarray(actions)
        if given.shape == (count,) and given.dtype.kind in "iu":
            numbers: list[int] = given.tolist()
            return numbers
    raise MalformedMove(f"A step takes {count} whole numbers, one for each game, not {quoted(actions)}.")
