# compiled
"""The loops over a batch of games. `batch.py` turns what they write into arrays."""

from typing import TYPE_CHECKING, Final, final

from librt.random import Random
from mypy_extensions import i64

from plaza.bots.levels import Easy
from plaza.core.actions import Actions
from plaza.core.errors import PlazaError
from plaza.core.features import Features, Sheet
from plaza.core.heuristic import Heuristic
from plaza.core.randomness import mix
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.state import State

if TYPE_CHECKING:
    from plaza.core.game import Game

# Keys for `mix`, far above any game's chance keys.
NEXT_GAME: Final = 1 << 61
OPPONENTS: Final = NEXT_GAME + 1
MOST_PASSED_OVER: Final = 10_000


def next_seed(seed: i64) -> i64:
    """The seed of the game that follows this one."""
    return mix(seed, NEXT_GAME)


@final
class Lane:
    """One game after another. With `opponents`, the caller has one seat, and the next one in the next game."""

    def __init__(self, game: "Game", seed: i64, opponents: str | None, seat: i64) -> None:
        self.state: State = game.new_state()
        self.seed = seed
        self.seat = seat
        self.alone = opponents is not None
        self.heuristic: Heuristic | None = game.heuristic if opponents == "easy" else None
        self.searcher: Easy | None = Easy(0) if opponents == "easy" and game.easy_iterations else None
        self.rng = Random(mix(seed, OPPONENTS))
        self.buffer = Actions()
        self.open()

    def open(self) -> None:
        """A very low limit can end a game before the caller's first turn, and that game is passed over."""
        self.play_others()
        for _ in range(MOST_PASSED_OVER):
            if self.state.mover != NOBODY:
                return
            self.replace()
            self.play_others()
        raise PlazaError(f"{MOST_PASSED_OVER:,} games in a row ended before your first move.")

    def replace(self) -> None:
        game = self.state.game
        self.state, self.seed = game.new_state(), next_seed(self.seed)
        self.seat = (self.seat + 1) % game.players

    def play_others(self) -> None:
        state = self.state
        while state.mover != NOBODY:
            if state.mover == CHANCE:  # as in a `Match` with this seed
                state.step(state.random_chance(Random(mix(self.seed, state.chance_key())), self.buffer))
            elif not self.alone or state.mover == self.seat:
                return
            elif self.searcher is not None:
                state.step(self.searcher.decide(state.view(state.mover), self.rng))
            elif self.heuristic is None:
                state.step(state.random_action(self.rng, self.buffer))
            else:
                sample = state.game.view_of(state, state.mover).imagine(self.rng)
                state.step(self.heuristic.choose(sample, self.rng, self.buffer))


def first_refusal(lanes: list[Lane], actions: list[int]) -> int | None:
    for index in range(len(lanes)):
        action = actions[index]
        if not (0 <= action < 1 << 30 and lanes[index].state.allows(action)):
            return index
    return None


def play(lanes: list[Lane], actions: list[int]) -> list[tuple[int, State]]:
    """Make a legal move in each lane. Returns the games that ended, each with its lane's index."""
    ended: list[tuple[int, State]] = []
    for index in range(len(lanes)):
        lane = lanes[index]
        lane.state.step(actions[index])
        lane.play_others()
        if lane.state.mover == NOBODY:
            ended.append((index, lane.state))
            lane.replace()
            lane.open()
    return ended


def write(lanes: list[Lane], features: Features, sheet: Sheet) -> list[int]:
    """Fill a blank sheet with each mover's observation. Returns the movers."""
    view_of = lanes[0].state.game.view_of
    movers: list[int] = []
    for index in range(len(lanes)):
        state = lanes[index].state
        features.write(view_of(state, state.mover), sheet, index)
        movers.append(state.mover)
    return movers
