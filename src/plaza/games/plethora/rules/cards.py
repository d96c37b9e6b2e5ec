# compiled
"""The cards' values as the rules read them. A card is its row in the edition, and bundles are `goods`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.parts import Fixed

NONE: Final = -1


@final
class Commissions(Fixed):
    def __init__(self, tile: list[int], needs: list[int], gold: list[int], silver: list[int], back: list[int]) -> None:
        self.count: i64 = len(tile)
        self.tile = vec[i64](tile)
        self.needs = vec[i64](needs)
        self.gold = vec[i64](gold)
        self.silver = vec[i64](silver)
        self.back = vec[i64](back)  # the purchase limits


@final
class Nobility(Fixed):
    def __init__(self, value: list[int], bonus: list[int], lot: list[int], times: list[int]) -> None:
        self.count: i64 = len(value)
        self.value = vec[i64](value)
        self.bonus = vec[i64](bonus)
        self.lot = vec[i64](lot)  # what must be sold for each bonus
        self.times = vec[i64](times)

    def rank(self, card: i64) -> i64:
        """Orders the cards on the keeps: by value, then bonus, then row."""
        return self.value[card] << 16 | self.bonus[card] << 8 | card
