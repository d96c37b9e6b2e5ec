"""Intervals. The unit of evidence is the game, as all that happens within one is related."""

import functools
import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

from plaza.lab.tally import Products, Sums

ALPHA = 0.05
FEWEST = 30  # games, below which the intervals are too rough for a verdict

Verdict = Literal["above", "below"] | None


@dataclass(frozen=True)
class Ratio:
    """A share (from 0 to 1) or a mean, from at least one game."""

    sums: Sums
    share: bool

    @property
    def games(self) -> int:
        return self.sums.games

    @property
    def value(self) -> float:
        return self.sums.hits / self.sums.tries

    @property
    def variance(self) -> float:
        """Of `value`, by the delta method."""
        sums = self.sums
        return covariance(sums, sums, Products(sums.hits_hits, sums.hits_tries, sums.hits_tries, sums.tries_tries))

    def interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        """Wilson's for a share, and Student's for a mean."""
        value, games, variance = self.value, self.games, self.variance
        if self.share:
            # As many independent trials as would be this precise. A few games cannot show that they are worth more.
            trials = value * (1 - value) / variance if variance else games
            return wilson(value, trials if games >= FEWEST else min(trials, games), alpha)
        if games < 2:
            return -math.inf, math.inf
        if not self.sums.hits_hits:  # never seen is not never: Poisson's limit
            return 0.0, -math.log(alpha / 2) / games
        reach = student(games - 1, alpha) * math.sqrt(variance * games / (games - 1))
        return value - reach, value + reach


@dataclass(frozen=True)
class Difference:
    """`after` less `before`. `products` are all 0 for games that were not paired."""

    before: Ratio
    after: Ratio
    products: Products

    @property
    def games(self) -> int:
        return min(self.before.games, self.after.games)

    @property
    def share(self) -> bool:
        return self.after.share

    @property
    def value(self) -> float:
        return self.after.value - self.before.value

    def interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        """Newcombe's method, which joins the two intervals. For paired means it is the paired t interval."""
        before, after = self.before, self.after
        (low_before, high_before), (low_after, high_after) = before.interval(alpha), after.interval(alpha)
        if math.isinf(low_before) or math.isinf(low_after):
            return -math.inf, math.inf
        spread = math.sqrt(before.variance * after.variance)
        correlation = covariance(before.sums, after.sums, self.products) / spread if spread else 0.0
        if self.share:
            correlation -= 1 / self.games  # so that pairs which all agree do not claim a certainty

        def joined(one: float, other: float) -> float:
            return math.sqrt(max(0.0, one**2 + other**2 - 2 * correlation * one * other))

        return (
            self.value - joined(after.value - low_after, high_before - before.value),
            self.value + joined(high_after - after.value, before.value - low_before),
        )


def covariance(a: Sums, b: Sums, products: Products) -> float:
    """Of two ratios. The numerator is a whole number, so nothing is lost when its terms cancel."""
    numerator = (
        products.hits_hits * a.tries * b.tries
        - products.hits_tries * a.tries * b.hits
        - products.tries_hits * a.hits * b.tries
        + products.tries_tries * a.hits * b.hits
    )
    return numerator / (a.tries * b.tries) ** 2


def wilson(share: float, trials: float, alpha: float) -> tuple[float, float]:
    pull = _z(alpha) ** 2 / trials
    middle, reach = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max(0.0, min(share, (middle - reach) / (1 + pull))), min(1.0, max(share, (middle + reach) / (1 + pull)))


def verdict(estimate: Ratio | Difference, expected: float, alpha: float) -> Verdict:
    if estimate.games < FEWEST:
        return None
    low, high = estimate.interval(alpha)
    return "above" if low > expected else "below" if high < expected else None


def strict_alpha(tests: int) -> float:
    """Bonferroni's level for one of a family of tests. A report has two families, which split `ALPHA`."""
    return ALPHA / 2 / max(tests, 1)


def detectable(share: float, games: int, alpha: float) -> float:
    """The smallest departure from `share` that earns a verdict four times in five."""
    return (_z(alpha) + NormalDist().inv_cdf(0.8)) * math.sqrt(share * (1 - share) / games)


@functools.lru_cache(maxsize=256)
def student(freedom: int, alpha: float) -> float:
    """The t that leaves `alpha` in the two tails. SciPy has it, but a browser has no SciPy."""
    if freedom > 500:  # Fisher's expansion is then good to eight digits
        z = _z(alpha)
        terms = (
            z,
            (z**3 + z) / 4,
            (5 * z**5 + 16 * z**3 + 3 * z) / 96,
            (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        )
        return sum(term / freedom**power for power, term in enumerate(terms))
    low, high = 0.0, math.pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - alpha else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that t lies within ± √freedom · tan(angle), which is a finite series."""
    is_odd = freedom % 2
    total, term = 0.0, math.cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if is_odd else math.sin(angle) * total


def _z(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)
