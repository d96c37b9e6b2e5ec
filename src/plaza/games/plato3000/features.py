# compiled
"""A view of Plato 3000 as numbers."""

from typing import TYPE_CHECKING, Final, cast, final

from mypy_extensions import i64

from plaza.core.bits import has
from plaza.core.features import Features, Sheet, Span
from plaza.core.seats import SPECTATOR
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plato3000.rules.bag import Bag, Pile, empty_bag
from plaza.games.plato3000.rules.deck import MECHANIC, SOLDIER, UTOPIA
from plaza.games.plato3000.rules.scoring import Score
from plaza.games.plato3000.rules.setup import Settings, partner_of
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import OVER, Table
from plaza.games.plato3000.rules.view import PlatoView

if TYPE_CHECKING:
    from plaza.games.plato3000.game import Plato3000

VERSION: Final = 1
TOP_CARDS: Final = 4  # a flag for every card at every depth would be most of the observation


@final
class PlatoFeatures(Features):
    def __init__(self, game: "Plato3000") -> None:
        super().__init__(game, VERSION)
        self.settings = settings = game.settings
        self.no_cards = empty_bag(settings.deck.rows)
        seats, cards, box = game.players, int(settings.deck.rows), int(settings.deck.box.size)
        copies = max([int(count) for count in settings.deck.box.copies])
        hand, viewed = int(settings.hand_size), int(settings.fisherman_view)
        points = most_points(settings)
        total = points * int(settings.round_limit)

        self.phase = self.flags(
            "phase", "Deal, explore, look, draw, sift, expand, recover, eliminate, give or over.", [OVER + 1]
        )
        self.turn_of = self.flags("turn_of", "The seat whose turn it is.", [seats])
        self.partner = self.flags("partner", "The observer's partner, if any.", [seats])
        self.this_turn = self.flags(
            "this_turn", "A Job begun, a Theory played, a trade made, the Draw Deck's last card drawn.", [4]
        )
        self.hands = self.counts("hands", "The observer's hand, and the cards known in others.", [seats, cards], copies)
        self.pooled = self.counts("pooled", "Cards known to be with one rival partner or the other.", [cards], copies)
        self.exposed = self.counts("exposed", "The observer's cards that everyone knows of.", [cards], copies)
        self.unseen = self.counts("unseen", "The cards that the observer cannot place.", [cards], copies)
        self.hand_sizes = self.numbers("hand_sizes", "Each seat's cards in hand.", [seats], hand, 0, box)
        self.viewed = self.counts("viewed", "The cards in this research that the observer knows.", [cards], viewed)
        self.progress = self.counts(
            "progress",
            "Cards being viewed, shed, and yet to be drawn or given.",
            [3],
            max(viewed, 2 * int(settings.trade_size)),
        )
        self.deck_size = self.counts("deck_size", "Cards in the Draw Deck.", [1], box)
        self.under = self.counts("under", "The cards that Soldiers have put under it.", [cards], copies)
        self.discards = self.counts("discards", "The cards in the Research and Scrap Discards.", [2, cards], copies)
        self.tops = self.flags("discard_tops", "Each discard's first cards, from the top.", [2, TOP_CARDS, cards])
        self.order = self.counts("discard_order", "The card at each depth, numbered from 1.", [2, box], cards)
        self.societies = self.counts("societies", "Each seat's Society.", [seats, cards], copies)
        self.powers = self.flags(
            "powers",
            "Each seat's Mechanics, Farmers, Fishermen, Merchants, Philosophers, Historians, Priests and Soldiers.",
            [seats, SOLDIER + 1 - MECHANIC],
        )
        self.soldier_used = self.flags("soldier_used", "The seats that have had their Soldier's chance.", [seats])
        self.points = self.numbers("points", "What each Society scores.", [seats], 3 * hand, -points, points)
        self.score = self.numbers("score", "The observer's score if the round ended.", [1], 3 * hand, -points, points)
        self.totals = self.numbers("totals", "Each seat's finished rounds.", [seats], settings.target, -total, total)
        self.target_reached = self.flags(
            "target_reached", "Whether the target is reached, so that a sole leader wins.", [1]
        )
        self.turns = self.counts("turns", "Turns finished in this round.", [1], settings.turn_limit)
        self.rounds = self.counts("rounds", "Rounds finished.", [1], settings.round_limit)

    def glimpse(self, state: State) -> View:
        return PlatoView(cast(PlatoState, state), state.mover, lasting=False)

    def fill(self, view: View, sheet: Sheet) -> None:
        seen = cast(PlatoView, view)
        table = seen.table
        self.fill_turn(table, sheet)
        self.fill_knowledge(seen, sheet)
        for pile in range(i64(len(table.discards))):
            self.fill_discard(table.discards[pile], pile, sheet)
        for card in table.under.cards:
            sheet.mark(self.under, card)
        for seat in range(self.players):
            self.fill_seat(table, seat, sheet)
        if seen.viewer != SPECTATOR:
            add_bag(sheet, self.exposed, 0, table.known.held[seen.viewer], 1)
            sheet.put(self.score, 0, Score(table.societies, seen.viewer, seen.hands[seen.viewer]).total())
            if self.settings.partners:
                sheet.mark(self.partner, sheet.relative(partner_of(seen.viewer)))

    def fill_turn(self, table: Table, sheet: Sheet) -> None:
        sheet.mark(self.phase, table.phase)
        sheet.mark(self.turn_of, sheet.relative(table.seat))
        sheet.put(self.this_turn, 0, i64(table.begun))
        sheet.put(self.this_turn, 1, i64(table.theorised))
        sheet.put(self.this_turn, 2, i64(table.traded))
        sheet.put(self.this_turn, 3, i64(table.deck_ran_out))
        sheet.put(self.progress, 0, table.viewing)
        sheet.put(self.progress, 1, table.sheds)
        sheet.put(self.progress, 2, table.to_come)
        sheet.put(self.deck_size, 0, table.deck_size())
        sheet.put(self.target_reached, 0, i64(table.standings.target_reached))
        sheet.put(self.turns, 0, table.turns)
        sheet.put(self.rounds, 0, table.standings.rounds)

    def fill_knowledge(self, view: PlatoView, sheet: Sheet) -> None:
        """Whatever is hidden is unseen, until the observer can place it."""
        known = view.table.known
        add_bag(sheet, self.unseen, 0, known.hidden, 1)
        self.place(sheet, self.viewed, 0, view.viewed)
        for seat in range(self.players):
            self.place(sheet, self.hands, sheet.relative(seat), view.hands[seat])
        for team in range(i64(len(known.pooled))):
            if view.knows_of_pool(team):
                self.place(sheet, self.pooled, 0, known.pooled[team])

    def place(self, sheet: Sheet, span: Span, row: i64, cards: Bag) -> None:
        add_bag(sheet, span, row, cards, 1)
        add_bag(sheet, self.unseen, 0, cards, -1)

    def fill_discard(self, pile: Pile, row: i64, sheet: Sheet) -> None:
        for above in range(pile.size()):
            card = pile.at(above + 1)
            sheet.add(self.discards, row, card, 1)
            sheet.add(self.order, row, above, card + 1)
            if above < TOP_CARDS:
                sheet.add(self.tops, row * TOP_CARDS + above, card, 1)

    def fill_seat(self, table: Table, seat: i64, sheet: Sheet) -> None:
        row, society = sheet.relative(seat), table.societies[seat]
        sheet.put(self.hand_sizes, row, table.hand_sizes[seat])
        add_bag(sheet, self.societies, row, society.cards, 1)
        sheet.mark_each(self.powers, row, society.powers >> MECHANIC)
        sheet.put(self.soldier_used, row, i64(has(table.soldiers_used, seat)))
        sheet.put(self.points, row, Score(table.societies, seat, self.no_cards).total())
        sheet.put(self.totals, row, table.standings.totals[seat])

    def longest_game(self) -> tuple[int, int]:
        settings = self.settings
        # A card is dealt or drawn once a round, and extends once, unless a seat's one Soldier sends it back.
        cards = int(settings.deck.box.size + self.players)
        research = 2 + int(settings.fisherman_view)  # the move that starts it, `look`, and the sifting
        theory_or_trade = max(research, 1 + 2 * int(settings.trade_size))
        turn = research + theory_or_trade + 2  # with `begin` and `discard`
        decisions = int(settings.turn_limit) * turn + cards + int(self.players)
        return int(settings.round_limit) * decisions, int(settings.round_limit) * cards


def add_bag(sheet: Sheet, span: Span, row: i64, bag: Bag, sign: i64) -> None:
    sheet.add_each(span, row, bag.cards, bag.copies, sign)


def most_points(settings: Settings) -> int:
    """A bound on what a seat wins or loses in a round."""
    deck = settings.deck
    points = deck.box.count(deck.theories) * settings.philosopher_bonus
    points += deck.box.count(deck.of_power[UTOPIA]) * deck.job_count
    for card in range(deck.rows):
        points += deck.box.copies[card] * max(deck.points[card], -deck.points[card])
    return points


FEATURES: Final = PlatoFeatures
