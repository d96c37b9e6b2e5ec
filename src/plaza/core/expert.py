# compiled
"""A game's best player short of a search. Its networks, which training/self_play.py fits, choose moves and judge."""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.actions import Actions
from plaza.core.heuristic import Guesser, Heuristic, Plan
from plaza.core.network import Cues, Network
from plaza.core.state import State
from plaza.core.view import View

NO_MOVE: Final = -1
WIDTH: Final = 4  # the most moves that a lesson compares, and a search unless its game says otherwise

Rated = tuple[float, int, list[int]]  # a move's rating, its number and its cues


@final
@mypyc_attr(acyclic=True)
class Ratings:
    """The best of the moves that the policy has rated, and where they are `listed`, all of them."""

    def __init__(self, listed: list[Rated] | None) -> None:
        self.listed = listed
        self.best: i64 = NO_MOVE
        self.most = 0.0

    def add(self, action: i64, cues: Cues) -> None:
        rating = cues.rating()
        if self.best == NO_MOVE or rating > self.most:
            self.best, self.most = action, rating
        if self.listed is not None:
            self.listed.append((rating, action, cues.as_list()))

    def best_first(self) -> list[Rated]:
        return sorted(self.listed or [], key=lambda move: -move[0])


class Expert(Heuristic):
    """The value network shares the win of a round among the seats. A game without rounds is one round."""

    def __init__(self, basics: Heuristic, horizon: i64, trust: float, width: i64 = WIDTH) -> None:
        self.basics = basics
        self.horizon = horizon  # the turns that a rollout finishes before the value network judges it
        self.trust = trust  # how many rollouts tell as much about a move as its rating
        self.width = width

    # What each game defines.

    def rate(self, state: State, buffer: Actions, ratings: Ratings) -> None:
        """Add the policy's moves, if this choice is the policy's. Reads only what the mover knows."""

    def seat_cues(self, state: State) -> list[Cues]:
        """For the value network, between turns. They may read every hand, as they only foretell honest play."""
        raise NotImplementedError

    def stake(self, state: State) -> float:
        """How much the mover's chance in the game rises with its share of this round."""
        raise NotImplementedError

    # The rest is the same in every game.

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        ratings = Ratings(None)
        self.rate(state, buffer, ratings)
        return self.basics.choose(state, rng, buffer) if ratings.best == NO_MOVE else ratings.best

    def rated(self, state: State) -> list[Rated]:
        """The best first. Two ratings differ as the mover's shares of the round do after those moves."""
        self.rate(state, Actions(), ratings := Ratings([]))
        return ratings.best_first()

    def plans(self, state: State, rng: Random, iterations: i64) -> list[Plan]:
        rated = self.rated(state)
        if not rated:
            return self.basics.plans(state, rng, iterations)
        weight = self.trust * self.stake(state)
        return [Plan([action], weight * (rated[0][0] - rating)) for rating, action, _ in rated[: self.width]]

    def guesser(self, view: View, rng: Random) -> Guesser:
        return Guesser(view, rng, self, self.basics)

    def settled(self, state: State, from_round: i64, from_turn: i64) -> bool:
        return state.turn_number() >= from_turn + self.horizon or state.round_number() > from_round

    def strengths(self, state: State) -> list[float]:
        return [cues.rating() for cues in self.seat_cues(state)]


def chances_from(appeals: vec[float]) -> vec[float]:
    """The softmax, in place."""
    most, total = appeals[0], 0.0
    for appeal in appeals:
        most = max(most, appeal)
    for place in range(i64(len(appeals))):
        appeals[place] = math.exp(appeals[place] - most)
        total += appeals[place]
    for place in range(i64(len(appeals))):
        appeals[place] /= total
    return appeals


def shares_of(strengths: list[float]) -> list[float]:
    return list(chances_from(vec[float](strengths)))


def untrained() -> Network:
    """Enough to list cues. It rates them all alike."""
    return Network({"rows": [], "step": 0.0})
