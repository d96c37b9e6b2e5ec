"""Where things go in the report's charts. Places are percentages, so that a chart fits any width with crisp text."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from plaza.lab.figures import Figure

MOST_BARS = 40


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    share: bool

    @classmethod
    def over(cls, figures: Iterable[Figure], *also: float) -> "Axis":
        """Round ticks that cover every interval."""
        figures = list(figures)
        ends = [end for f in figures for end in (f.low, f.value, f.high, f.expected) if end is not None]
        ends = [end for end in (*ends, *also) if math.isfinite(end)]
        step = _round_step((max(ends) - min(ends)) / 4 or 0.01)
        first = math.floor(min(ends) / step + 1e-9)
        last = max(first + 1, math.ceil(max(ends) / step - 1e-9))
        return cls([tick * step for tick in range(first, last + 1)], figures[0].share)

    def at(self, value: float) -> float:
        return round(min(100, max(0, 100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))), 2)

    def label(self, tick: float, signed: bool = False) -> str:
        number = f"{round(tick * (100 if self.share else 1), 6):{'+' if signed and tick else ''}g}".replace("-", "−")
        return number + ("%" if self.share and not signed else "")


class Bar(NamedTuple):
    label: str
    games: int
    left: float
    width: float
    height: float
    tick: int | None  # the number to print under it
    tick_at: float  # the middle of a bar of one value, and the left edge of one that covers several


def histogram(games_by_value: Mapping[int, int]) -> list[Bar]:
    least, most = min(games_by_value), max(games_by_value)
    grain = math.gcd(*(value - least for value in games_by_value)) or 1  # games may last only whole rounds
    step = grain * max(1, int(_round_step((most - least + grain) / grain / MOST_BARS)))
    first = least if step == grain else least - (least - least % grain) % step
    counts = [0] * ((most - first) // step + 1)
    for value, games in games_by_value.items():
        counts[(value - first) // step] += games
    width, every = 100 / max(len(counts), 6), -(-len(counts) // 8)
    return [
        Bar(
            f"{start}" if step == grain else f"{start} to {start + step - 1}",
            games,
            round(index * width, 2),
            round(width, 2),
            round(100 * games / max(counts), 2),
            None if index % every else start,
            round((index + (step == grain) / 2) * width, 2),
        )
        for index, (games, start) in enumerate(zip(counts, range(first, most + 1, step), strict=True))
    ]


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
