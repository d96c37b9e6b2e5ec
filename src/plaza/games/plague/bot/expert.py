# compiled
"""How a search plays on in Plague: its own cards by a network, and the others' by the rules of thumb."""

from typing import cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import rest
from plaza.core.heuristic import Heuristic
from plaza.core.network import Network
from plaza.core.state import State
from plaza.games.plague.bot.inputs import CardSense
from plaza.games.plague.bot.policy import PlagueHeuristic
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import PLAY


@final
class PlagueExpert(PlagueHeuristic):
    def __init__(self, basics: PlagueHeuristic, network: Network) -> None:
        super().__init__(basics.settings, basics.weights)
        self.basics = basics
        self.network = network

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        if game.table.phase != PLAY or not rest(game.choices):
            return super().choose(state, rng, buffer)
        return self.verbs.play.of(CardSense(self.appraisal(game), self.network).best_card(game.choices))

    def rivals(self) -> Heuristic:
        return self.basics
