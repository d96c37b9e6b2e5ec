# compiled
"""How likely another seat was to play as it did, if it holds a given hand.

That depends on the player. A finished round shows every hand, and so how closely each seat keeps to the rules of
thumb, or to the policy. One who ignores both is soon read as telling nothing.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import first, only, rest, size
from plaza.core.history import action_in
from plaza.core.network import Network
from plaza.core.parts import real
from plaza.games.plague.bot.evaluation import Appraisal
from plaza.games.plague.bot.inputs import CardSense
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.rules.table import DEAL, PLAY, Table, new_table
from plaza.games.plague.rules.turn import clear_finished_trick, deal_card, make
from plaza.games.plague.rules.view import PlagueView

# The styles of play, and the belief in each before a seat has been seen to play.
STRICT: Final = 0.15  # nearly always the card that the rules of thumb rate best
SENSIBLE: Final = 0.45  # the better they rate a card, the more often
SHARP: Final = 0.35  # the same, by the policy's ratings
CARELESS: Final = 0.05  # any card
STRICT_SLIPS: Final = 0.03
SENSIBLE_SLIPS: Final = 0.1
SPREAD: Final = 0.1  # of the best army card's VP: a card rated this much lower is picked 1/e as often
SHARP_SPREAD: Final = 0.012  # the same, in the chance of winning the round
# The policy is slow, so within a round it is asked only about a seat that is believed this likely to be sharp.
WORTH_ASKING: Final = 0.6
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
    """One other seat: its choices in this round, and the belief in each style. With no policy, sharp is sensible."""

    def __init__(self, weights: Weights, policy: Network | None) -> None:
        self.weights = weights
        self.policy = policy
        self.choices: list[Choice] = []
        self.strict, self.sensible, self.sharp, self.careless = STRICT, SENSIBLE, SHARP, CARELESS
        self.if_strict = self.if_sensible = self.if_sharp = self.if_careless = 0.0

    def saw(self, table: Table, card: i64) -> None:
        for choice in self.choices:
            choice.since |= only(card)
        self.choices.append(Choice(table.copy(), card))

    def finish_round(self) -> None:
        share = (1.0 - 4.0 * LEAST_BELIEF) / self.explained(0, 0.0, self.policy)
        self.strict = LEAST_BELIEF + share * self.if_strict
        self.sensible = LEAST_BELIEF + share * self.if_sensible
        self.sharp = LEAST_BELIEF + share * self.if_sharp
        self.careless = LEAST_BELIEF + share * self.if_careless
        self.choices = []

    def likelihood(self, hand: i64, least: float) -> float:
        """The chance of the seat's choices, if it still holds this. It stops counting once below `least`."""
        return self.explained(hand, least, self.policy if self.sharp > WORTH_ASKING else None)

    def explained(self, hand: i64, least: float, policy: Network | None) -> float:
        self.if_strict, self.if_sensible = self.strict, self.sensible
        self.if_sharp, self.if_careless = self.sharp, self.careless
        for choice in self.choices:
            self.weigh(choice, hand | choice.since, policy)
            if self.in_any_style() < least:
                break
        return self.in_any_style()

    def in_any_style(self) -> float:
        return self.if_strict + self.if_sensible + self.if_sharp + self.if_careless

    def weigh(self, choice: Choice, hand: i64, policy: Network | None) -> None:
        table = choice.table
        playable = table.trick.playable(hand, table.plague_seen())
        others = playable & ~only(choice.card)
        if not others:
            return
        appraisal = Appraisal(self.weights, table, hand)
        careless = 1.0 / real(size(playable))
        odds, is_best = plain_odds(appraisal, choice.card, others)
        sensible = (1.0 - SENSIBLE_SLIPS) / odds + SENSIBLE_SLIPS * careless
        self.if_strict *= (1.0 - STRICT_SLIPS if is_best else 0.0) + STRICT_SLIPS * sensible
        self.if_sensible *= sensible
        self.if_careless *= careless
        if policy is not None:
            odds = sharp_odds(CardSense(appraisal, policy), choice.card, others)
        self.if_sharp *= (1.0 - SENSIBLE_SLIPS) / odds + SENSIBLE_SLIPS * careless


def plain_odds(appraisal: Appraisal, card: i64, others: i64) -> tuple[float, bool]:
    """A sensible seat plays the card once in so many times. And whether it is the best by the rules of thumb."""
    rating, spread = appraisal.rate(card), SPREAD * real(appraisal.deck.top_vp)
    odds, is_best = 1.0, True
    while others:
        excess = appraisal.rate(first(others)) - rating
        others = rest(others)
        odds += math.exp(min(excess / spread, 30.0))
        is_best = is_best and excess <= 0.0
    return odds, is_best


def sharp_odds(sense: CardSense, card: i64, others: i64) -> float:
    sense.note_card(card)
    rating, odds = sense.cues.rating(), 1.0
    while others:
        sense.note_card(first(others))
        others = rest(others)
        odds += math.exp(min((sense.cues.rating() - rating) / SHARP_SPREAD, 30.0))
    return odds


def first_round(view: PlagueView) -> i64:
    """Of the view's history. One that follows a real game may start late."""
    settings, table = view.table.settings, view.table
    dealt: i64 = 0
    for entry in view.past:
        dealt += i64(settings.verbs.deal.owns(action_in(entry)))
    return table.round - (dealt - table.dealt) // (settings.hand_size * settings.players)


def watch(view: PlagueView, weights: Weights, policy: Network | None) -> list[Player]:
    """Go through the game so far at an empty table. All that is needed of it was public."""
    settings = view.table.settings
    table = new_table(settings)
    table.round = first_round(view)
    players = [Player(weights, policy) for _ in range(settings.players)]
    for entry in view.past:
        if table.phase == DEAL:
            if table.dealt == 0:
                for player in players:
                    player.finish_round()
            deal_card(table)
            continue
        if table.phase == PLAY and table.mover != view.viewer and table.round >= view.round - ROUNDS_RECALLED:
            players[table.mover].saw(table, settings.verbs.play.value_in(action_in(entry)))
        make(table, action_in(entry))
        clear_finished_trick(table)
    return players
