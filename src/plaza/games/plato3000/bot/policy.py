# compiled
"""Rules of thumb for Plato 3000: lay down what can be laid, and keep the cards most likely to follow."""

import math
from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.core.expert import shares_of
from plaza.core.heuristic import Heuristic
from plaza.core.parts import real
from plaza.core.state import State
from plaza.games.plato3000.bot import move_ratings
from plaza.games.plato3000.bot.evaluation import Appraisal
from plaza.games.plato3000.bot.move_ratings import Offers
from plaza.games.plato3000.bot.weights import Weights
from plaza.games.plato3000.rules.deck import NONE
from plaza.games.plato3000.rules.expand import may_trade
from plaza.games.plato3000.rules.moves import MORE
from plaza.games.plato3000.rules.scoring import points_of
from plaza.games.plato3000.rules.setup import Settings, partner_of
from plaza.games.plato3000.rules.standings import Standings
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import ELIMINATE, EXPAND, EXPLORE, LOOK, RECOVER, SIFT

# A search tries at most this many moves of a kind, and none rated this far below the best.
WIDTH: Final = 4
MARGIN: Final = 1.5

# Measured between `easy` bots, in average Job cards' points: the leader's gain in a round, and the luck in one
# for two players, for more, and for partners. They best forecast the winner from the totals after each round.
ROUND_GAIN: Final = 10.0
DUEL_LUCK: Final = 5.0
CROWD_LUCK: Final = 3.8
TEAM_LUCK: Final = 6.0


@final
class PlatoHeuristic(Heuristic):
    def __init__(self, settings: Settings, weights: Weights) -> None:
        deck = settings.deck
        self.settings = settings
        self.verbs = settings.verbs
        self.weights = weights
        self.unit = max(0.5, real(points_of(deck, deck.box, deck.jobs)) / real(deck.box.count(deck.jobs)))
        self.luck = (TEAM_LUCK if settings.partners else DUEL_LUCK if settings.players == 2 else CROWD_LUCK) * self.unit

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlatoState, state)
        action = self.obvious(game)
        if action != NONE:
            return action
        mine, offers = self.appraisal(game), Offers(None)
        if game.table.phase == EXPAND:
            self.offer_plays(mine, buffer, offers)
            if offers.most > 0.0:
                return offers.best
            offers = Offers(None)
        self.offer_moves(game, mine, offers)
        return offers.best

    def candidates(self, state: State, buffer: Actions) -> None:
        game = cast(PlatoState, state)
        if self.obvious(game) != NONE:
            buffer.add(self.obvious(game))
            return
        mine = self.appraisal(game)
        plays: list[tuple[float, int]] = []
        others: list[tuple[float, int]] = []
        if game.table.phase == EXPAND:
            self.offer_plays(mine, Actions(), Offers(plays))
        self.offer_moves(game, mine, Offers(others))
        plays.sort(reverse=True)
        others.sort(reverse=True)
        for rating, action in plays[:WIDTH]:
            if rating > -MARGIN:
                buffer.add(action)
        for rating, action in others[:WIDTH]:
            if rating > others[0][0] - MARGIN:
                buffer.add(action)

    def appraisal(self, game: PlatoState) -> Appraisal:
        return Appraisal(self.weights, self.unit, game.table, game.mover, game.hands[game.mover])

    def obvious(self, game: PlatoState) -> i64:
        """A move that needs no thought, or NONE."""
        table, settings = game.table, self.settings
        if table.phase == LOOK:
            return self.verbs.look.of(MORE)
        hand = game.hands[game.mover]
        if table.phase != EXPAND:
            return NONE
        if hand.size == 1:
            return self.verbs.discard.of(first(hand.cards))
        # With few cards, or with Engines, extending might spoil a set that could begin a Job.
        if table.begun or (hand.size > settings.job_size + 1 and not hand.cards & settings.deck.engines):
            return self.best_extension(hand.cards & table.extendable())
        return NONE

    def best_extension(self, cards: i64) -> i64:
        points = self.settings.deck.points
        best: i64 = NONE
        while cards:
            if best == NONE or points[first(cards)] > points[best]:
                best = first(cards)
            cards = rest(cards)
        return best if best == NONE else self.verbs.extend.of(best)

    def offer_plays(self, mine: Appraisal, buffer: Actions, offers: Offers) -> None:
        """A play is worth making if it is rated above 0. Jobs go first, as their powers help a Theory."""
        table = mine.table
        if not table.begun:
            move_ratings.offer_openings(mine, buffer, offers)
        if mine.hand.cards & mine.extendable:
            offers.add(self.best_extension(mine.hand.cards & mine.extendable), 0.01)
        if offers.most <= 0.0 or offers.listed is not None:
            move_ratings.offer_theories(mine, offers)
            if may_trade(table):
                offers.add(self.verbs.trade.action, 0.001)

    def offer_moves(self, game: PlatoState, mine: Appraisal, offers: Offers) -> None:
        phase = game.table.phase
        if phase == EXPAND:
            move_ratings.offer_riddances(mine, self.verbs.discard, offers)
        elif phase == EXPLORE:
            move_ratings.offer_explorations(mine, offers)
        elif phase == SIFT:
            move_ratings.offer_siftings(mine, game.viewed, offers)
        elif phase == RECOVER:
            move_ratings.offer_hauls(mine, offers)
        elif phase == ELIMINATE:
            move_ratings.offer_eliminations(mine, offers)
        else:
            partner = partner_of(game.mover)
            move_ratings.offer_gifts(
                mine, Appraisal(self.weights, self.unit, game.table, partner, game.told[partner]), offers
            )

    def luck_to_come(self, totals: list[float], rounds_done: i64) -> float:
        """In points. A lead counts for more as fewer rounds are left."""
        settings = self.settings
        to_go = max(0.0, real(settings.target) - max(totals))
        rounds = min(0.6 + to_go / (ROUND_GAIN * self.unit), real(settings.round_limit - rounds_done))
        return self.luck * math.sqrt(max(1.0, rounds))

    def chance(self, totals: list[float], luck: float, seat: i64) -> float:
        """That the seat's team wins, from each seat's total."""
        settings = self.settings
        teams = [0.0] * settings.teams
        for other in range(settings.players):
            teams[settings.team_of(other)] += totals[other] / luck
        return shares_of(teams)[settings.team_of(seat)]

    def value(self, state: State, seat: i64) -> float:
        standings = cast(PlatoState, state).table.standings
        totals = totals_of(standings)
        return self.chance(totals, self.luck_to_come(totals, standings.rounds), seat)


def totals_of(standings: Standings) -> list[float]:
    return [real(total) for total in standings.totals]
