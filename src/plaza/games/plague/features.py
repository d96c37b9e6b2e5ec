# compiled
"""A view of Plague as numbers."""

from typing import TYPE_CHECKING, Final, cast, final

from mypy_extensions import i64

from plaza.core.bits import first, rest
from plaza.core.features import Features, Sheet
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.rules.deck import PLAGUE
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.table import OVER, PLAY, Table, card_in, seat_in
from plaza.games.plague.rules.tricks import Trick
from plaza.games.plague.rules.view import PlagueView

if TYPE_CHECKING:
    from plaza.games.plague.game import Plague

VERSION: Final = 1


@final
class PlagueFeatures(Features):
    def __init__(self, game: "Plague") -> None:
        super().__init__(game, VERSION)
        self.settings = settings = game.settings
        seats, cards, tricks = game.players, int(settings.deck.count), int(settings.hand_size)
        self.most_rounds = seats * (int(settings.rounds_to_win) - 1) + 1
        card_vp = max([abs(int(vp)) for vp in settings.deck.vp])
        pile_vp = card_vp * max(settings.greatest_multiple(), int(settings.alchemist_factor))
        round_vp = pile_vp * tricks
        game_vp = round_vp * self.most_rounds

        self.phase = self.flags("phase", "Deal, play, double, swap, cover, top, lead or over.", [OVER + 1])
        self.hand = self.flags("hand", "The observer's cards.", [cards])
        self.unseen = self.flags("unseen", "The cards that are in another hand or undealt.", [cards])
        self.played = self.flags("played", "Each seat's cards played in this round.", [seats, cards])
        self.voids = self.flags("voids", "Each seat's shown lack of red, green, blue and plagues.", [seats, PLAGUE + 1])
        self.plague_seen = self.flags("plague_seen", "Whether a plague has been played in this round.", [1])
        self.trick_number = self.flags("trick_number", "This trick, and so the pile that it starts.", [tricks])
        self.trick = self.flags("trick", "The cards in this trick.", [cards])
        self.in_trick = self.flags("in_trick", "The seats that have played to it.", [seats])
        self.lead = self.flags("lead", "Its lead: red, green, blue or plague.", [PLAGUE + 1])
        self.led_army = self.flags("led_army", "Its led army.", [PLAGUE])
        self.winning_card = self.flags("winning_card", "The card that is winning it.", [cards])
        self.winning_seat = self.flags("winning_seat", "The seat that is winning it.", [seats])
        self.takers = self.flags("takers", "The playable cards that would then be winning it.", [cards])
        self.piles = self.flags("piles", "Each seat's piles.", [seats, tricks])
        self.pile_vp = self.numbers("pile_vp", "Each pile's VP.", [tricks], card_vp, -pile_vp, pile_vp)
        self.plagued = self.flags("plagued", "The plagued piles.", [tricks])
        self.doubled = self.flags("doubled", "The doubled piles.", [tricks])
        self.vp = self.numbers("vp", "Each seat's VP in this round.", [seats], 2 * card_vp, -round_vp, round_vp)
        self.total_vp = self.numbers(
            "total_vp", "Each seat's VP in finished rounds.", [seats], tricks * card_vp, -game_vp, game_vp
        )
        self.rounds_won = self.counts("rounds_won", "Each seat's rounds won.", [seats], settings.rounds_to_win)
        self.guarded = self.flags("guarded", "The piles that a Princess guards from Mercenaries.", [tricks])

    def glimpse(self, state: State) -> View:
        return PlagueView(cast(PlagueState, state), state.mover, lasting=False)

    def fill(self, view: View, sheet: Sheet) -> None:
        seen = cast(PlagueView, view)
        table = seen.table
        sheet.mark(self.phase, table.phase)
        sheet.mark_each(self.hand, 0, seen.hand)
        sheet.mark_each(self.unseen, 0, seen.unseen())
        for play in table.plays:
            sheet.add(self.played, sheet.relative(seat_in(play)), card_in(play), 1)
        if table.plague_seen():
            sheet.mark(self.plague_seen, 0)
        if table.phase != OVER:
            self.fill_trick(table, sheet)
        if table.phase == PLAY and seen.viewer == table.mover:
            self.fill_takers(table, seen.hand, sheet)
        sheet.mark_each(self.plagued, 0, table.piles.plagued)
        sheet.mark_each(self.doubled, 0, table.piles.doubled)
        sheet.mark_each(self.guarded, 0, table.piles.guarded)
        for seat in range(self.players):
            self.fill_seat(table, seat, sheet)

    def fill_trick(self, table: Table, sheet: Sheet) -> None:
        trick = table.trick
        sheet.mark(self.trick_number, table.tricks_done)
        sheet.mark_each(self.trick, 0, trick.cards)
        for index in range(table.tricks_done * self.players, len(table.plays)):
            sheet.mark(self.in_trick, sheet.relative(seat_in(table.plays[index])))
        sheet.mark(self.lead, trick.lead)
        sheet.mark(self.led_army, trick.led_army)
        if trick.count:
            sheet.mark(self.winning_card, trick.winning_card())
            sheet.mark(self.winning_seat, sheet.relative(trick.winner()))

    def fill_takers(self, table: Table, hand: i64, sheet: Sheet) -> None:
        trial = Trick(self.settings.deck)
        cards = table.trick.playable(hand, table.plague_seen())
        while cards:
            trial.become(table.trick)
            trial.add(table.mover, first(cards))
            if trial.winner() == table.mover:
                sheet.mark(self.takers, first(cards))
            cards = rest(cards)

    def fill_seat(self, table: Table, seat: i64, sheet: Sheet) -> None:
        row = sheet.relative(seat)
        for suit in range(i64(PLAGUE + 1)):
            if table.missing[seat] & self.settings.deck.of_suit[suit]:
                sheet.add(self.voids, row, suit, 1)
        piles = table.piles.owned[seat]
        sheet.mark_each(self.piles, row, piles)
        while piles:
            sheet.put(self.pile_vp, first(piles), table.piles.vp[first(piles)])
            piles = rest(piles)
        sheet.put(self.vp, row, table.piles.total(seat))
        sheet.put(self.total_vp, row, table.total_vp[seat])
        sheet.put(self.rounds_won, row, table.rounds_won[seat])

    def longest_game(self) -> tuple[int, int]:
        """Every round has a winner, and a trick asks at most one question."""
        seats, tricks = int(self.players), self.most_rounds * int(self.settings.hand_size)
        return tricks * (seats + 1), tricks * seats


FEATURES: Final = PlagueFeatures
