# compiled
"""Sequential halving: try every move on the same samples, drop the worse half, and go on with the rest."""

import math
from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from plaza.bots.rollouts import roll_out, share_of_win
from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.seats import NOBODY
from plaza.core.view import View

SEED_RANGE: Final = 1 << 62


@final
class Rating:
    """One move's rollouts."""

    def __init__(self, action: i64, instinct: bool) -> None:
        self.action = action
        self.instinct = instinct  # the rules of thumb would play it
        self.rollouts: i64 = 0
        self.total = 0.0
        self.squares = 0.0

    def chance(self) -> float:
        """The mover's estimated chance of winning after this move."""
        return self.total / float(max(self.rollouts, 1))

    def error(self) -> float:
        """The standard error of `chance`."""
        if self.rollouts < 2:
            return 0.5
        spread = max(0.0, self.squares / float(self.rollouts) - self.chance() * self.chance())
        return math.sqrt(spread / float(self.rollouts - 1))


@final
class Halving:
    def __init__(self, view: View, rng: Random, iterations: i64) -> None:
        self.view = view
        self.rng = rng
        self.heuristic: Heuristic = view.game.heuristic
        self.team_size: i64 = len(view.game.teams[0])
        self.buffer = Actions()
        sample = view.imagine(rng)
        instinct = self.heuristic.choose(sample, rng, self.buffer)
        candidates = Actions()
        self.heuristic.candidates(sample, candidates)
        if not candidates.holds(instinct):
            candidates.add(instinct)
        self.alive = [Rating(action, action == instinct) for action in candidates.as_list()]
        self.dropped: list[Rating] = []
        self.stages: i64 = max(1, (len(self.alive) - 1).bit_length())
        self.per_stage = iterations // self.stages
        self.spent: i64 = 0

    def has_choice(self) -> bool:
        return len(self.alive) > 1

    def run(self, iterations: i64) -> bool:
        """Do about that many rollouts. Returns whether there is more to do."""
        while iterations > 0 and self.stages > 0:
            self.compare()
            iterations -= len(self.alive)
            self.spent += len(self.alive)
            if self.spent >= self.per_stage:
                self.halve()
        return self.stages > 0

    def compare(self) -> None:
        view = self.view
        sample = view.imagine(self.rng)
        luck = self.rng.randrange(SEED_RANGE)
        for rating in self.alive:
            state = sample.fork()
            state.advance(rating.action)
            roll_out(state, self.heuristic, view.round, view.turn, luck + 1, Random(luck), self.buffer)
            if state.mover == NOBODY:
                value = share_of_win(state, view.viewer, self.team_size)
            else:
                value = self.heuristic.value(state, view.viewer)
            rating.rollouts += 1
            rating.total += value
            rating.squares += value * value

    def merit(self, rating: Rating) -> tuple[float, bool]:
        credit = self.heuristic.head_start() if rating.instinct else 0.0
        return rating.total + credit, rating.instinct  # the moves still alive have had equal rollouts

    def halve(self) -> None:
        self.alive.sort(key=self.merit, reverse=True)
        kept = (len(self.alive) + 1) // 2
        self.dropped = self.alive[kept:] + self.dropped
        self.alive = self.alive[:kept]
        self.stages -= 1
        self.spent = 0

    def ratings(self) -> list[Rating]:
        """The best first."""
        return self.alive + self.dropped
