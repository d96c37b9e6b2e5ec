"""Ratings from Luce's model, which is Bradley and Terry's for two: each team wins in proportion to its strength."""

import math
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, stdtrit

from plaza.lab.arena.pairings import Pairing, won
from plaza.lab.estimates import ALPHA
from plaza.lab.tally import WIN

ANCHOR_RATING = 1000
POINTS = 400 / math.log(10)  # Elo's scale: 400 points are ten times the strength

Array = NDArray[Any]


class Rating(NamedTuple):
    rating: float
    low: float | None  # None where the games set no limit, as for a bot that never won
    high: float | None


def rate(pairings: Sequence[Pairing], anchor: str) -> dict[str, Rating]:
    """A bot is left out unless a chain of pairings joins it to the anchor."""
    beat = {(each.bot, each.field) for each in pairings if any(share > 0 for share in each.shares)}
    beat |= {(each.field, each.bot) for each in pairings if any(share < 1 for share in each.shares)}
    lost_to = {(loser, winner) for winner, loser in beat}
    bots = [anchor, *sorted(_reached(anchor, beat | lost_to) - {anchor})]
    if len(bots) == 1:
        return {}
    model = Model([each for each in pairings if each.deals and each.bot in bots], bots)
    strengths = model.fitted()
    ratings = (ANCHOR_RATING + POINTS * np.append(0, strengths)).tolist()
    reaches = (POINTS * np.append(0, model.reaches(strengths))).tolist()
    floored, capped = _reached(anchor, lost_to), _reached(anchor, beat)
    return {
        bot: Rating(rating, rating - reach if bot in floored else None, rating + reach if bot in capped else None)
        for bot, rating, reach in zip(bots, ratings, reaches, strict=True)
    }


def _reached(start: str, steps: Collection[tuple[str, str]]) -> set[str]:
    bots = {start}
    while more := {to for at, to in steps if at in bots} - bots:
        bots |= more
    return bots


class Model:
    """Strengths are logarithms, and the anchor's, which is 0, is left out. Arrays have a row for each pairing.

    Each bot is given about one more game, as a draw, spread over its pairings. So one that never loses has a rating.
    """

    def __init__(self, pairings: Sequence[Pairing], bots: Sequence[str]) -> None:
        self.teams = pairings[0].teams
        self.gaps = np.array([[(each.bot == bot) - (each.field == bot) for bot in bots[1:]] for each in pairings])
        shape = len(pairings), max(len(each.deals) for each in pairings)
        self.wins, self.games = np.zeros(shape), np.zeros(shape)  # with a column for each deal
        for row, each in enumerate(pairings):
            wins = [sum(won(bout, team) for team, bout in enumerate(deal)) / WIN for deal in each.deals]
            self.wins[row, : len(wins)], self.games[row, : len(wins)] = wins, self.teams
        self.draws = (len(bots) - 1) / len(pairings)  # of each pairing
        self.all_wins, self.all_games = self.wins.sum(1) + self.draws / self.teams, self.games.sum(1) + self.draws

    def log_odds(self, strengths: Array) -> Array:
        odds: Array = self.gaps @ strengths - math.log(self.teams - 1)
        return odds

    def chances(self, strengths: Array) -> Array:
        chances: Array = expit(self.log_odds(strengths))
        return chances

    def curvature(self, strengths: Array) -> Array:
        chances = self.chances(strengths)
        curvature: Array = self.gaps.T * (self.all_games * chances * (1 - chances)) @ self.gaps
        return curvature

    def fitted(self) -> Array:
        def surprise(strengths: Array) -> tuple[float, Array]:
            odds = self.log_odds(strengths)
            slope = self.gaps.T @ (self.all_games * self.chances(strengths) - self.all_wins)
            return float(self.all_games @ np.logaddexp(0, odds) - self.all_wins @ odds), slope

        start = np.zeros(self.gaps.shape[1])
        strengths: Array = minimize(surprise, start, jac=True, hess=self.curvature, method="trust-exact").x
        return strengths

    def reaches(self, strengths: Array) -> Array:
        """Half of each interval, by the sandwich estimate. All pairings' games on one deal are one observation."""
        chances = self.chances(strengths)
        pull = np.linalg.solve(self.curvature(strengths), self.gaps.T)  # of a pairing's win on a bot's strength
        by_deal = pull @ (self.wins - self.games * chances[:, None])
        # The added draws vary as a game between equals would, so that deals which all agree claim no certainty.
        fair = 1 / self.teams
        drawn = self.draws * pull**2 @ (fair * (1 - chances) ** 2 + (1 - fair) * chances**2)
        # A rating that hangs on a few dear deals has few degrees of freedom, however many cheap ones there are.
        weights = pull**2 * (chances * (1 - chances)) @ self.games
        freedom = np.maximum(weights.sum(1) ** 2 / (weights**2).sum(1) - 1, 1)
        variances = (by_deal**2).sum(1) * (freedom + 1) / freedom + drawn
        reaches: Array = stdtrit(freedom, 1 - ALPHA / 2) * np.sqrt(variances)
        return reaches
