# compiled
"""What a search compares. A plan is one or more of the mover's moves in a row, with no chance between them."""

from typing import final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.state import State


@final
class Plan:
    def __init__(self, moves: list[int], instinct: bool) -> None:
        self.moves = moves
        self.instinct = instinct  # the heuristic would play it


def single_moves(heuristic: Heuristic, sample: State, rng: Random) -> list[Plan]:
    instinct = heuristic.choose(sample, rng, Actions())
    candidates = Actions()
    heuristic.candidates(sample, candidates)
    if not candidates.holds(instinct):
        candidates.add(instinct)
    return [Plan([move], move == instinct) for move in candidates.as_list()]


def whole_turns(heuristic: Heuristic, sample: State, rng: Random, most: i64) -> list[Plan]:
    """The shortest plan for each way in which the mover could leave things for chance or the next seat.

    Once there are about `most`, the rest stay unfinished, and the rollouts finish them.
    """
    seat = sample.mover
    plans = {heuristic.outcome(sample, seat): Plan([], False)}
    met = set(plans)
    unfinished = [sample]
    for state in unfinished:
        if state is not sample and len(plans) >= most:
            break
        plan = plans.pop(heuristic.outcome(state, seat))
        for step in single_moves(heuristic, state, rng):
            after = state.fork()
            after.advance(step.moves[0])
            outcome = heuristic.outcome(after, seat)
            if outcome not in met:
                met.add(outcome)
                plans[outcome] = Plan(plan.moves + step.moves, False)
                if after.mover == seat:
                    unfinished.append(after)
    state = sample.fork()
    while heuristic.outcome(state, seat) not in plans:
        state.advance(heuristic.choose(state, rng, Actions()))
    plans[heuristic.outcome(state, seat)].instinct = True
    return list(plans.values())
