"""Judging a game as it goes: who is likely to win, and whether a move cost anything. All of it comes from views."""

import math
import statistics
from typing import NamedTuple

from plaza.bots.halving import SEED_RANGE
from plaza.bots.levels import Hard
from plaza.bots.rollouts import roll_out, worth
from plaza.core.actions import Actions
from plaza.core.state import State
from plaza.core.view import View

SEED = 0  # the same view is always judged alike
# A review asks of some hundred decisions. At three standard errors, noise passes for a mistake in one of 700.
SURE = 3
LEAST_GAIN = 0.01
REVIEW_SHARE = 5  # a review spends at most one part in so many of `hard`'s iterations on a search


class Comparison(NamedTuple):
    better: list[int]
    other: list[int]
    chance: float  # of winning, after the other moves
    gain: float  # how much higher that is after the better ones
    error: float  # the standard error of `gain`

    def is_clear(self) -> bool:
        return self.gain > max(SURE * self.error, LEAST_GAIN)


def chances(view: View, rollouts: int) -> list[float]:
    """Each team's chance of winning, as far as the viewer can tell."""
    rng, teams = Hard(SEED).rng_for(view), view.game.teams
    totals = [0.0] * len(teams)
    for _ in range(rollouts):
        end = _played_out(view.imagine(rng), [], rng.randrange(SEED_RANGE))
        for number, team in enumerate(teams):
            totals[number] += _worth(end, team[0])
    return [total / sum(totals) for total in totals]


def weighed(view: View, action: int, rollouts: int) -> Comparison | None:
    """The best move against that one, or that one against the next best. None if they are within the search's noise.

    The best of many moves owes some of its rating to luck. So the search only names the rival, and the two are then
    compared afresh, each pair of rollouts on the same deal and dice. That comparison reads nothing into the others'
    choices, so nobody is blamed for not doing so.
    """
    iterations = min(rollouts, view.game.iterations["hard"] // REVIEW_SHARE)
    best, *others = (rating.moves for rating in Hard(SEED + 1, iterations).searched(view).ratings())
    if best[0] == action and not others:
        return None
    found = compared(view, best, others[0] if best[0] == action else [action], rollouts)
    return found if found.is_clear() else None


def compared(view: View, better: list[int], other: list[int], rollouts: int, seed: int = SEED) -> Comparison:
    rng = Hard(seed).rng_for(view)
    after_other, gains = [], []
    for _ in range(max(rollouts, 2)):
        sample, luck = view.imagine(rng), rng.randrange(SEED_RANGE)
        after_other.append(_worth(_played_out(sample.fork(), other, luck), view.viewer))
        gains.append(_worth(_played_out(sample, better, luck), view.viewer) - after_other[-1])
    error = statistics.stdev(gains) / math.sqrt(len(gains))
    return Comparison(better, other, statistics.fmean(after_other), statistics.fmean(gains), error)


def _played_out(state: State, plan: list[int], luck: int) -> State:
    judge = state.game.judge
    roll_out(judge, [judge] * state.game.players, state, plan, luck, Actions())
    return state


def _worth(state: State, seat: int) -> float:
    return worth(state.game.judge, state, seat, len(state.game.teams[0]))
