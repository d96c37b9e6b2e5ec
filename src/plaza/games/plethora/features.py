# compiled
"""A view of Plethora as numbers."""

from typing import TYPE_CHECKING, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from plaza.core.bits import has
from plaza.core.features import Features, Sheet, Span
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import DICE, FACES
from plaza.games.plethora.rules.goods import KINDS_OF_GEM, amount
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.pile import DISCARDED, IN_PILE
from plaza.games.plethora.rules.state import PlethoraState
from plaza.games.plethora.rules.table import OVER, Table
from plaza.games.plethora.rules.view import PlethoraView

if TYPE_CHECKING:
    from plaza.games.plethora.game import Plethora

VERSION: Final = 0


@final
class PlethoraFeatures(Features):
    def __init__(self, game: "Plethora") -> None:
        super().__init__(game, VERSION)
        self.settings = settings = game.settings
        self.axes = [vec[i64]([spot[axis] for spot in game.box.spots]) for axis in range(2)]
        commissions, seats, gems = settings.commissions, game.players, KINDS_OF_GEM
        places, cards, bags = int(settings.frame.places), int(commissions.count), int(settings.bags)
        keeps, titles = len(settings.keep_prices), int(settings.nobility.count)
        across, needs = highest(settings.frame.distances), most_of_a_gem(commissions.needs)
        gold, silver = int(settings.gold_supply), int(settings.silver_supply)
        self.most_bought = most_of_a_gem(commissions.back)

        self.phase = self.flags(
            "phase", "Tiles, nobility, draw, roll, act, buy, rendezvous, commission, silver or over.", [OVER + 1]
        )
        self.turns = self.counts("turns", "Turns finished.", [1], settings.turn_limit)
        self.dice = self.counts("dice", "Unused dice that show step, stride, gem and figure.", [FACES], DICE)
        self.city = self.numbers("city", "Each place's axial coordinates.", [2, places], across, -across, across)
        self.pawns = self.flags("pawns", "Each seat's place.", [seats, places])
        self.distances = self.counts("distances", "From each seat's pawn to each place.", [seats, places], across)
        self.nobles = self.counts("nobles", "The nobles at each place.", [places], settings.nobles)
        self.lying = self.numbers("lying", "The silver on each place.", [places], settings.silver_limit, 0, silver)
        self.stock = self.counts("stock", "Pearls, amber and sapphires for sale.", [gems], len(settings.gem_prices))
        self.prices = self.counts("prices", "The price of each.", [gems], highest(settings.gem_prices))
        self.limits = self.counts("limits", "The top card's purchase limits.", [gems], self.most_bought)
        self.bought = self.counts("bought", "Gemstones bought in the open purchase.", [1], self.most_bought)
        self.drawn = self.flags("drawn", "The cards that await a decision.", [cards])
        self.pile = self.flags("pile", "The cards in the draw pile, the unknown top card among them.", [cards])
        self.discards = self.flags("discards", "The discarded cards.", [cards])
        self.keeps = self.flags("keeps", "The nobility card for sale on each keep.", [keeps, titles])
        self.to_go = self.counts("cards_to_go", "Nobility cards to be bought before the game ends.", [1], keeps)
        self.supply = self.counts("supply", "The supply's gold and silver.", [2], max(gold, silver))
        self.gold = self.numbers("gold", "Each seat's gold.", [seats], highest(settings.keep_prices), 0, gold)
        self.silver = self.numbers("silver", "Each seat's silver.", [seats], settings.silver_limit, 0, silver)
        self.nobility = self.flags("nobility", "The cards that each seat was seen to buy.", [seats, titles])
        self.rendezvous = self.counts(
            "rendezvous", "Each seat's rendezvous, by place.", [seats, places], settings.rendezvous_spaces
        )
        self.own_rendezvous = self.flags("own_rendezvous", "The observer's rendezvous, by card.", [cards])
        self.bag_places = self.flags("bag_places", "Where each seat's commissions are due.", [seats, bags, places])
        self.bag_has = self.counts("bag_has", "The gemstones in each bag.", [seats, bags, gems], needs)
        self.bag_lacks = self.counts("bag_lacks", "The gemstones that it still needs.", [seats, bags, gems], needs)
        rewards = max(highest(commissions.gold), highest(commissions.silver))
        self.bag_rewards = self.counts("bag_rewards", "Its reward in gold and silver.", [seats, bags, 2], rewards)

    def glimpse(self, state: State) -> View:
        return PlethoraView(cast(PlethoraState, state), state.mover, lasting=False)

    def fill(self, view: View, sheet: Sheet) -> None:
        table = cast(PlethoraView, view).table
        sheet.mark(self.phase, table.phase)
        sheet.put(self.turns, 0, table.turn)
        for face in range(i64(FACES)):
            sheet.put(self.dice, face, table.dice.showing(face))
        self.fill_city(table, sheet)
        self.fill_market(table, sheet)
        self.fill_cards(table, sheet)
        for seat in range(self.players):
            self.fill_mat(table.mats[seat], sheet.relative(seat), sheet)
            if seat == view.viewer:
                for card in table.mats[seat].rendezvous:
                    sheet.mark(self.own_rendezvous, card)

    def fill_city(self, table: Table, sheet: Sheet) -> None:
        city = table.city
        sheet.put_each(self.lying, 0, table.lying)
        for axis in range(i64(2)):
            put_by_spot(sheet, self.city, axis, city.spots, self.axes[axis], 0)
        for seat in range(self.players):
            from_pawn = city.spots[table.mats[seat].place] * city.frame.places
            put_by_spot(sheet, self.distances, sheet.relative(seat), city.spots, city.frame.distances, from_pawn)
        for place in table.nobles:
            sheet.mark(self.nobles, place)

    def fill_market(self, table: Table, sheet: Sheet) -> None:
        add_gems(sheet, self.stock, 0, table.stock)
        for gem in range(i64(KINDS_OF_GEM)):
            if amount(table.stock, gem):
                sheet.put(self.prices, gem, table.price(gem))
        if table.pile.back != NONE:
            add_gems(sheet, self.limits, 0, table.pile.back)
        sheet.put(self.bought, 0, table.bought)
        sheet.put(self.supply, 0, table.gold)
        sheet.put(self.supply, 1, table.silver)

    def fill_cards(self, table: Table, sheet: Sheet) -> None:
        for card in table.drawn:
            sheet.mark(self.drawn, card)
        sheet.mark_where(self.pile, table.pile.where, IN_PILE)
        sheet.mark_where(self.discards, table.pile.where, DISCARDED)
        for keep in range(i64(len(table.city.keeps))):
            if has(table.for_sale, keep):
                sheet.add(self.keeps, keep, table.city.keeps[keep], 1)
        sheet.put(self.to_go, 0, max(0, table.cards_to_go()))

    def fill_mat(self, mat: Mat, row: i64, sheet: Sheet) -> None:
        sheet.add(self.pawns, row, mat.place, 1)
        sheet.put(self.gold, row, mat.gold)
        sheet.put(self.silver, row, mat.silver)
        sheet.mark_each(self.nobility, row, mat.nobility)
        for card in mat.rendezvous:
            if card != NONE:
                sheet.add(self.rendezvous, row, mat.cards.tile[card], 1)
        for bag in range(self.settings.bags):
            card, bag_row = mat.commissions[bag], row * self.settings.bags + bag
            if card != NONE:
                sheet.add(self.bag_places, bag_row, mat.cards.tile[card], 1)
                add_gems(sheet, self.bag_has, bag_row, mat.bagged(bag))
                add_gems(sheet, self.bag_lacks, bag_row, mat.lacks[bag])
                sheet.add(self.bag_rewards, bag_row, 0, mat.cards.gold[card])
                sheet.add(self.bag_rewards, bag_row, 1, mat.cards.silver[card])

    def longest_game(self) -> tuple[int, int]:
        """Actions that need no die are bounded by the gemstones bought, since a commission needs at least one."""
        settings = self.settings
        turns, keeps = int(settings.turn_limit), len(settings.keep_prices)
        gems = deliveries = turns * DICE * self.most_bought
        commissions = deliveries + int(self.players * settings.bags)
        rendezvous = commissions + int(self.players * settings.rendezvous_spaces)
        sales = deliveries * highest(settings.commissions.gold)
        dice = turns * (2 * DICE + 1)  # each die may open a purchase that `done` closes, and then comes `end`
        decisions = dice + gems + deliveries + 3 * commissions + 2 * rendezvous + sales + keeps
        set_up = int(settings.frame.first_site + settings.nobles + self.players) + keeps
        draws = commissions * int(settings.commission_draw) + rendezvous * int(settings.rendezvous_draw)
        return decisions, set_up + turns * DICE + draws


def put_by_spot(sheet: Sheet, span: Span, row: i64, spots: vec[i64], figures: vec[i64], first: i64) -> None:
    """For each place that has been laid, the figure of its spot."""
    values, start = sheet.values, sheet.start + span.start + row * span.width
    for place in range(i64(len(spots))):
        if spots[place] != NONE:
            values[start + place] = i32(figures[first + spots[place]])


def add_gems(sheet: Sheet, span: Span, row: i64, bundle: i64) -> None:
    for gem in range(i64(KINDS_OF_GEM)):
        sheet.add(span, row, gem, amount(bundle, gem))


def highest(numbers: vec[i64]) -> int:
    return max(list(numbers))


def most_of_a_gem(bundles: vec[i64]) -> int:
    return max([int(amount(bundle, gem)) for bundle in bundles for gem in range(KINDS_OF_GEM)])


FEATURES: Final = PlethoraFeatures
