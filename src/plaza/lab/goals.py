"""What a designer wants of a game, and how far a variant is from it."""

import math
import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from plaza.core.errors import OptionError, quoted
from plaza.core.game import Game
from plaza.lab.playing import guide_to
from plaza.lab.tally import Key, Tally

LENGTHS = ("turns", "rounds", "decisions")


@dataclass(frozen=True)
class Goal:
    """Its offsets are what should be 0. Its miss sums them up, in points or in the length's own unit."""

    kind: str
    length: float = 0

    @classmethod
    def of(cls, text: str, game: Game) -> "Goal":
        name, _, number = str(text).strip().lower().partition("=")
        stats = guide_to(game).stats
        name = "turns" if name == stats.turn else name
        if name in LENGTHS and re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6})?", number) and float(number):
            return cls(name, float(number))
        if name == "even-cards" and not stats.packs():
            raise OptionError(f"{game.title} tells the lab of no cards, so they cannot be made even.")
        if name in ("fair-seats", "even-cards") and not number:
            return cls(name)
        raise OptionError(f"A goal is fair-seats, even-cards, or a length such as turns=40, not {quoted(text)}.")

    def __str__(self) -> str:
        return f"{self.kind}={self.length:g}" if self.length else self.kind

    @property
    def slack(self) -> float:
        """Two misses that differ by less are equally good: no player could tell."""
        return {"fair-seats": 0.5, "even-cards": 0.03}.get(self.kind, self.length / 100)

    def offsets(self, game: Game, tally: Tally) -> dict[Key, float]:
        def mean(key: Key) -> float:
            return tally.sums(key).hits / tally.sums(key).tries

        if self.length:
            return {("length", self.kind): mean(("length", self.kind)) - self.length}
        if self.kind == "fair-seats":
            seats = [("seats", str(number)) for number in range(len(game.teams))]
            return {seat: 100 * (mean(seat) - 1 / len(seats)) for seat in seats}
        return {
            key: 100 * (mean(key) - mean(("packs", pack.title)))
            for pack in guide_to(game).stats.packs()
            for key in ((f"wins:{pack.title}", card) for card in pack.names)
            if tally.sums(key).tries
        }

    def miss(self, offsets: Sequence[float]) -> float:
        if self.kind == "even-cards":
            return math.sqrt(statistics.fmean(offset**2 for offset in offsets)) if offsets else 0.0
        return max(map(abs, offsets))

    def miss_of(self, game: Game, tally: Tally) -> float:
        return self.miss(list(self.offsets(game, tally).values()))

    def spelled(self, miss: float) -> str:
        if self.length:
            return f"an average game is {miss:.1f} {self.kind} from {self.length:g}"
        if self.kind == "fair-seats":
            return f"the furthest seat is {miss:.1f} points from a fair share"
        return f"a typical card’s win rate is {miss:.2f} points from the average"
