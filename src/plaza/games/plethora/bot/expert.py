# compiled
"""Plethora's expert. Nearly all is in sight, so its policy is to try every turn and ask the value network."""

import math
from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.expert import Expert, shares_of
from plaza.core.heuristic import Guesser, Heuristic, Plan
from plaza.core.network import Cues, Network
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plethora.bot.policy import PlethoraHeuristic
from plaza.games.plethora.bot.prospects import Prospects, Scales
from plaza.games.plethora.bot.turns import Step, Turns
from plaza.games.plethora.rules.state import PlethoraState

TURNS_AHEAD: Final = 1  # of its own, after this one
TRUST: Final = 5.0
WIDTH: Final = 12  # the turns that a search compares


@final
class PlainRivals(Guesser):
    """Trying every turn takes far longer than the rules of thumb, and rivals' turns bear little on one's own."""

    def player_at(self, seat: i64) -> Heuristic:
        return self.plain


@final
class PlethoraExpert(Expert):
    def __init__(self, thumb: PlethoraHeuristic, value: Network) -> None:
        super().__init__(thumb, 1 + thumb.settings.players * TURNS_AHEAD, TRUST)
        self.thumb = thumb
        self.value_network = value
        self.scales = Scales(thumb.settings)

    def turns(self, state: State) -> Turns:
        return Turns(cast(PlethoraState, state).table, self.thumb.planner, self.scales, self.value_network)

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        return self.turns(state).best().moves()[0]

    def act(self, state: State, rng: Random, buffer: Actions) -> None:
        for move in self.turns(state).best().moves():
            state.advance(move)

    def guesser(self, view: View, rng: Random) -> Guesser:
        return PlainRivals(view, rng, self, self.thumb)

    def plans(self, state: State, rng: Random, iterations: i64) -> list[Plan]:
        """The best turns, and the best that starts otherwise, as a hint names two moves."""
        ends = sorted(self.turns(state).ends, key=lambda end: -end.rating)
        plans = [Plan(end.moves(), self.trust * (chance_after(ends[0]) - chance_after(end))) for end in ends]
        others = [plan for plan in plans if plan.moves[0] != plans[0].moves[0]][:1]
        return plans[:WIDTH] + [plan for plan in others if plan not in plans[:WIDTH]]

    def seat_cues(self, state: State) -> list[Cues]:
        table = cast(PlethoraState, state).table
        return [
            Prospects(table, seat, table.seat, self.scales, self.value_network).as_placed()
            for seat in range(table.settings.players)
        ]

    def value(self, state: State, seat: i64) -> float:
        return shares_of(self.strengths(state))[seat]


def chance_after(end: Step) -> float:
    return 1.0 / (1.0 + math.exp(min(-end.rating, 60.0)))
