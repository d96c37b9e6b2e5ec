# compiled
"""The planner: what is worth doing, where, and which of it first.

An errand is one number: its worth, its kind and its place. Its worth does not depend on where the pawn is, so each
step towards the best errand leaves it the best, and a bot never walks to and fro.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, only, rest
from plaza.games.plethora.bot.shopping import affordable, cost_of, would_jam
from plaza.games.plethora.bot.weights import SPACE, Weights
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.commissions import can_take_rendezvous
from plaza.games.plethora.rules.goods import AMBER, GOLD, KINDS_OF_GEM, PEARL, SAPPHIRE, SILVER, amount, goods
from plaza.games.plethora.rules.mat import Mat, occupied
from plaza.games.plethora.rules.scoring import nobility_of
from plaza.games.plethora.rules.setup import Settings
from plaza.games.plethora.rules.table import Table

DELIVER: Final = 0
ENNOBLE: Final = 1
PURCHASE: Final = 2
ASK: Final = 3  # a noble, for a rendezvous
MEET: Final = 4  # at the rendezvous, for a commission
COLLECT: Final = 5
SELL: Final = 6

LOWEST: Final = -(1 << 40)
AMPLE_TIME: Final = 10  # nobility cards to go


def errand_of(kind: i64, place: i64, worth: i64) -> i64:
    return worth * 512 + kind * 64 + place


def place_of(errand: i64) -> i64:
    return errand & 63


def kind_of(errand: i64) -> i64:
    return (errand >> 6) & 7


def worth_of(errand: i64) -> i64:
    return errand >> 9


def time_left(table: Table) -> i64:
    return max(0, min(AMPLE_TIME, table.cards_to_go()))


@final
class Planner:
    def __init__(self, settings: Settings, weights: Weights) -> None:
        self.settings = settings
        self.weights = weights
        cards = settings.nobility
        usual = goods(PEARL, 1) + goods(AMBER, 1) + goods(SAPPHIRE, 1) + goods(GOLD, 1)
        usual += goods(SILVER, settings.silver_limit * 3 // 4)
        # For each nobility card, its bonus from the sort of purse that a game ends with.
        self.bonus = vec[i64]([nobility_of(cards, only(n), usual) - cards.value[n] for n in range(cards.count)])

    def list_errands(self, table: Table, mat: Mat, errands: Actions) -> None:
        """In the order in which several at one place are best done."""
        weights, cards = self.weights, self.settings.commissions
        shortfall = max(0, cost_of(table, mat.lacking()) - mat.silver)
        held, time = occupied(mat.commissions), time_left(table)
        errands.clear()
        for bag in range(self.settings.bags):
            if mat.is_complete(bag):
                card = mat.commissions[bag]
                worth = weights.deliver + weights.deliver_gold * cards.gold[card]
                worth += weights.deliver_needed_silver * min(shortfall, cards.silver[card])
                errands.add(errand_of(DELIVER, cards.tile[card], worth))
        if self.wanted_keep(table, mat) != NONE:
            worth = weights.ennoble + weights.ennoble_gold * mat.gold + weights.ennoble_time * time
            for place in table.nobles:
                errands.add(errand_of(ENNOBLE, place, worth))
        self.add_purchases(table, mat, errands)
        if can_take_rendezvous(table, mat):
            worth = weights.ask + weights.ask_commissions * held + weights.ask_rendezvous * occupied(mat.rendezvous)
            worth += weights.ask_shortfall * shortfall + weights.ask_time * time
            for place in table.nobles:
                errands.add(errand_of(ASK, place, worth))
        for card in mat.rendezvous:
            if card != NONE and held < self.settings.bags:
                worth = weights.meet + weights.meet_commissions * held + weights.meet_time * time
                errands.add(errand_of(MEET, cards.tile[card], worth))
        self.add_silver(table, mat, shortfall, errands)

    def add_purchases(self, table: Table, mat: Mat, errands: Actions) -> None:
        weights, lacking = self.weights, mat.lacking()
        for gem in range(i64(KINDS_OF_GEM)):
            wanted, limit = amount(lacking, gem), amount(table.pile.back, gem)
            count = affordable(table, mat, gem, wanted)
            if count and limit and not would_jam(table, mat, gem):
                worth = weights.buy + weights.buy_gems * count + weights.buy_unaffordable * (wanted - count)
                worth += weights.buy_dice * ((count + limit - 1) // limit)
                for bag in range(self.settings.bags):
                    lacks = amount(mat.lacks[bag], gem)
                    if 0 < lacks <= count and mat.lacks[bag] == goods(gem, lacks):
                        worth += weights.buy_finished_gold * mat.cards.gold[mat.commissions[bag]]
                errands.add(errand_of(PURCHASE, self.settings.frame.first_site + gem, worth))

    def add_silver(self, table: Table, mat: Mat, shortfall: i64, errands: Actions) -> None:
        weights = self.weights
        for place in range(self.settings.frame.first_site):
            if table.lying[place] and mat.silver < self.settings.silver_limit:
                silver = table.collectable(mat, place)
                worth = weights.collect + weights.collect_silver * silver
                errands.add(errand_of(COLLECT, place, worth + weights.collect_needed_silver * min(silver, shortfall)))
        needed = min(shortfall, table.payable(mat, self.settings.goldsmith_silver))
        if mat.gold and needed:
            errands.add(errand_of(SELL, GOLDSMITH, weights.sell + weights.sell_needed_silver * needed))

    def promise(self, table: Table, errands: Actions, errand: i64) -> i64:
        """Its worth, less the walk, with a share of the best errand that could follow it."""
        city, place, kind = table.city, place_of(errand), kind_of(errand)
        onward: i64 = 0
        for index in range(errands.count):
            other = errands.items[index]
            if other != errand and not (kind == ENNOBLE and kind_of(other) == ENNOBLE):
                onward = max(onward, worth_of(other) - SPACE * city.distance(place, place_of(other)))
        walk = SPACE * city.distance(table.mat().place, place)
        return worth_of(errand) - walk + onward * self.weights.next_errand // 100

    def best_errand(self, table: Table, errands: Actions, barred: i64) -> i64:
        """The most promising errand that is not at one of the `barred` places, or LOWEST."""
        best: i64 = LOWEST
        highest: i64 = LOWEST
        for index in range(errands.count):
            errand = errands.items[index]
            if not barred & only(place_of(errand)):
                promise = self.promise(table, errands, errand)
                if promise > highest:
                    best, highest = errand, promise
        return best

    def title_merit(self, table: Table, keep: i64) -> i64:
        weights, card = self.weights, table.city.keeps[keep]
        rate = weights.title_price + weights.title_price_time * time_left(table)
        merit = SPACE * self.settings.nobility.value[card] + weights.title_bonus * self.bonus[card]
        return merit + rate * self.settings.keep_prices[keep]

    def best_keep(self, table: Table, keeps: i64, gold: i64) -> i64:
        best: i64 = NONE
        while keeps:
            keep = first(keeps)
            keeps = rest(keeps)
            if self.settings.keep_prices[keep] <= gold and (
                best == NONE or self.title_merit(table, keep) > self.title_merit(table, best)
            ):
                best = keep
        return best

    def wanted_keep(self, table: Table, mat: Mat) -> i64:
        """The nobility card to buy next, or NONE. A bot that would lose by ending the game waits, while gold lasts."""
        keep = self.best_keep(table, table.for_sale, mat.gold)
        if keep == NONE or table.cards_to_go() != 1 or 2 * table.gold < self.settings.gold_supply:
            return keep
        cards, owned, purse, keeps = self.settings.nobility, mat.nobility, mat.purse(), table.for_sale
        last = keep
        while last != NONE:
            owned |= only(table.city.keeps[last])
            purse -= goods(GOLD, self.settings.keep_prices[last])
            keeps &= ~only(last)
            last = self.best_keep(table, keeps, amount(purse, GOLD))
        reached = nobility_of(cards, owned, purse)
        for rival in table.mats:
            if rival is not mat and nobility_of(cards, rival.nobility, rival.purse()) > reached:
                return NONE if keeps else keep
        return keep
