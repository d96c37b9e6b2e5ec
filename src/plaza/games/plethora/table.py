# compiled
"""Everything that is public in a game of Plethora, and how each move changes it. What is legal is in `rules`."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import only, size
from plaza.core.parts import Part, filled
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plethora.cards import NONE
from plaza.games.plethora.city import City, empty_city
from plaza.games.plethora.dice import DICE, GEM, Dice
from plaza.games.plethora.goods import KINDS_OF_GEM, amount, goods
from plaza.games.plethora.mat import Mat, occupied, position_in
from plaza.games.plethora.pile import IN_PILE, Pile
from plaza.games.plethora.settings import Settings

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

    def can_buy(self, mat: Mat, gem: i64) -> bool:
        return (
            amount(mat.lacking(), gem) > 0
            and amount(self.stock, gem) > 0
            and amount(self.pile.back, gem) > self.bought
            and self.price(gem) <= mat.silver
        )

    def has_noble(self, place: i64) -> bool:
        return position_in(self.nobles, place) != NONE

    def fee(self, mat: Mat) -> i64:
        return occupied(mat.commissions) * self.settings.rendezvous_fee

    def can_take_rendezvous(self, mat: Mat) -> bool:
        """From a noble, once the pawn is with one."""
        return position_in(mat.rendezvous, NONE) != NONE and self.fee(mat) <= mat.silver

    def collectable(self, mat: Mat, place: i64) -> i64:
        return min(self.lying[place], self.settings.silver_limit - mat.silver)

    def payable(self, mat: Mat, silver: i64) -> i64:
        """As much of that silver as fits in the purse and as the supply has."""
        return min(min(silver, self.silver), self.settings.silver_limit - mat.silver)

    def make(self, action: i64, top: i64) -> None:
        """A seat's legal move. `top` is the card that it draws first, if it draws."""
        verbs, mat = self.settings.verbs, self.mat()
        if action < verbs.buy:
            self.dice.spend(action // self.settings.frame.places)
            mat.place = action % self.settings.frame.places
        elif action == verbs.end:
            self.end_turn()
        elif action < verbs.bag:
            self.dice.spend(action - verbs.buy)
            self.phase = BUY
        elif action < verbs.done:
            self.buy_for(mat, action - verbs.bag)
        elif action == verbs.done:
            self.phase, self.bought = ACT, 0
        elif action < verbs.collect:
            self.shift(mat, action)
        elif action < verbs.forfeit:
            self.collect(mat, action - verbs.collect)
        elif action < verbs.rendezvous:
            self.forfeit(mat, action - verbs.forfeit)
        elif action == verbs.rendezvous:
            self.pay(mat, self.fee(mat))
            self.start_draw(top, self.settings.rendezvous_draw, KEEP_RENDEZVOUS)
        elif action < verbs.keep:
            mat.rendezvous[position_in(mat.rendezvous, action - verbs.commission)] = NONE
            self.pile.discard(action - verbs.commission)
            self.start_draw(top, self.settings.commission_draw, KEEP_COMMISSION)
        elif action < verbs.silver:
            self.keep(mat, action - verbs.keep)
        elif action < verbs.deliver:
            self.place_silver(action - verbs.silver, self.settings.commission_silver)
            self.discard_drawn()
        elif action < verbs.sell:
            self.deliver(mat, action - verbs.deliver)
        elif action == verbs.sell:
            self.pay_gold(mat, 1)
            self.reward(mat, self.settings.goldsmith_silver)
        else:
            self.ennoble(mat, action - verbs.ennoble)

    def pay(self, mat: Mat, silver: i64) -> None:
        mat.silver -= silver
        self.silver += silver

    def pay_gold(self, mat: Mat, gold: i64) -> None:
        mat.gold -= gold
        self.gold += gold

    def reward(self, mat: Mat, silver: i64) -> None:
        self.pay(mat, -self.payable(mat, silver))

    def buy_for(self, mat: Mat, bag: i64) -> None:
        gem = self.gem_sold_at(mat.place)
        self.pay(mat, self.price(gem))
        self.stock -= goods(gem, 1)
        mat.lacks[bag] -= goods(gem, 1)
        self.bought += 1
        if not self.can_buy(mat, gem):
            self.phase, self.bought = ACT, 0

    def shift(self, mat: Mat, action: i64) -> None:
        gem, count, source, target = self.settings.verbs.shifted_by(action)
        self.dice.spend(GEM)
        mat.lacks[source] += goods(gem, count)
        mat.lacks[target] -= goods(gem, count)

    def collect(self, mat: Mat, die: i64) -> None:
        self.dice.spend(die)
        silver = self.collectable(mat, mat.place)
        self.lying[mat.place] -= silver
        mat.silver += silver

    def forfeit(self, mat: Mat, pair: i64) -> None:
        self.dice.spend(self.settings.verbs.first_of_pair[pair])
        self.dice.spend(self.settings.verbs.second_of_pair[pair])
        self.reward(mat, self.settings.forfeit_silver)

    def keep(self, mat: Mat, card: i64) -> None:
        cards = self.settings.commissions
        others = vec[i64]()
        for other in self.drawn:
            if other != card:
                others = append(others, other)
        self.drawn = others
        if self.phase == KEEP_RENDEZVOUS:
            mat.rendezvous[position_in(mat.rendezvous, NONE)] = card
            self.nobles[position_in(self.nobles, mat.place)] = cards.tile[others[0]]
            self.discard_drawn()
        else:
            bag = position_in(mat.commissions, NONE)
            mat.commissions[bag], mat.lacks[bag] = card, cards.needs[card]
            self.phase = PLACE_SILVER

    def place_silver(self, card: i64, silver: i64) -> None:
        silver = min(silver, self.silver)
        self.silver -= silver
        self.lying[self.settings.commissions.tile[card]] += silver

    def discard_drawn(self) -> None:
        for card in self.drawn:
            self.pile.discard(card)
        self.drawn = vec[i64]()
        self.phase = ACT

    def deliver(self, mat: Mat, bag: i64) -> None:
        cards, card = self.settings.commissions, mat.commissions[bag]
        mat.commissions[bag] = NONE
        self.pile.discard(card)
        self.stock += cards.needs[card]
        self.pay_gold(mat, -min(cards.gold[card], self.gold))
        self.reward(mat, cards.silver[card])

    def ennoble(self, mat: Mat, keep: i64) -> None:
        self.pay_gold(mat, self.settings.keep_prices[keep])
        self.for_sale &= ~only(keep)
        mat.nobility |= only(self.city.keeps[keep])

    def end_turn(self) -> None:
        self.dice.gather()
        last = self.is_last_turn()
        self.turn += 1
        if last:
            self.phase = OVER
        else:
            self.seat = i64(0) if self.seat + 1 == self.settings.players else self.seat + 1
            self.phase = ROLL

    # Chance's moves.

    def lay_tile(self, tile: i64) -> None:
        self.city = self.city.with_tile(tile)
        if self.city.is_laid():
            self.phase = NOBILITY

    def lay_nobility(self, card: i64) -> None:
        settings = self.settings
        self.city = self.city.with_nobility(card, settings.nobility)
        self.for_sale = self.for_sale << 1 | 1
        if len(self.city.keeps) == len(settings.keep_prices):
            self.phase, self.to_draw = DRAW, settings.nobles + settings.players

    def start_draw(self, top: i64, count: i64, decision: i64) -> None:
        self.phase, self.to_draw, self.after_draw = DRAW, count, decision
        self.draw(top)

    def turn_up(self, card: i64) -> None:
        """The card that now tops the pile."""
        self.pile.tops += 1
        if self.to_draw:
            self.draw(card)
        else:
            self.pile.back = self.settings.commissions.back[card]
            self.phase = self.after_draw

    def draw(self, card: i64) -> None:
        self.pile.take(card)
        self.to_draw -= 1
        if self.after_draw != ROLL:
            self.drawn = append(self.drawn, card)
        else:
            # Set-up: the nobles, and then silver.
            if len(self.nobles) < self.settings.nobles:
                self.nobles = append(self.nobles, self.settings.commissions.tile[card])
            else:
                self.place_silver(card, self.settings.setup_silver)
            self.pile.discard(card)
        if self.pile.size == 0:
            self.pile.refill()

    def roll(self, face: i64) -> None:
        self.dice.roll(face)
        if self.dice.rolled == DICE:
            self.phase = ACT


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
