# compiled
"""The commission cards as everyone sees them. The pile includes its top card, whose front only the state knows."""

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Part
from plaza.games.plethora.rules.cards import NONE

IN_PILE: Final = 0
IN_PLAY: Final = 1
DISCARDED: Final = 2


@final
@mypyc_attr(acyclic=True)
class Pile(Part):
    def __init__(self, where: vec[i64], size: i64) -> None:
        self.where = where  # for each card
        self.size = size
        self.back: i64 = NONE  # the top card's purchase limits; NONE while chance is to name the card
        self.tops: i64 = 0  # how many times chance has done so

    def copy(self) -> "Pile":
        twin = Pile(self.where[:], self.size)
        twin.back, twin.tops = self.back, self.tops
        return twin

    def take(self, card: i64) -> None:
        self.where[card] = IN_PLAY
        self.size -= 1
        self.back = NONE

    def discard(self, card: i64) -> None:
        self.where[card] = DISCARDED

    def refill(self) -> None:
        for card in range(i64(len(self.where))):
            if self.where[card] == DISCARDED:
                self.where[card] = IN_PILE
                self.size += 1

    def random_card(self, rng: Random) -> i64:
        # Trying again, rather than counting along the pile, gives one seed the same card whichever others are out.
        while True:
            card = rng.randrange(len(self.where))
            if self.where[card] == IN_PILE:
                return card
