# compiled
"""One player's pawn, money and board."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Part
from plaza.games.plethora.rules.cards import NONE, Commissions
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.goods import GOLD, SILVER, goods


@final
@mypyc_attr(acyclic=True)
class Mat(Part):
    def __init__(
        self, cards: Commissions, silver: i64, rendezvous: vec[i64], commissions: vec[i64], lacks: vec[i64]
    ) -> None:
        self.cards = cards
        self.place: i64 = GOLDSMITH
        self.silver = silver
        self.gold: i64 = 0
        self.nobility: i64 = 0  # the cards bought, as a mask
        self.rendezvous = rendezvous  # a card or NONE for each space
        self.commissions = commissions  # a card or NONE for each bag
        self.lacks = lacks  # for each bag, the gemstones that its commission still needs

    def copy(self) -> "Mat":
        twin = Mat(self.cards, self.silver, self.rendezvous[:], self.commissions[:], self.lacks[:])
        twin.place, twin.gold, twin.nobility = self.place, self.gold, self.nobility
        return twin

    def bagged(self, bag: i64) -> i64:
        card = self.commissions[bag]
        return i64(0) if card == NONE else self.cards.needs[card] - self.lacks[bag]

    def lacking(self) -> i64:
        bundle: i64 = 0
        for lacks in self.lacks:
            bundle += lacks
        return bundle

    def is_complete(self, bag: i64) -> bool:
        return self.commissions[bag] != NONE and self.lacks[bag] == 0

    def can_deliver(self, bag: i64) -> bool:
        return self.is_complete(bag) and self.cards.tile[self.commissions[bag]] == self.place

    def purse(self) -> i64:
        """All that the final sale may use."""
        bundle = goods(SILVER, self.silver) + goods(GOLD, self.gold)
        for bag in range(i64(len(self.lacks))):
            bundle += self.bagged(bag)
        return bundle


def position_in(spaces: vec[i64], wanted: i64) -> i64:
    """The first space that holds `wanted`, or NONE. A free space holds NONE."""
    for space in range(i64(len(spaces))):
        if spaces[space] == wanted:
            return space
    return NONE


def occupied(spaces: vec[i64]) -> i64:
    count: i64 = 0
    for card in spaces:
        if card != NONE:
            count += 1
    return count
