# compiled
"""Plato 3000's expert: the policy picks among the moves that the rules of thumb offer, and the value network
foretells the round's scores.
"""

import math
from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.expert import Expert, Ratings
from plaza.core.heuristic import Guesser, Plan
from plaza.core.network import Cues, Network
from plaza.core.parts import real
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plato3000.bot.beliefs import HandReader
from plaza.games.plato3000.bot.inputs import MoveSense
from plaza.games.plato3000.bot.move_ratings import Offers
from plaza.games.plato3000.bot.policy import ROUND_GAIN, PlatoHeuristic, totals_of
from plaza.games.plato3000.bot.prospects import Prospects
from plaza.games.plato3000.rules.deck import NONE
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import DEAL, ELIMINATE, EXPAND
from plaza.games.plato3000.rules.view import PlatoView

# A seat's strength is its score for the round, in this many average Job cards' points. That is about the luck in a
# whole game, so that a share of the round rises evenly with the score.
SPREAD: Final = 12.0
TURNS_AHEAD: Final = 4  # for each seat
WIDTH: Final = 8
HELD_BACK: Final = 2  # the other moves that a search compares with an extension that needs no thought
HELD_BACK_HANDICAP: Final = 0.5
TRUST: Final = 35.0


@final
class PlatoExpert(Expert):
    def __init__(
        self, thumb: PlatoHeuristic, policy: Network, value: Network, tells: Network, turns_ahead: i64 = TURNS_AHEAD
    ) -> None:
        super().__init__(thumb, thumb.settings.players * turns_ahead, TRUST, WIDTH)
        self.thumb = thumb
        self.policy_network = policy
        self.value_network = value
        self.tells_network = tells

    def rate(self, state: State, buffer: Actions, ratings: Ratings) -> None:
        game = cast(PlatoState, state)
        if self.is_asked(game):
            self.rate_offers(game, buffer, ratings)

    def rate_offers(self, game: PlatoState, buffer: Actions, ratings: Ratings) -> None:
        thumb = self.thumb
        mine = thumb.appraisal(game)
        sense = MoveSense(game, mine, self.policy_network)
        if game.table.phase == EXPAND:
            plays = Offers([])
            thumb.offer_plays(mine, buffer, plays)
            rate_each(sense, plays, ratings)
        others = Offers([])
        thumb.offer_moves(game, mine, others)
        rate_each(sense, others, ratings)

    def is_asked(self, game: PlatoState) -> bool:
        """Whether the policy makes this choice. It also weighs an extension that would leave only the discard."""
        if game.table.phase == EXPAND and game.hands[game.mover].size == 2:
            return True
        return game.table.phase != ELIMINATE and self.thumb.obvious(game) == NONE

    def plans(self, state: State, rng: Random, iterations: i64) -> list[Plan]:
        """The policy always extends where that is plain, but a card held back may spare a better one the discard."""
        game = cast(PlatoState, state)
        if game.table.phase != EXPAND or game.hands[game.mover].size == 1 or self.is_asked(game):
            return super().plans(state, rng, iterations)
        extension = self.thumb.obvious(game)
        self.rate_offers(game, Actions(), ratings := Ratings([]))
        others = [action for _, action, _ in ratings.best_first() if action != extension]
        return [Plan([extension], 0.0)] + [Plan([action], HELD_BACK_HANDICAP) for action in others[:HELD_BACK]]

    def guesser(self, view: View, rng: Random) -> Guesser:
        return HandReader(cast(PlatoView, view), rng, self, self.thumb, self.tells_network)

    def seat_cues(self, state: State) -> list[Cues]:
        prospects = Prospects(cast(PlatoState, state), self.thumb.unit)
        return [prospects.of(seat, self.value_network) for seat in range(self.thumb.settings.players)]

    def stake(self, state: State) -> float:
        thumb, standings = self.thumb, cast(PlatoState, state).table.standings
        chance, fair = thumb.value(state, state.mover), 1.0 / real(thumb.settings.teams)
        wins_a_point = chance * (1.0 - chance) / thumb.luck_to_come(totals_of(standings), standings.rounds)
        return wins_a_point * SPREAD * thumb.unit / (fair * (1.0 - fair))

    def value(self, state: State, seat: i64) -> float:
        thumb, table = self.thumb, cast(PlatoState, state).table
        if table.phase == DEAL:
            return thumb.value(state, seat)
        strengths, totals = self.strengths(state), totals_of(table.standings)
        best = max(strengths)
        for other in range(thumb.settings.players):
            totals[other] += (ROUND_GAIN + (strengths[other] - best) * SPREAD) * thumb.unit
        # Some of this round's luck is still to come.
        luck = math.hypot(thumb.luck_to_come(totals, table.standings.rounds + 1), thumb.luck / 2.0)
        return thumb.chance(totals, luck, seat)


def rate_each(sense: MoveSense, offered: Offers, ratings: Ratings) -> None:
    for rating, action in offered.listed or []:
        sense.note_move(action, rating, offered.most)
        ratings.add(action, sense.cues)
