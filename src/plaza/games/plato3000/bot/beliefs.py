# compiled
"""Reading the others' hands: most players lay down what they can, so they seldom still hold it after their turn."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.bits import first, has, rest
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.history import action_in, mover_in
from plaza.core.parts import filled
from plaza.core.state import State
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.view import PlatoView

HOARDS: Final = 0.1  # the belief that a seat has kept back cards that it could have laid
TRIES: Final = 6  # to find a card in the Draw Deck that it might hold instead
PLAIN: Final = 0.125  # the belief that a seat plays no better than the rules of thumb


@final
class HandReader(Guesser):
    def __init__(self, view: PlatoView, rng: Random, own: Heuristic, plain: Heuristic) -> None:
        super().__init__(view, rng, own, plain)
        self.seen = view
        self.layable = filled(self.seats, 0)  # for each seat, the cards that could extend a Job in its last turn
        self.could_begin: i64 = 0  # the seats that began no Job in theirs
        for seat in range(self.seats):
            if seat != view.viewer and seat != view.table.seat:
                self.recall(seat)

    def recall(self, seat: i64) -> None:
        """Look back through this round to the start of the seat's last turn."""
        settings, past = self.seen.table.settings, self.view.past
        verbs, layable = settings.verbs, self.seen.table.extendable()
        in_its_turn = began = False
        for index in range(i64(len(past)) - 1, -1, -1):
            move = verbs.read(action_in(past[index]))
            if move.verb is verbs.deal or (move.verb is verbs.discard and in_its_turn):
                break
            if move.verb is verbs.discard:
                in_its_turn = mover_in(past[index]) == seat
            elif move.verb is verbs.begin and in_its_turn:
                began = True
            elif move.verb is verbs.begin:
                layable &= ~settings.deck.same_job(settings.openings.sets[move.first][0])
        if in_its_turn:
            self.layable[seat] = layable
            self.could_begin |= i64(not began) << seat

    def player_at(self, seat: i64) -> Heuristic:
        return self.plain if self.rng.random() < PLAIN else self.own

    def guess(self) -> State:
        state = cast(PlatoState, super().guess())
        for seat in range(self.seats):
            if self.rng.random() >= HOARDS:
                self.tidy(state, seat)
        return state

    def tidy(self, state: PlatoState, seat: i64) -> None:
        """Exchange with the Draw Deck each guessed card that the seat would have laid."""
        table, hand, stock = state.table, state.hands[seat], state.stock
        cards = hand.cards & table.settings.deck.jobs if stock.size else i64(0)
        if table.settings.partners:
            cards &= ~table.known.pooled[table.settings.team_of(seat)].cards
        while cards:
            card = first(cards)
            cards = rest(cards)
            for _ in range(i64(TRIES)):
                if hand.copies[card] == self.seen.hands[seat].copies[card] or not self.would_lay(hand, seat, card):
                    break
                other = stock.random_card(self.rng)
                exchange(hand, card, stock, other)
                if self.would_lay(hand, seat, other):
                    exchange(hand, other, stock, card)

    def would_lay(self, hand: Bag, seat: i64, card: i64) -> bool:
        table = self.seen.table
        if has(self.layable[seat], card):
            return True
        if not (has(self.could_begin, seat) and has(table.settings.deck.jobs, card)):
            return False
        return hand.count(table.settings.deck.same_job(card)) >= table.societies[seat].fewest_to_begin()


def exchange(hand: Bag, card: i64, stock: Bag, other: i64) -> None:
    hand.remove(card)
    stock.remove(other)
    hand.add(other)
    stock.add(card)
