# compiled
"""What one seat knows in Plato 3000, and the deals that agree with it."""

from typing import final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plato3000.rules.bag import Bag, copies_of
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import OVER


@final
class PlatoView(View):
    def __init__(self, state: PlatoState, viewer: i64, lasting: bool = True) -> None:
        super().__init__(state, viewer, lasting)
        table = state.table
        self.table = table.copy() if lasting else table
        viewed = state.viewed if viewer == table.seat else table.known.viewed
        self.viewed = viewed.copy() if lasting else viewed
        self.hands: list[Bag] = []  # for each seat, the cards that the viewer knows it to hold
        self.told: list[Bag] = []  # for each seat, the cards that the viewer knows its partner to know of
        for seat in range(table.settings.players):
            known = table.known.held[seat]
            if state.told:
                if viewer == seat or viewer == partner_of(seat):
                    known = state.told[seat]
                self.told.append(known.copy() if lasting else known)
            hand = state.hands[seat] if seat == viewer or table.phase == OVER else known
            self.hands.append(hand.copy() if lasting else hand)

    def knows_of_pool(self, team: i64) -> bool:
        """Whether the team's pooled cards add to `hands`. They tell nothing new to those who saw the trade."""
        return self.table.phase != OVER and team != self.table.settings.team_of(self.viewer)

    def imagine(self, rng: Random) -> State:
        table = self.table
        hands, viewed, stock = copies_of(self.hands), self.viewed.copy(), table.known.hidden.copy()
        for team in range(i64(len(table.known.pooled))):
            if self.knows_of_pool(team):
                self.share_pool(team, hands, rng)
        stock.remove_all(viewed)
        for hand in hands:
            stock.remove_all(hand)
        fill(viewed, table.viewing, stock, rng)
        for seat in range(table.settings.players):
            fill(hands[seat], table.hand_sizes[seat], stock, rng)
        return PlatoState(self.game, table.copy(), stock, hands, viewed, copies_of(self.told))

    def share_pool(self, team: i64, hands: list[Bag], rng: Random) -> None:
        """Give each pooled card to one partner or the other, by the odds of their free places."""
        table = self.table
        pool = table.known.pooled[team]
        one = table.settings.first_seat_of(team)
        other = partner_of(one)
        for card in range(table.settings.deck.rows):
            for _ in range(pool.copies[card]):
                room = table.hand_sizes[one] - hands[one].size
                place = rng.randrange(room + table.hand_sizes[other] - hands[other].size)
                hands[one if place < room else other].add(card)


def fill(bag: Bag, size: i64, stock: Bag, rng: Random) -> None:
    while bag.size < size:
        card = stock.random_card(rng)
        stock.remove(card)
        bag.add(card)
