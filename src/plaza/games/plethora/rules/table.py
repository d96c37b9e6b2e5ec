# compiled
"""Everything that is public in a game of Plethora. Views copy it whole, so the top card's front is in `state`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import size
from plaza.core.parts import Part, filled
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.city import City, empty_city
from plaza.games.plethora.rules.dice import Dice
from plaza.games.plethora.rules.goods import KINDS_OF_GEM, amount, goods
from plaza.games.plethora.rules.mat import Mat, position_in
from plaza.games.plethora.rules.pile import IN_PILE, Pile
from plaza.games.plethora.rules.setup import Settings

# What the table is waiting for: chance, up to ROLL, and then the seat.
TILES: Final = 0
NOBILITY: Final = 1
DRAW: Final = 2
ROLL: Final = 3
ACT: Final = 4
BUY: Final = 5
KEEP_RENDEZVOUS: Final = 6
KEEP_COMMISSION: Final = 7
PLACE_SILVER: Final = 8
OVER: Final = 9


@final
@mypyc_attr(acyclic=True)
class Table(Part):
    def __init__(
        self, settings: Settings, city: City, mats: list[Mat], pile: Pile, dice: Dice, nobles: vec[i64], lying: vec[i64]
    ) -> None:
        self.settings = settings
        self.city = city
        self.mats = mats
        self.pile = pile
        self.dice = dice
        self.nobles = nobles  # each one's place
        self.lying = lying  # the silver on each place
        self.phase: i64 = TILES
        self.seat: i64 = 0  # whose turn it is
        self.turn: i64 = 0
        self.silver: i64 = 0  # the supply
        self.gold: i64 = 0
        self.stock: i64 = 0  # the gemstones on the boards
        self.for_sale: i64 = 0  # the keeps that still have their cards, as a mask
        self.bought: i64 = 0  # gemstones, in the purchase that is open
        self.drawn = vec[i64]()  # the cards that await a decision
        self.to_draw: i64 = 0
        self.after_draw: i64 = ROLL

    def copy(self) -> "Table":
        mats = [mat.copy() for mat in self.mats]
        twin = Table(self.settings, self.city, mats, self.pile.copy(), self.dice.copy(), self.nobles[:], self.lying[:])
        twin.phase, twin.seat, twin.turn = self.phase, self.seat, self.turn
        twin.silver, twin.gold, twin.stock, twin.for_sale = self.silver, self.gold, self.stock, self.for_sale
        twin.bought, twin.drawn, twin.to_draw, twin.after_draw = (
            self.bought,
            self.drawn[:],
            self.to_draw,
            self.after_draw,
        )
        return twin

    def regrow(self, name: str, items: vec[i64]) -> None:
        if name == "nobles":
            self.nobles = items
        else:
            self.drawn = items

    def mover(self) -> i64:
        if self.phase <= ROLL:
            return CHANCE
        return NOBODY if self.phase == OVER else self.seat

    def mat(self) -> Mat:
        return self.mats[self.seat]

    def cards_to_go(self) -> i64:
        """How many more nobility cards must be bought for the game to end."""
        return size(self.for_sale) - self.settings.cards_left_at_end

    def is_last_turn(self) -> bool:
        return self.cards_to_go() <= 0 or self.turn + 1 >= self.settings.turn_limit

    def gem_sold_at(self, place: i64) -> i64:
        return max(NONE, place - self.settings.frame.first_site)

    def price(self, gem: i64) -> i64:
        """Of the cheapest on the boards, which must have one."""
        return self.settings.gem_prices[amount(self.stock, gem) - 1]

    def has_noble(self, place: i64) -> bool:
        return position_in(self.nobles, place) != NONE

    def collectable(self, mat: Mat, place: i64) -> i64:
        return min(self.lying[place], self.settings.silver_limit - mat.silver)

    def payable(self, mat: Mat, silver: i64) -> i64:
        """As much of that silver as fits in the purse and as the supply has."""
        return min(min(silver, self.silver), self.settings.silver_limit - mat.silver)

    def pay(self, mat: Mat, silver: i64) -> None:
        mat.silver -= silver
        self.silver += silver

    def pay_gold(self, mat: Mat, gold: i64) -> None:
        mat.gold -= gold
        self.gold += gold

    def reward(self, mat: Mat, silver: i64) -> None:
        self.pay(mat, -self.payable(mat, silver))


def new_table(settings: Settings) -> Table:
    cards, bags = settings.commissions, settings.bags
    mats = [
        Mat(cards, silver, filled(settings.rendezvous_spaces, NONE), filled(bags, NONE), filled(bags, 0))
        for silver in settings.starting_silver
    ]
    pile = Pile(filled(cards.count, IN_PILE), cards.count)
    table = Table(
        settings, empty_city(settings.frame), mats, pile, Dice(), vec[i64](), filled(settings.frame.places, 0)
    )
    table.silver, table.gold = settings.silver_supply, settings.gold_supply
    for silver in settings.starting_silver:
        table.silver -= silver
    for gem in range(i64(KINDS_OF_GEM)):
        table.stock += goods(gem, len(settings.gem_prices))
    return table
