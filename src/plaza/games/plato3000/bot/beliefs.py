# compiled
"""Reading the others' hands: most players lay down what they can, keep what goes together, and let the rest go."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.bits import first, has, rest
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.history import action_in, mover_in
from plaza.core.parts import filled
from plaza.core.state import State
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import PHYSICS
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.view import PlatoView

HOARDS: Final = 0.1  # the belief that a seat has kept back cards that it could have laid
TRIES: Final = 6  # to find a card in the Draw Deck that it might hold instead
PLAIN: Final = 0.125  # the belief that a seat plays no better than the rules of thumb

# How much likelier each thing makes a hand, by a logistic fit of true hands against guessed ones in self-play.
PAIR: Final = 1.7
THEORY: Final = 0.5
IDLE_PHYSICS: Final = 0.35  # on top of that, where the seat played no Theory in its last turn
OF_A_JOB_LET_GO: Final = 0.38
DRAWS: Final = 6  # the deals among which each guess is chosen


@final
class HandReader(Guesser):
    def __init__(self, view: PlatoView, rng: Random, own: Heuristic, plain: Heuristic) -> None:
        super().__init__(view, rng, own, plain)
        self.seen = view
        self.layable = filled(self.seats, 0)  # for each seat, the cards that could extend a Job in its last turn
        self.could_begin: i64 = 0  # the seats that began no Job in theirs
        self.could_theorise: i64 = 0  # and those that played no Theory
        self.let_go = filled(self.seats, 0)  # for each seat, the cards of the Jobs that it has let go in this round
        self.recall_round()
        for seat in range(self.seats):
            if seat != view.viewer and seat != view.table.seat:
                self.recall(seat)

    def recall_round(self) -> None:
        verbs, deck, past = self.seen.table.settings.verbs, self.seen.table.settings.deck, self.view.past
        for index in range(i64(len(past)) - 1, -1, -1):
            move = verbs.read(action_in(past[index]))
            if move.verb is verbs.deal:
                break
            lets_go = move.verb is verbs.toss or move.verb is verbs.shed or move.verb is verbs.discard
            if lets_go and has(deck.jobs, move.first):
                self.let_go[mover_in(past[index])] |= deck.same_job(move.first)

    def recall(self, seat: i64) -> None:
        """Look back through this round to the start of the seat's last turn."""
        settings, past = self.seen.table.settings, self.view.past
        verbs, layable = settings.verbs, self.seen.table.extendable()
        in_its_turn = began = theorised = False
        for index in range(i64(len(past)) - 1, -1, -1):
            move = verbs.read(action_in(past[index]))
            if move.verb is verbs.deal or (move.verb is verbs.discard and in_its_turn):
                break
            if move.verb is verbs.discard:
                in_its_turn = mover_in(past[index]) == seat
            elif move.verb is verbs.theory and in_its_turn:
                theorised = True
            elif move.verb is verbs.begin and in_its_turn:
                began = True
            elif move.verb is verbs.begin:
                layable &= ~settings.deck.same_job(settings.openings.sets[move.first][0])
        if in_its_turn:
            self.layable[seat] = layable
            self.could_begin |= i64(not began) << seat
            self.could_theorise |= i64(not theorised) << seat

    def player_at(self, seat: i64) -> Heuristic:
        return self.plain if self.rng.random() < PLAIN else self.own

    def guess(self) -> State:
        """One of a few deals, each as often as it is likely."""
        kept = self.deal()
        total = self.likelihood(kept)
        for _ in range(i64(DRAWS - 1)):
            state = self.deal()
            likelihood = self.likelihood(state)
            total += likelihood
            if self.rng.random() * total < likelihood:
                kept = state
        return kept

    def likelihood(self, state: PlatoState) -> float:
        """Against the other deals. The cards that are known count alike in all of them."""
        deck, odds = state.table.settings.deck, 1.0
        for seat in range(self.seats):
            if seat == self.view.viewer:
                continue
            hand = state.hands[seat]
            odds = times(odds, THEORY, hand.count(deck.theories))
            odds = times(odds, OF_A_JOB_LET_GO, hand.count(self.let_go[seat]))
            if has(self.could_theorise, seat):
                odds = times(odds, IDLE_PHYSICS, hand.count(deck.of_power[PHYSICS]))
            for job in range(deck.job_count):
                if hand.count(deck.of_job[job]) > 1:
                    odds *= PAIR
        return odds

    def deal(self) -> PlatoState:
        state = cast(PlatoState, self.view.imagine(self.rng))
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


def times(odds: float, factor: float, count: i64) -> float:
    """`**` need not round alike on every machine."""
    for _ in range(count):
        odds *= factor
    return odds


def exchange(hand: Bag, card: i64, stock: Bag, other: i64) -> None:
    hand.remove(card)
    stock.remove(other)
    hand.add(other)
    stock.add(card)
