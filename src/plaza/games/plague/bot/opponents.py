# compiled
"""How likely another seat was to play as it did, if it holds a given hand.

That depends on the player. A finished round shows every hand, and so which style fits each seat. One who fits none is
soon read as telling nothing.
"""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import only, rest
from plaza.core.heuristic import Heuristic
from plaza.core.history import action_in
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.bot.habits import SHARED_SPREAD, Example, Habits, Shift, learn
from plaza.games.plague.bot.styles import Style
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.rules.table import DEAL, PLAY, Table, new_table
from plaza.games.plague.rules.turn import clear_finished_trick, deal_card, make
from plaza.games.plague.rules.view import PlagueView

# A seat can change hands, so no style is ever ruled out. But within a round, only the likely ones are worth the time.
LEAST_BELIEF: Final = 0.002
WORTH_ASKING: Final = 0.04
ROUNDS_RECALLED: Final = 8


@final
class Choice:
    """A card that was played, and the table as it was then."""

    def __init__(self, table: Table, card: i64) -> None:
        self.table = table
        self.card = card
        self.since = only(card)  # all that the seat has played from then on

    def playable(self, still_held: i64) -> i64:
        return self.table.trick.playable(still_held | self.since, self.table.plague_seen())


@final
class Player:
    """One other seat: its choices in this round, and the belief in each style. `habits` are the first style's."""

    def __init__(self, weights: Weights, styles: list[Style], habits: Habits | None) -> None:
        self.weights = weights
        self.styles = styles
        self.habits = habits
        self.beliefs = vec[float]([style.prior for style in styles])
        self.fits = self.beliefs[:]
        self.choices: list[Choice] = []

    def saw(self, table: Table, card: i64) -> None:
        for choice in self.choices:
            choice.since |= only(card)
        self.choices.append(Choice(table.copy(), card))

    def finish_round(self) -> None:
        """The habits are judged on a round before they learn from it."""
        share = (1.0 - len(self.styles) * LEAST_BELIEF) / self.explained(0, 0.0, 0.0)
        self.beliefs = vec[float]([LEAST_BELIEF + share * fit for fit in self.fits])
        for choice in self.choices:
            if self.habits is not None and rest(playable := choice.playable(0)):
                appraisal = Appraisal(self.weights, choice.table, choice.since)
                self.habits.examples.append(Example(appraisal, playable, choice.card))
        self.choices = []

    def likelihood(self, hand: i64, least: float) -> float:
        """The chance of the seat's choices, if it still holds this. It stops counting once below `least`."""
        return self.explained(hand, least, WORTH_ASKING)

    def explained(self, hand: i64, least: float, worth_asking: float) -> float:
        fits, total = self.fits, 0.0
        for index in range(i64(len(fits))):
            fits[index] = self.beliefs[index] if self.beliefs[index] > worth_asking else 0.0
            total += fits[index]
        for choice in self.choices:
            if total >= least and rest(playable := choice.playable(hand)):
                appraisal, total = Appraisal(self.weights, choice.table, hand | choice.since), 0.0
                for index in range(i64(len(fits))):
                    if fits[index]:
                        fits[index] *= self.styles[index].chance(appraisal, playable, choice.card)
                        total += fits[index]
        return total

    def player(self, rng: Random) -> Heuristic:
        """For one guess, by the belief in each style."""
        draw = rng.random()
        for index in range(i64(len(self.styles) - 1)):
            draw -= self.beliefs[index]
            if draw < 0.0:
                return self.styles[index].seated(rng)
        return self.styles[-1].seated(rng)


def first_round(view: PlagueView) -> i64:
    """Of the view's history. One that follows a real game may start late."""
    settings, table = view.table.settings, view.table
    dealt: i64 = 0
    for entry in view.past:
        dealt += i64(settings.verbs.deal.owns(action_in(entry)))
    return table.round - (dealt - table.dealt) // (settings.hand_size * settings.players)


def watch(view: PlagueView, players: list[Player]) -> list[Player]:
    """Go through the game so far at an empty table. All that is needed of it was public."""
    settings, shared = view.table.settings, Shift(SHARED_SPREAD)
    table = new_table(settings)
    table.round = first_round(view)
    for entry in view.past:
        if table.phase == DEAL:
            if table.dealt == 0:
                finish_round([player for player in players if player.choices], shared)
            deal_card(table)
            continue
        if table.phase == PLAY and table.mover != view.viewer and table.round >= view.round - ROUNDS_RECALLED:
            players[table.mover].saw(table, settings.verbs.play.value_in(action_in(entry)))
        make(table, action_in(entry))
        clear_finished_trick(table)
    return players


def finish_round(players: list[Player], shared: Shift) -> None:
    for player in players:
        player.finish_round()
    if seats := [player.habits for player in players if player.habits is not None]:
        learn(seats, [player.beliefs[0] for player in players], shared)
