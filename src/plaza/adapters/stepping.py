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
QUICK_OPPONENTS: Final = ("random", "easy")


def next_seed(seed: i64) -> i64:
    """The seed of the game that follows this one."""
    return mix(seed, NEXT_GAME)


@final
class Lane:
    """One game after another. With `opponents`, the caller has one seat, and the next one in the next game.

    It plays `random` and `easy` itself, and stops for any other opponents to be asked.
    """

    def __init__(self, game: "Game", seed: i64, opponents: str | None, seat: i64) -> None:
        self.state: State = game.new_state()
        self.seed = seed
        self.seat = seat
        self.alone = opponents is not None
        self.plays_them = opponents in QUICK_OPPONENTS
        self.heuristic: Heuristic | None = game.heuristic if opponents == "easy" else None
        self.searcher: Easy | None = Easy(0) if opponents == "easy" and game.easy_iterations else None
        self.rng = Random(mix(seed, OPPONENTS))
        self.chance = Random(0)
        self.buffer = Actions()
        self.ended: State | None = None  # since the caller's last move
        self.passed_over: i64 = 0
        self.has_moved = False
        self.play_on()

    def awaits_opponent(self) -> bool:
        return self.alone and self.state.mover != self.seat

    def play(self, action: i64) -> None:
        if not self.awaits_opponent():
            self.has_moved, self.ended, self.passed_over = True, None, 0
        self.state.step(action)
        self.play_on()

    def play_on(self) -> None:
        """A very low limit can end a game before the caller's first turn, and that game is passed over."""
        self.play_others()
        while self.state.mover == NOBODY:
            if self.has_moved:
                self.ended = self.state
            elif self.passed_over == MOST_PASSED_OVER:
                raise PlazaError(f"{MOST_PASSED_OVER:,} games in a row ended before your first move.")
            game = self.state.game
            self.state, self.seed, self.seat = game.new_state(), next_seed(self.seed), (self.seat + 1) % game.players
            self.has_moved, self.passed_over = False, self.passed_over + 1
            self.play_others()

    def play_others(self) -> None:
        state = self.state
        while state.mover != NOBODY:
            if state.mover == CHANCE:  # as in a `Match` with this seed
                self.chance.seed(mix(self.seed, state.chance_key()))
                state.step(state.random_chance(self.chance, self.buffer))
            elif not self.plays_them or state.mover == self.seat:
                return
            elif self.searcher is not None:
                state.step(self.searcher.decide(state.view(state.mover), self.rng))
            elif self.heuristic is None:
                state.step(state.random_action(self.rng, self.buffer))
            else:
                sample = state.game.view_of(state, state.mover).imagine(self.rng)
                state.step(self.heuristic.choose(sample, self.rng, self.buffer))


def first_refusal(sheet: Sheet, action_count: i64, actions: list[int]) -> int | None:
    """By the masks that were last written."""
    for index in range(i64(len(actions))):
        action = actions[index]
        if not (0 <= action < 1 << 30 and action < action_count and sheet.masks[index * action_count + action]):
            return index
    return None


def play(lanes: list[Lane], actions: list[int]) -> None:
    for index in range(len(lanes)):
        lanes[index].play(actions[index])


def awaiting_opponents(lanes: list[Lane]) -> list[Lane]:
    return [lane for lane in lanes if lane.awaits_opponent()]


def ended(lanes: list[Lane]) -> list[tuple[int, State]]:
    """The games that the last moves ended, each with its lane's index."""
    found: list[tuple[int, State]] = []
    for index in range(len(lanes)):
        state = lanes[index].ended
        if state is not None:
            found.append((index, state))
    return found


def write(lanes: list[Lane], features: Features, sheet: Sheet) -> list[int]:
    """Fill a blank sheet with each mover's observation. Returns the movers."""
    movers: list[int] = []
    for index in range(len(lanes)):
        state = lanes[index].state
        features.write_mover(state, sheet, index, lanes[index].buffer)
        movers.append(state.mover)
    return movers
