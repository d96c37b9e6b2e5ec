# compiled
"""What Plague tells the bots."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.network import Network
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.appraisal import Appraisal, best_of, worst_of
from plaza.games.plague.cues import CardSense
from plaza.games.plague.race import race_chance
from plaza.games.plague.reading import HandReader
from plaza.games.plague.rules import PlagueState
from plaza.games.plague.settings import Settings
from plaza.games.plague.table import COVER, DOUBLE, LEAD, PLAY, TOP, Table
from plaza.games.plague.view import PlagueView
from plaza.games.plague.weights import Weights

LONGEST_RACE: Final = 12  # a longer one is judged as if it were this near its end


@final
class PlagueHeuristic(Heuristic):
    def __init__(self, settings: Settings, weights: Weights, network: Network) -> None:
        self.settings = settings
        self.deck = settings.deck
        self.weights = weights
        self.network = network
        self.races: dict[int, float] = {}

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        if game.table.phase != PLAY:
            return self.answer(game.table)
        return self.appraisal(game).best_card(game.choices) if rest(game.choices) else first(game.choices)

    def choose_well(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        if game.table.phase != PLAY or not rest(game.choices):
            return self.choose(state, rng, buffer)
        return CardSense(self.appraisal(game), self.network).best_card(game.choices)

    def guesser(self, view: View, rng: Random) -> Guesser:
        seen = cast(PlagueView, view)
        return HandReader(seen, rng, self.weights) if seen.table.played else Guesser(view, rng)

    def appraisal(self, game: PlagueState) -> Appraisal:
        return Appraisal(self.weights, game.table, game.hands[game.mover])

    def answer(self, table: Table) -> i64:
        """The use of a winning card's power that gains the most VP."""
        settings, piles = self.settings, table.piles
        own = piles.vp[table.tricks_done]
        if table.phase == TOP:
            return settings.top + best_of(self.deck.vp, table.choices())
        if table.phase == LEAD:
            return settings.lead + table.next_seat(table.mover)  # and so play last
        if table.phase == COVER:
            pile = worst_of(piles.vp, table.choices())
            return settings.cover + pile if piles.vp[pile] < 0 else settings.keep
        pile = best_of(piles.vp, table.choices())
        if table.phase == DOUBLE:
            return settings.double + pile if piles.vp[pile] * (settings.princess_factor - 1) >= own else settings.keep
        return settings.swap + pile if piles.vp[pile] > own else settings.keep

    def value(self, state: State, seat: i64) -> float:
        won = cast(PlagueState, state).table.rounds_won
        most: i64 = 0
        for rounds in won:
            most = max(most, rounds)
        goal = min(self.settings.rounds_to_win, most + LONGEST_RACE)
        key = seat
        for rounds in won:
            key = key * 32 + min(goal - rounds, 31)
        if key not in self.races:
            needs = [min(int(goal - rounds), 31) for rounds in won]
            self.races[key] = race_chance(needs.pop(seat), tuple(sorted(needs)))
        return self.races[key]
