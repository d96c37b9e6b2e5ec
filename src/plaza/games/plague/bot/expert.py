# compiled
"""Plague's expert: the policy chooses cards, and the value network says who will win the round."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.core.expert import Expert, Ratings, shares_of
from plaza.core.heuristic import Guesser
from plaza.core.network import Cues, Network
from plaza.core.parts import real
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.bot.beliefs import HandReader
from plaza.games.plague.bot.habits import Habits, Habitual
from plaza.games.plague.bot.inputs import CardSense
from plaza.games.plague.bot.opponents import Player, watch
from plaza.games.plague.bot.policy import PlagueHeuristic
from plaza.games.plague.bot.prospects import Prospects
from plaza.games.plague.bot.styles import Haphazard, Sharp, Strict
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import DEAL, PLAY
from plaza.games.plague.rules.view import PlagueView

TRICKS_AHEAD: Final = 5
TRUST: Final = 60.0


@final
class PlagueExpert(Expert):
    def __init__(self, thumb: PlagueHeuristic, policy: Network, value: Network) -> None:
        super().__init__(thumb, TRICKS_AHEAD, TRUST)
        self.thumb = thumb
        self.policy_network = policy
        self.value_network = value

    def rate(self, state: State, buffer: Actions, ratings: Ratings) -> None:
        game = cast(PlagueState, state)
        cards = game.choices
        if game.table.phase == PLAY and rest(cards):
            sense = CardSense(self.thumb.appraisal(game), self.policy_network)
            while cards:
                sense.note_card(first(cards))
                ratings.add(self.thumb.verbs.play.of(first(cards)), sense.cues)
                cards = rest(cards)

    def guesser(self, view: View, rng: Random) -> Guesser:
        seen = cast(PlagueView, view)
        return HandReader(seen, rng, self, watch(seen, [self.stranger() for _ in range(self.thumb.settings.players)]))

    def stranger(self) -> Player:
        """A seat that has not been watched yet, with the belief in each style."""
        thumb, habits = self.thumb, Habits(self.thumb, self.thumb.weights, self.thumb.deck.count)
        sharp = Sharp(self, self.policy_network, 0.4)
        return Player(
            thumb.weights, [Habitual(habits, 0.47), sharp, Strict(thumb, 0.1), Haphazard(thumb, 0.03)], habits
        )

    def settled(self, state: State, from_round: i64, from_turn: i64) -> bool:
        """The last trick plays itself, which is quicker than judging it, and exact."""
        table = cast(PlagueState, state).table
        if table.round > from_round:
            return True
        return state.turn_number() >= from_turn + self.horizon and not table.is_last_trick()

    def seat_cues(self, state: State) -> list[Cues]:
        prospects = Prospects(cast(PlagueState, state))
        return [prospects.of(seat, self.value_network) for seat in range(self.thumb.settings.players)]

    def stake(self, state: State) -> float:
        table, players = cast(PlagueState, state).table, self.thumb.settings.players
        stake = 0.0
        for winner in range(players):
            chance = self.thumb.race_after(table, winner, state.mover)
            stake += chance if winner == state.mover else -chance / real(players - 1)
        return stake

    def value(self, state: State, seat: i64) -> float:
        table = cast(PlagueState, state).table
        if table.phase == DEAL:
            return self.thumb.value(state, seat)
        shares, chance = shares_of(self.strengths(state)), 0.0
        for winner in range(self.thumb.settings.players):
            chance += shares[winner] * self.thumb.race_after(table, winner, seat)
        return chance
