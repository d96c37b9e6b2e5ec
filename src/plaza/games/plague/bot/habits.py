# compiled
"""Learning how another seat plays, from the rounds that are over and whose hands are therefore known.

A seat's leanings are the usual ones, plus some that the table shares, plus its own. A round shows only six or so
choices of each seat, so what one shows is taken as a hint about the others.
"""

import math
from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest, size
from plaza.core.expert import chances_from
from plaza.core.heuristic import Heuristic
from plaza.core.state import State
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.bot.motives import MOTIVES, USUAL, Appeal, Motives, place_of
from plaza.games.plague.bot.styles import Style
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import PLAY

# How far a leaning is expected to lie from the usual: one standard deviation.
SHARED_SPREAD: Final = 1.5
OWN_SPREAD: Final = 0.8
STEPS: Final = 6  # after each round, from where the last left off
RATE: Final = 0.4
SLIPS: Final = 0.04


@final
class Shift:
    """One part of the leanings. It climbs towards the likeliest by AdaGrad, and a normal prior holds it back."""

    def __init__(self, spread: float) -> None:
        self.spread = spread
        self.amounts, self.slopes, self.squares = zeros(), zeros(), zeros()

    def step(self) -> None:
        for motive in range(i64(MOTIVES)):
            slope = self.slopes[motive] * self.spread - self.amounts[motive] / self.spread
            self.squares[motive] += slope * slope
            self.amounts[motive] += self.spread * RATE * slope / math.sqrt(self.squares[motive] + 1.0)
            self.slopes[motive] = 0.0


@final
class Example:
    """A choice whose hand is known."""

    def __init__(self, appraisal: Appraisal, playable: i64, card: i64) -> None:
        self.noted = Motives()
        Appeal(appraisal, playable, zeros(), self.noted)
        self.cards, self.chosen = size(playable), place_of(card, playable)

    def add_slopes(self, leanings: vec[float], slopes: vec[float]) -> None:
        """Of the logarithm of the chosen card's chance."""
        places, motives, amounts = self.noted.places, self.noted.motives, self.noted.amounts
        appeals = vec[float]([0.0] * self.cards)
        for index in range(i64(len(places))):
            appeals[places[index]] += leanings[motives[index]] * amounts[index]
        chances = chances_from(appeals)
        chances[self.chosen] -= 1.0
        for index in range(i64(len(places))):
            slopes[motives[index]] -= chances[places[index]] * amounts[index]


@final
class Habits(Heuristic):
    """Plays as one seat has been seen to."""

    def __init__(self, plain: Heuristic, weights: Weights, cards: i64) -> None:
        self.plain = plain
        self.weights = weights
        self.examples: list[Example] = []
        self.own = Shift(OWN_SPREAD)
        self.leanings = zeros()
        self.lean(zeros())
        self.whims = vec[float]([0.0] * cards)

    def chances(self, appraisal: Appraisal, playable: i64) -> vec[float]:
        return chances_from(Appeal(appraisal, playable, self.leanings, None).by_place)

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        table, playable = game.table, game.choices
        if table.phase != PLAY:
            return self.plain.choose(state, rng, buffer)
        best, most = first(playable), -math.inf
        if rest(playable):
            appraisal = Appraisal(self.weights, table, game.hands[game.mover])
            for appeal in Appeal(appraisal, playable, self.leanings, None).by_place:
                if appeal + self.whims[first(playable)] > most:
                    best, most = first(playable), appeal + self.whims[first(playable)]
                playable = rest(playable)
        return table.settings.verbs.play.of(best)

    def draw_whims(self, rng: Random) -> None:
        """Gumbel noise picks each card as often as `chances` says. It lasts for a guess, so all plans meet the same."""
        for card in range(i64(len(self.whims))):
            self.whims[card] = -math.log(-math.log(max(rng.random(), 1e-9)))

    def lean(self, shared: vec[float]) -> None:
        for motive in range(i64(MOTIVES)):
            self.leanings[motive] = USUAL.get(motive, 0.0) + shared[motive] + self.own.amounts[motive]


@final
class Habitual(Style):
    def __init__(self, habits: Habits, prior: float) -> None:
        super().__init__(habits, prior, SLIPS)
        self.habits = habits

    def intent(self, appraisal: Appraisal, playable: i64, card: i64) -> float:
        return self.habits.chances(appraisal, playable)[place_of(card, playable)]

    def seated(self, rng: Random) -> Heuristic:
        self.habits.draw_whims(rng)
        return self.habits


def learn(seats: list[Habits], beliefs: list[float], shared: Shift) -> None:
    """A seat speaks for the table only as far as it is believed to play by habit."""
    for _ in range(STEPS):
        for habits, belief in zip(seats, beliefs, strict=True):
            for example in habits.examples:
                example.add_slopes(habits.leanings, habits.own.slopes)
            for motive in range(i64(MOTIVES)):
                shared.slopes[motive] += belief * habits.own.slopes[motive]
            habits.own.step()
        shared.step()
        for habits in seats:
            habits.lean(shared.amounts)


def zeros() -> vec[float]:
    return vec[float]([0.0] * MOTIVES)
