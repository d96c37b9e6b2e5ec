# compiled
"""How likely another seat was to play as it did, if it holds a given hand.

That depends on the player. A finished round shows every hand, and so how closely each seat keeps to the rules of
thumb. One who ignores them is soon read as telling nothing.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import first, only, rest, size
from plaza.core.history import action_in
from plaza.core.parts import real
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.rules.table import DEAL, PLAY, Table, new_table
from plaza.games.plague.rules.turn import clear_finished_trick, deal_card, make

# Three styles of play, and the belief in each before a seat has been seen to play.
STRICT: Final = 0.25  # nearly always the best-rated card
SENSIBLE: Final = 0.65  # the better a card is rated, the more often
CARELESS: Final = 0.1  # any card
STRICT_SLIPS: Final = 0.03
SENSIBLE_SLIPS: Final = 0.1
SPREAD: Final = 0.1  # of the best army card's VP: a card rated this much lower is picked 1/e as often
# A seat can change hands, so no style is ever ruled out.
LEAST_BELIEF: Final = 0.001
ROUNDS_RECALLED: Final = 4


@final
class Choice:
    """A card that was played, and the table as it was then."""

    def __init__(self, table: Table, card: i64) -> None:
        self.table = table
        self.card = card
        self.since = only(card)  # all that the seat has played from then on


@final
class Player:
    """One other seat: its choices in this round, and the belief in each style."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.choices: list[Choice] = []
        self.strict, self.sensible, self.careless = STRICT, SENSIBLE, CARELESS
        self.if_strict = self.if_sensible = self.if_careless = 0.0

    def saw(self, table: Table, card: i64) -> None:
        for choice in self.choices:
            choice.since |= only(card)
        self.choices.append(Choice(table.copy(), card))

    def finish_round(self) -> None:
        total = self.likelihood(0, 0.0)
        spare = 1.0 - 3.0 * LEAST_BELIEF
        self.strict = LEAST_BELIEF + spare * self.if_strict / total
        self.sensible = LEAST_BELIEF + spare * self.if_sensible / total
        self.careless = LEAST_BELIEF + spare * self.if_careless / total
        self.choices = []

    def likelihood(self, hand: i64, least: float) -> float:
        """The chance of the seat's choices, if it still holds this. It stops counting once below `least`."""
        self.if_strict, self.if_sensible, self.if_careless = self.strict, self.sensible, self.careless
        for choice in self.choices:
            self.weigh(choice, hand | choice.since)
            if self.if_strict + self.if_sensible + self.if_careless < least:
                break
        return self.if_strict + self.if_sensible + self.if_careless

    def weigh(self, choice: Choice, hand: i64) -> None:
        table = choice.table
        playable = table.trick.playable(hand, table.plague_seen())
        others = playable & ~only(choice.card)
        if not others:
            return
        appraisal = Appraisal(self.weights, table, hand)
        rating, spread = appraisal.rate(choice.card), SPREAD * real(table.settings.deck.top_vp)
        odds, is_best = 1.0, True
        while others:
            excess = appraisal.rate(first(others)) - rating
            others = rest(others)
            odds += math.exp(min(excess / spread, 30.0))
            is_best = is_best and excess <= 0.0
        careless = 1.0 / real(size(playable))
        sensible = (1.0 - SENSIBLE_SLIPS) / odds + SENSIBLE_SLIPS * careless
        self.if_strict *= (1.0 - STRICT_SLIPS if is_best else 0.0) + STRICT_SLIPS * sensible
        self.if_sensible *= sensible
        self.if_careless *= careless


def watch(past: vec[i64], now: Table, viewer: i64, weights: Weights) -> list[Player]:
    """Go through the game so far at an empty table. All that is needed of it was public."""
    table = new_table(now.settings)
    players = [Player(weights) for _ in range(now.settings.players)]
    for entry in past:
        if table.phase == DEAL:
            if table.dealt == 0:
                for player in players:
                    player.finish_round()
            deal_card(table)
            continue
        if table.phase == PLAY and table.mover != viewer and table.round >= now.round - ROUNDS_RECALLED:
            players[table.mover].saw(table, now.settings.verbs.play.value_in(action_in(entry)))
        make(table, action_in(entry))
        clear_finished_trick(table)
    return players
