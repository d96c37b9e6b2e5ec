# compiled
"""How `hard` plays on in Plato 3000: the rules of thumb offer the moves, and a network picks among them."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.network import RATING_UNIT, Network
from plaza.core.parts import real
from plaza.core.state import State
from plaza.games.plato3000.bot.inputs import MoveSense
from plaza.games.plato3000.bot.move_ratings import Offers
from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.rules.deck import NONE
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import ELIMINATE, EXPAND

SCALE: Final = 10.0  # average Job cards' points: what the fitting calls a result of 1
# A search tries at most this many moves, and none rated this far below the best.
WIDTH: Final = 4
MARGIN: Final = 3.0
# A rating counts as this many rollouts. Between two moves, a rollout's luck is about six times the network's error.
TRUST: Final = 35.0


@final
class PlatoExpert(PlatoHeuristic):
    def __init__(self, basics: PlatoHeuristic, network: Network) -> None:
        super().__init__(basics.settings, basics.weights)
        self.network = network

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlatoState, state)
        if not self.is_asked(game):
            return super().choose(state, rng, buffer)
        rated = Offers(None)
        self.rate(game, buffer, rated, None)
        return rated.best

    def is_asked(self, game: PlatoState) -> bool:
        """Whether the network makes this choice. It also weighs an extension that would leave only the discard."""
        if game.table.phase == EXPAND and game.hands[game.mover].size == 2:
            return True
        return game.table.phase != ELIMINATE and self.obvious(game) == NONE

    def rate(self, game: PlatoState, buffer: Actions, rated: Offers, cues: list[list[int]] | None) -> None:
        """In average Job cards' points for the round, from an arbitrary zero. The fitting also asks for the cues."""
        mine = self.appraisal(game)
        sense = MoveSense(game, mine, self.network)
        if game.table.phase == EXPAND:
            plays = Offers([])
            self.offer_plays(mine, buffer, plays)
            rate_each(sense, plays, rated, cues)
        others = Offers([])
        self.offer_moves(game, mine, others)
        rate_each(sense, others, rated, cues)

    def shortfalls(self, game: PlatoState) -> list[tuple[float, int]]:
        """How far each move is rated below the best, the least first."""
        listed: list[tuple[float, int]] = []
        rated = Offers(listed)
        self.rate(game, Actions(), rated, None)
        return sorted([(rated.most - rating, action) for rating, action in listed])

    def candidates(self, state: State, buffer: Actions) -> None:
        game = cast(PlatoState, state)
        if not self.is_asked(game):
            super().candidates(state, buffer)
            return
        for shortfall, action in self.shortfalls(game)[:WIDTH]:
            if shortfall < MARGIN:
                buffer.add(action)

    def handicap(self, state: State, action: i64) -> float:
        game = cast(PlatoState, state)
        if not self.is_asked(game):
            return 0.0
        chance = self.value(state, state.mover)
        wins_a_point = chance * (1.0 - chance) / self.luck_to_come(game.table.standings)
        shortfall = {move: gap for gap, move in self.shortfalls(game)}[action]
        return TRUST * shortfall * self.unit * wins_a_point


def rate_each(sense: MoveSense, offered: Offers, rated: Offers, cues: list[list[int]] | None) -> None:
    for rating, action in offered.listed or []:
        sense.note_move(action, rating, offered.most)
        rated.add(action, SCALE * real(sense.cues.rating()) / RATING_UNIT)
        if cues is not None:
            cues.append(sense.cues.as_list())
