# compiled
"""The final sale: the best way to sell a player's goods to their nobility cards."""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import first, only, rest
from plaza.games.plethora.rules.cards import Nobility
from plaza.games.plethora.rules.goods import GOLD, SILVER, amount, covers
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import Table

# A *standing* compares as players do: nobility, then the gold left, then the silver left. The last two sit below the
# nobility just as they sit at the top of a bundle of goods.
MONEY_SHIFT: Final = 9 * SILVER
NOBILITY_SHIFT: Final = 18


@final
class Sale:
    """An exact search, card by card, that remembers each purse it has met."""

    def __init__(self, cards: Nobility) -> None:
        self.cards = cards
        self.known: dict[int, int] = {}

    def best(self, owned: i64, purse: i64) -> i64:
        """The highest standing from the bonuses of these cards. One `Sale` serves one player's cards."""
        while owned and not covers(purse, self.cards.lot[first(owned)]):
            owned = rest(owned)
        if not owned:
            return purse >> MONEY_SHIFT
        key = purse << 6 | first(owned)
        if key not in self.known:
            self.known[key] = self.choice(owned, purse)[1]
        return self.known[key]

    def choice(self, owned: i64, purse: i64) -> tuple[i64, i64]:
        """How many lots to sell to the first of these cards, and the standing that this leads to."""
        cards, card = self.cards, first(owned)
        chosen: i64 = 0
        highest = self.best(rest(owned), purse)
        for lots in range(1, cards.times[card] + 1):
            if not covers(purse, cards.lot[card]):
                break
            purse -= cards.lot[card]
            standing = (lots * cards.bonus[card] << NOBILITY_SHIFT) + self.best(rest(owned), purse)
            if standing > highest:
                chosen, highest = lots, standing
        return chosen, highest


def standing_of(cards: Nobility, owned: i64, purse: i64) -> i64:
    standing = Sale(cards).best(owned, purse)
    while owned:
        standing += cards.value[first(owned)] << NOBILITY_SHIFT
        owned = rest(owned)
    return standing


def nobility_of(cards: Nobility, owned: i64, purse: i64) -> i64:
    return standing_of(cards, owned, purse) >> NOBILITY_SHIFT


def lots_sold(cards: Nobility, owned: i64, purse: i64) -> tuple[dict[int, int], int, int]:
    """The best sale as lots for each card, with the gold and the silver that it leaves."""
    sale = Sale(cards)
    lots: dict[int, int] = {}
    while owned:
        sold = sale.choice(owned, purse)[0]
        lots[first(owned)] = sold
        purse -= sold * cards.lot[first(owned)]
        owned = rest(owned)
    return lots, amount(purse, GOLD), amount(purse, SILVER)


def leaders(cards: Nobility, mats: list[Mat]) -> i64:
    seats: i64 = 0
    highest: i64 = -1
    for seat in range(i64(len(mats))):
        standing = standing_of(cards, mats[seat].nobility, mats[seat].purse())
        if standing > highest:
            seats, highest = 0, standing
        if standing == highest:
            seats |= only(seat)
    return seats


def tallies_of(table: Table) -> list[dict[str, int]]:
    cards = table.settings.nobility
    return [
        {"nobility": nobility_of(cards, mat.nobility, mat.purse()), "gold": mat.gold, "silver": mat.silver}
        for mat in table.mats
    ]
