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
LEAST_LOSS = 0.01


class Mistake(NamedTuple):
    better: int
    chance: float  # of winning, after the move that was made
    loss: float  # how much higher that is after the better one
    error: float  # the standard error of `loss`


def chances(view: View, rollouts: int) -> list[float]:
    """Each team's chance of winning, as far as the viewer can tell."""
    rng, teams = Hard(SEED).rng_for(view), view.game.teams
    totals = [0.0] * len(teams)
    for _ in range(rollouts):
        end = _played_out(view.imagine(rng), [], rng.randrange(SEED_RANGE))
        for number, team in enumerate(teams):
            totals[number] += _worth(end, team[0])
    return [total / sum(totals) for total in totals]


def mistake_in(view: View, action: int, rollouts: int) -> Mistake | None:
    """What the viewer lost by that move, unless it is within the search's noise.

    The best of many moves owes some of its rating to luck. So the search only names the rival, and the two are then
    compared afresh, each pair of rollouts on the same deal and dice. That comparison reads nothing into the others'
    choices, so nobody is blamed for not doing so.
    """
    search = Hard(SEED + 1, rollouts)
    better = search.decide(view, search.rng_for(view))
    if better == action:
        return None
    found = compared(view, action, better, rollouts)
    return found if found.loss > max(SURE * found.error, LEAST_LOSS) else None


def compared(view: View, action: int, better: int, rollouts: int) -> Mistake:
    rng = Hard(SEED).rng_for(view)
    made, losses = [], []
    for _ in range(max(rollouts, 2)):
        sample, luck = view.imagine(rng), rng.randrange(SEED_RANGE)
        made.append(_worth_after(view, sample, action, luck))
        losses.append(_worth_after(view, sample, better, luck) - made[-1])
    loss, error = statistics.fmean(losses), statistics.stdev(losses) / math.sqrt(len(losses))
    return Mistake(better, statistics.fmean(made), loss, error)


def _worth_after(view: View, sample: State, action: int, luck: int) -> float:
    return _worth(_played_out(sample.fork(), [action], luck), view.viewer)


def _played_out(state: State, plan: list[int], luck: int) -> State:
    expert = state.game.expert
    roll_out(expert, [expert.in_rollouts()] * state.game.players, state, plan, luck, Actions())
    return state


def _worth(state: State, seat: int) -> float:
    return worth(state.game.expert, state, seat, len(state.game.teams[0]))
