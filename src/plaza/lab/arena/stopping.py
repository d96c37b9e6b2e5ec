"""When a pairing has played enough.

An ordinary interval, looked at again and again, sooner or later leaves out the truth. This one is a confidence sequence
by betting (Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting"): if the true share is
at most `share`, a gambler who bets on more at those odds has at most one chance in k of ever having k times his stake.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from plaza.lab.estimates import ALPHA, Verdict

# The stake is split among gamblers who each risk one of these parts of their purse on every deal.
BOLDNESS = (0.9, 0.65, 0.45, 0.3, 0.2, 0.12, 0.06, 0.03)
FIRST_LOOK = 6  # deals

Shares = Mapping[float, int]  # how many deals gave each share


def is_above(shares: Shares, share: float) -> bool:
    needed = 2 / ALPHA * len(BOLDNESS)  # half of the risk is on each side
    seen = sorted(shares.items())
    gains = [sum(deals * math.log1p(part * (got / share - 1)) for got, deals in seen) for part in BOLDNESS]
    return max(gains) >= math.log(needed) or sum(map(math.exp, gains)) >= needed


def verdict(shares: Shares, target: float) -> Verdict:
    return "above" if is_above(shares, target) else "below" if is_above(_lost(shares), 1 - target) else None


def sequence(shares: Shares) -> tuple[float, float]:
    """With a chance of 95%, the true share is inside this after every deal at once."""
    return _least(shares), 1 - _least(_lost(shares))


def _lost(shares: Shares) -> Shares:
    return {1 - share: deals for share, deals in shares.items()}


def _least(shares: Shares) -> float:
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if is_above(shares, middle) else (low, middle)
    return low


@dataclass(frozen=True)
class Goal:
    deals: int  # the most
    target: float
    until_clear: bool

    def aim(self, shares: Shares) -> int:
        """How many deals to have by the next look: no more than there are, once it is time to stop.

        Looks come at fixed counts, and no game is begun beyond the next, so the same games are played however the
        work is shared out or broken off.
        """
        if not self.until_clear:
            return self.deals
        played, look = sum(shares.values()), FIRST_LOOK
        while look < played or (look == played and not verdict(shares, self.target)):
            look += max(2, look // 8)
        return min(look, self.deals)
