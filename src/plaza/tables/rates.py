"""Counting what each sender does."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Literal

from plaza.tables.errors import Refusal


class Rate:
    """How much each sender may do. All counts start again each minute, or day, so nothing piles up."""

    def __init__(
        self, now: Callable[[], float], most: int, things: str, period: Literal["minute", "day"] = "minute"
    ) -> None:
        self._now = now
        self._most = most
        self._things = things
        self._period = period
        self._counts: defaultdict[Hashable, float] = defaultdict(float)
        self._ends = now()

    def spend(self, sender: Hashable = None, amount: float = 1) -> None:
        now = self._now()
        if now >= self._ends:
            self._counts.clear()
            self._ends = now + (60 if self._period == "minute" else 86400)
        if self._counts[sender] + amount > self._most:
            when = "shortly" if self._period == "minute" else "tomorrow"
            detail = f"The limit is {self._most:,} {self._things} a {self._period}. Try again {when}."
            raise Refusal(429, "too_many_requests", detail)
        self._counts[sender] += amount
