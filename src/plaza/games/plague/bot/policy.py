# compiled
"""Plague's rules of thumb: the card to play, the use of a power, and the chance of winning from a round's end."""

from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.bot.beliefs import HandReader
from plaza.games.plague.bot.evaluation import Appraisal, best_of, worst_of
from plaza.games.plague.bot.opponents import Player, watch
from plaza.games.plague.bot.styles import Haphazard, Sensible, Strict
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.bot.win_chance import race_chance
from plaza.games.plague.rules.powers import answers
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import COVER, DOUBLE, LEAD, PLAY, TOP, Table
from plaza.games.plague.rules.view import PlagueView

LONGEST_RACE: Final = 12  # a longer one is judged as if it were this near its end


@final
class PlagueHeuristic(Heuristic):
    def __init__(self, settings: Settings, weights: Weights) -> None:
        self.settings = settings
        self.verbs = settings.verbs
        self.deck = settings.deck
        self.weights = weights
        self.races: dict[int, float] = {}

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        if game.table.phase != PLAY:
            return self.answer(game.table)
        cards = game.choices
        return self.verbs.play.of(self.appraisal(game).best_card(cards) if rest(cards) else first(cards))

    def guesser(self, view: View, rng: Random) -> Guesser:
        seen, styles = cast(PlagueView, view), [Sensible(self, 0.8), Strict(self, 0.15), Haphazard(self, 0.05)]
        rivals = [Player(self.weights, styles, None) for _ in range(self.settings.players)]
        return HandReader(seen, rng, self, watch(seen, rivals))

    def appraisal(self, game: PlagueState) -> Appraisal:
        return Appraisal(self.weights, game.table, game.hands[game.mover])

    def answer(self, table: Table) -> i64:
        """The use of a winning card's power that gains the most VP."""
        verbs, piles, choices = self.verbs, table.piles, answers(table)
        own, keep = piles.vp[table.tricks_done], verbs.keep.action
        if table.phase == TOP:
            return verbs.top.of(best_of(self.deck.vp, choices))
        if table.phase == LEAD:
            return verbs.lead.of(table.next_seat(table.mover))  # and so play last
        if table.phase == COVER:
            pile = worst_of(piles.vp, choices)
            return verbs.cover.of(pile) if piles.vp[pile] < 0 else keep
        pile = best_of(piles.vp, choices)
        if table.phase == DOUBLE:
            return verbs.double.of(pile) if piles.vp[pile] * (self.settings.princess_factor - 1) >= own else keep
        return verbs.swap.of(pile) if piles.vp[pile] > own else keep

    def value(self, state: State, seat: i64) -> float:
        return self.race(cast(PlagueState, state).table.rounds_won, seat)

    def race_after(self, table: Table, winner: i64, seat: i64) -> float:
        """The seat's chance in the game, should that one win this round."""
        won = table.rounds_won[:]
        won[winner] += 1
        if won[winner] == self.settings.rounds_to_win:
            return 1.0 if winner == seat else 0.0
        return self.race(won, seat)

    def race(self, won: vec[i64], seat: i64) -> float:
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
