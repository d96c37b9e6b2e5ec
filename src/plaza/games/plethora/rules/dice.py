# compiled
"""The three dice of the turn in hand."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import only
from plaza.core.parts import Part

STEP: Final = 0
STRIDE: Final = 1
GEM: Final = 2
FIGURE: Final = 3
ALL: Final = 4  # three unused dice, forfeited together

FACES: Final = 4
DICE: Final = 3


@final
@mypyc_attr(acyclic=True)
class Dice(Part):
    def __init__(self) -> None:
        self.rolled: i64 = 0
        self.left: i64 = 0
        self.faces: i64 = 0  # two bits for each die, in the order rolled
        self.unused: i64 = 0  # two bits for each face: how many unused dice show it

    def copy(self) -> "Dice":
        twin = Dice()
        twin.rolled, twin.left, twin.faces, twin.unused = self.rolled, self.left, self.faces, self.unused
        return twin

    def gather(self) -> None:
        self.rolled = self.left = self.faces = self.unused = 0

    def roll(self, face: i64) -> None:
        one: i64 = 1
        self.faces |= face << 2 * self.rolled
        self.unused += one << 2 * face
        self.rolled += 1
        self.left += 1

    def face_of(self, die: i64) -> i64:
        return (self.faces >> 2 * die) & 3

    def showing(self, face: i64) -> i64:
        return (self.unused >> 2 * face) & 3

    def offer(self, die: i64) -> bool:
        return self.left == DICE if die == ALL else self.showing(die) > 0

    def offered_from(self, least: i64) -> i64:
        """A mask of the dice on offer among that face, the later ones and ALL."""
        dice: i64 = 0
        for die in range(least, ALL + 1):
            if self.offer(die):
                dice |= only(die)
        return dice

    def offer_pair(self, one: i64, other: i64) -> bool:
        return self.showing(one) > 0 and self.showing(other) > (1 if one == other else 0)

    def spend(self, die: i64) -> None:
        if die == ALL:
            self.left = self.unused = 0
        else:
            one: i64 = 1
            self.unused -= one << 2 * die
            self.left -= 1
