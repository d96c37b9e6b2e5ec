# compiled
"""What the value network is told of one seat, between turns or as the mover draws.

No cue names a card or a tile, and sums are measured against the edition's own, so one network serves any edition.
It must be trained again after any change here.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, has, only, rest, size
from plaza.core.network import Cues, Network
from plaza.core.parts import filled
from plaza.games.plethora.bot.shopping import cost_of
from plaza.games.plethora.rules.cards import NONE, Nobility
from plaza.games.plethora.rules.city import GOLDSMITH
from plaza.games.plethora.rules.commissions import can_take_rendezvous
from plaza.games.plethora.rules.dice import FIGURE, GEM, STEP, STRIDE
from plaza.games.plethora.rules.goods import GEMSTONES, GOLD, KINDS_OF_GEM, SILVER, amount, covers
from plaza.games.plethora.rules.mat import occupied
from plaza.games.plethora.rules.setup import Settings
from plaza.games.plethora.rules.table import DRAW, KEEP_RENDEZVOUS, Table

SEAT_ROWS: Final = 1481
BAGS: Final = 3  # that are told of, the fullest first
FAR: Final = 99


@final
class Scales:
    """They turn an edition's numbers into notches, 256 to 1. In the default edition a notch is about one of each."""

    def __init__(self, settings: Settings) -> None:
        values, prices = list(settings.nobility.value), list(settings.keep_prices)
        self.nobility: i64 = 1536 * len(values) // max(1, sum([int(value) for value in values]))
        self.gold: i64 = 704 * len(prices) // max(1, sum([int(price) for price in prices]))
        self.silver: i64 = 2048 // max(1, settings.silver_limit)


@final
@mypyc_attr(acyclic=True)
class Prospects:
    """All but the pawn and the dice is noted once, so that many places can be compared."""

    def __init__(self, table: Table, seat: i64, to_move: i64, scales: Scales, network: Network) -> None:
        self.table = table
        self.mat = mat = table.mats[seat]
        self.scales = scales
        self.cues = Cues(network)
        self.is_drawing = table.phase == DRAW and seat == table.seat
        self.shortfall = cost_of(table, mat.lacking()) - mat.silver
        self.may_ask = can_take_rendezvous(table, mat)
        self.bags = filled(BAGS, NONE)
        self.onward = filled(BAGS * KINDS_OF_GEM, FAR)  # from each bag's sites, by its others, to its tile
        self.buys: i64 = 0  # the nobility that its gold could buy
        self.wait = (seat - to_move + table.settings.players) % table.settings.players
        self.note_titles(self.note_standing())
        self.note_purse()
        self.sort_bags()
        for rank in range(i64(BAGS)):
            self.note_bag(rank)
        self.cues.share()

    # What does not depend on the pawn.

    def note_standing(self) -> i64:
        """Returns the seat's lead."""
        table, cues, cards = self.table, self.cues, self.table.settings.nobility
        players = table.settings.players
        own, everyones, best, gold = value_of(cards, self.mat.nobility), i64(0), i64(0), i64(0)
        for mat in table.mats:
            value = value_of(cards, mat.nobility)
            everyones += value
            if mat is not self.mat:
                best = max(best, value + bonus_of(cards, mat.nobility, mat.purse()))
                gold = max(gold, mat.gold)
        bonus = bonus_of(cards, self.mat.nobility, self.mat.purse())
        drawing = 1 + i64(table.after_draw == KEEP_RENDEZVOUS) if self.is_drawing else i64(0)
        cues.note((players - 2) * 4 + self.wait, 12)
        cues.note(drawing * 4 + min(occupied(self.mat.commissions), 3), 12)
        cues.note(table.cards_to_go(), 12)
        cues.note(self.nobility(own * players - everyones) // players + 25, 61)
        cues.note(self.nobility(own + bonus - best) + 35, 66)
        cues.note(self.nobility(bonus), 16)
        cues.note(self.gold(gold), 10)
        return own + bonus - best

    def note_titles(self, lead: i64) -> None:
        """What its cards would pay for, and what its gold would buy: the best bargains, or the most cards."""
        table, cues, settings = self.table, self.cues, self.table.settings
        cards, prices, owned = settings.nobility, settings.keep_prices, self.mat.nobility
        for_silver = for_gold = for_gems = i64(0)
        while owned:
            card = first(owned)
            owned = rest(owned)
            most = cards.bonus[card] * cards.times[card]
            for_silver += most * i64(amount(cards.lot[card], SILVER) > 0)
            for_gold += most * i64(amount(cards.lot[card], GOLD) > 0)
            for_gems += most * i64(amount(cards.lot[card], GEMSTONES) > 0)
        cues.note(self.nobility(for_silver), 10)
        cues.note(self.nobility(for_gold), 10)
        cues.note(self.nobility(for_gems), 14)
        keeps, gold = table.for_sale, self.mat.gold
        keep = self.bargain(keeps, gold)
        while keep != NONE:
            self.buys += cards.value[table.city.keeps[keep]]
            keeps, gold = keeps & ~only(keep), gold - prices[keep]
            keep = self.bargain(keeps, gold)
        cues.note(self.nobility(self.buys), 30)
        cues.note(self.gold(gold), 5)
        keep = self.bargain(table.for_sale, 1 << 20)
        cues.note(
            0
            if keep == NONE
            else self.nobility(4 * cards.value[table.city.keeps[keep]]) // max(1, self.gold(prices[keep])),
            20,
        )
        keeps, gold, bought = table.for_sale, self.mat.gold, i64(0)
        cues.note(self.gold(prices[first(keeps)]) if keeps else i64(0), 6)
        while keeps and prices[first(keeps)] <= gold:
            keeps, gold, bought = rest(keeps), gold - prices[first(keeps)], bought + 1
        # Whether it could end the game, or nearly, and how it would then stand.
        short = max(0, min(table.cards_to_go() - bought, 3))
        cues.note(short * 15 + max(0, min(self.nobility(lead + self.buys) // 2 + 7, 14)), 60)

    def bargain(self, keeps: i64, gold: i64) -> i64:
        """The keep within reach that gives the most nobility for its price."""
        table, prices, values = self.table, self.table.settings.keep_prices, self.table.settings.nobility.value
        best, best_value, best_price = i64(NONE), i64(0), i64(1)
        while keeps:
            keep = first(keeps)
            keeps = rest(keeps)
            value = values[table.city.keeps[keep]]
            if prices[keep] <= gold and value * best_price >= best_value * prices[keep]:
                best, best_value, best_price = keep, value, prices[keep]
        return best

    def note_purse(self) -> None:
        table, cues, mat = self.table, self.cues, self.mat
        lacking, dice = mat.lacking(), i64(0)
        for gem in range(i64(KINDS_OF_GEM)):
            limit = i64(2) if table.pile.back == NONE else max(1, amount(table.pile.back, gem))
            dice += (amount(lacking, gem) + limit - 1) // limit
        cues.note(self.gold(mat.gold), 16)
        cues.note(self.silver(mat.silver), 9)
        cues.note(self.silver(self.shortfall) + 8, 24)
        cues.note(min(occupied(mat.rendezvous), 2) * 4 + min(occupied(mat.commissions), 3), 12)
        cues.note(amount(mat.purse(), GEMSTONES), 10)
        cues.note(size(kinds_in(lacking)) * 2 + i64(covers(table.stock, lacking)), 8)
        cues.note(dice, 10)

    def sort_bags(self) -> None:
        mat = self.mat
        taken: i64 = 0
        for rank in range(min(BAGS, occupied(mat.commissions))):
            fewest: i64 = 1 << 30
            for bag in range(self.table.settings.bags):
                card = mat.commissions[bag]
                if card != NONE and not has(taken, bag):
                    order = amount(mat.lacks[bag], GEMSTONES) * 256 - mat.cards.gold[card]
                    if order < fewest:
                        self.bags[rank], fewest = bag, order
            taken |= only(self.bags[rank])

    def note_bag(self, rank: i64) -> None:
        table, cues, mat, bag = self.table, self.cues, self.mat, self.bags[rank]
        if bag == NONE:
            cues.turn_to(cues.levels + 42 + 28 + 28 + 25)
            return
        card, lacks = mat.commissions[bag], mat.lacks[bag]
        kinds, tile, first_site = kinds_in(lacks), mat.cards.tile[card], table.settings.frame.first_site
        for gem in range(i64(KINDS_OF_GEM)):
            if has(kinds, gem):
                self.onward[rank * KINDS_OF_GEM + gem] = tour(table, first_site + gem, kinds & ~only(gem), tile)
        gold = min(self.gold(mat.cards.gold[card]), 5)
        short = max(-1, min(self.silver(cost_of(table, lacks) - mat.silver), 5)) + 1
        cues.note(gold * 7 + min(amount(lacks, GEMSTONES), 6), 42)
        cues.note(size(kinds) * 7 + short, 28)
        cues.note(size(kinds) * 7 + min(self.silver(mat.cards.silver[card]), 6), 28)
        cues.note(min(size(kinds), 4) * 5 + min(self.to_noble(tile), 4), 25)

    # The pawn and the dice, as they now are on the table.

    def as_placed(self) -> Cues:
        cues, mat, dice = self.cues, self.mat, self.table.dice
        cues.next_move()
        if self.is_drawing:
            cues.note(1 + dice.showing(STEP) + 2 * dice.showing(STRIDE) + dice.showing(FIGURE), 8)
            cues.note(1 + min(dice.showing(FIGURE), 2) * 3 + min(dice.showing(GEM), 2), 10)
        else:
            cues.turn_to(cues.levels + 18)
        noble, busy = min(self.to_noble(mat.place), 5), min(occupied(mat.commissions) + occupied(mat.rendezvous), 3)
        cues.note(min((self.nobility(self.buys) + 4) // 5, 4) * 6 + noble, 30)
        cues.note((1 + busy if self.may_ask else i64(0)) * 6 + noble, 30)
        self.note_meetings()
        self.note_sites()
        self.note_silver()
        for rank in range(i64(BAGS)):
            self.note_errand(rank)
        return cues

    def note_meetings(self) -> None:
        table, mat = self.table, self.mat
        nearest, second, tile = i64(FAR), i64(FAR), i64(NONE)
        for card in mat.rendezvous:
            if card != NONE:
                distance = table.city.distance(mat.place, mat.cards.tile[card])
                second = min(second, max(nearest, distance))
                if distance < nearest:
                    nearest, tile = distance, mat.cards.tile[card]
        self.cues.note(min(occupied(mat.commissions), 3) * 8 + (i64(7) if tile == NONE else min(nearest, 6)), 32)
        self.cues.note(second, 8)
        # How far out of the way it lies, going to the nearest site that is needed or to the first delivery.
        detour: i64 = 8
        if tile != NONE and self.bags[0] != NONE:
            detour = min(nearest + self.to_finish(0, tile) - self.to_finish(0, mat.place), 7)
        self.cues.note(detour, 9)

    def note_sites(self) -> None:
        table, cues, mat = self.table, self.cues, self.mat
        lacking, first_row, nearest = mat.lacking(), cues.levels, i64(7)
        for gem in range(i64(KINDS_OF_GEM)):
            distance = min(table.city.distance(mat.place, table.settings.frame.first_site + gem), 6)
            wanted = min(amount(lacking, gem), 3)
            can_pay = wanted > 0 and amount(table.stock, gem) > 0 and table.price(gem) <= mat.silver
            cues.turn_to(first_row)
            cues.note((wanted * 2 + i64(can_pay)) * 7 + distance, 56)
            if can_pay:
                nearest = min(nearest, distance)
        cues.note(size(kinds_in(lacking)) * 8 + nearest, 32)

    def note_silver(self) -> None:
        table, mat = self.table, self.mat
        need = max(0, min((self.silver(self.shortfall) + 5) // 3, 3))
        nearest, lying = i64(5), i64(0)
        for place in range(table.settings.frame.first_site):
            if table.lying[place] and table.city.distance(mat.place, place) < nearest:
                nearest, lying = table.city.distance(mat.place, place), table.collectable(mat, place)
        self.cues.note(need * 6 + nearest, 24)
        self.cues.note(min((self.silver(lying) + 1) // 2, 3) * 6 + nearest, 24)
        self.cues.note((need + 1 if mat.gold else i64(0)) * 4 + min(table.city.distance(mat.place, GOLDSMITH), 3), 20)

    def note_errand(self, rank: i64) -> None:
        cues, mat, bag = self.cues, self.mat, self.bags[rank]
        if bag == NONE:
            cues.turn_to(cues.levels + 72 + 60)
            return
        walk = self.to_finish(rank, mat.place)
        cues.note(size(kinds_in(mat.lacks[bag])) * 18 + min(walk, 17), 72)
        effort = min((walk + amount(mat.lacks[bag], GEMSTONES) + 1) // 2, 9)
        cues.note(min(self.gold(mat.cards.gold[mat.commissions[bag]]), 5) * 10 + effort, 60)

    def to_finish(self, rank: i64, start: i64) -> i64:
        """The shortest walk that fills and delivers that bag."""
        table, mat, bag = self.table, self.mat, self.bags[rank]
        if not mat.lacks[bag]:
            return table.city.distance(start, mat.cards.tile[mat.commissions[bag]])
        shortest: i64 = FAR
        for gem in range(i64(KINDS_OF_GEM)):
            site = table.settings.frame.first_site + gem
            shortest = min(shortest, table.city.distance(start, site) + self.onward[rank * KINDS_OF_GEM + gem])
        return shortest

    def to_noble(self, start: i64) -> i64:
        nearest: i64 = FAR
        for place in self.table.nobles:
            nearest = min(nearest, self.table.city.distance(start, place))
        return nearest

    def nobility(self, nobility: i64) -> i64:
        return (nobility * self.scales.nobility + 128) >> 8

    def gold(self, gold: i64) -> i64:
        return (gold * self.scales.gold + 128) >> 8

    def silver(self, silver: i64) -> i64:
        return (silver * self.scales.silver + 128) >> 8


def kinds_in(gems: i64) -> i64:
    kinds: i64 = 0
    for gem in range(i64(KINDS_OF_GEM)):
        kinds |= min(1, amount(gems, gem)) << gem
    return kinds


def tour(table: Table, start: i64, kinds: i64, tile: i64) -> i64:
    """The shortest walk by the sites of those kinds of gemstone to the tile."""
    shortest = i64(1 << 20) if kinds else table.city.distance(start, tile)
    for gem in range(i64(KINDS_OF_GEM)):
        if has(kinds, gem):
            site = table.settings.frame.first_site + gem
            shortest = min(shortest, table.city.distance(start, site) + tour(table, site, kinds & ~only(gem), tile))
    return shortest


def value_of(cards: Nobility, owned: i64) -> i64:
    value: i64 = 0
    while owned:
        value += cards.value[first(owned)]
        owned = rest(owned)
    return value


def bonus_of(cards: Nobility, owned: i64, purse: i64) -> i64:
    """If each card in turn took all that it could: nearly the final sale, and far quicker."""
    bonus: i64 = 0
    while owned:
        card = first(owned)
        owned = rest(owned)
        for _ in range(cards.times[card]):
            if not covers(purse, cards.lot[card]):
                break
            purse -= cards.lot[card]
            bonus += cards.bonus[card]
    return bonus
