# compiled
"""What the value network is told of each seat between turns, with every hand of a sample face up.

As for the policy, no cue names a card or a Job, and a change here needs new training.
"""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import first, has
from plaza.core.network import Cues, Network
from plaza.core.parts import filled
from plaza.games.plato3000.bot.hand_shape import Holding
from plaza.games.plato3000.bot.inputs import coarse
from plaza.games.plato3000.bot.survey import Diggings, Survey
from plaza.games.plato3000.rules.bag import Pile
from plaza.games.plato3000.rules.deck import (
    FARMER,
    FISHERMAN,
    HISTORIAN,
    MECHANIC,
    MERCHANT,
    METAPHYSICS,
    PHILOSOPHER,
    PHYSICS,
    PRIEST,
    SOLDIER,
    UTOPIA,
)
from plaza.games.plato3000.rules.scoring import Score, points_of, theories_in
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.state import PlatoState

SEAT_ROWS: Final = 662


@final
class Prospects(Survey):
    def __init__(self, state: PlatoState, unit: float) -> None:
        super().__init__(state.table, unit, state.table.extendable())
        table, settings, deck, extendable = self.table, self.settings, self.deck, self.extendable
        self.state = state
        self.useful_draws = state.stock.count(extendable) * 16 // (state.stock.size + 1)
        self.holdings: list[Holding] = []
        self.scores = filled(settings.players, 0)  # should the round end now
        self.all_scores: i64 = 0
        self.left = filled(settings.players, 0)  # the cards that one turn would leave, were nothing drawn
        for seat in range(settings.players):
            hand, holding = state.hands[seat], Holding(settings, table.societies[seat].fewest_to_begin(), state.stock)
            holding.sort(hand, extendable)
            self.holdings.append(holding)
            self.scores[seat] = Score(table.societies, seat, hand).total()
            self.all_scores += self.scores[seat]
            self.left[seat] = hand.size - holding.laid_in_a_turn(True) - min(hand.count(deck.theories), 1)

    def of(self, seat: i64, network: Network) -> Cues:
        cues = Cues(network)
        self.note_race(cues, seat)
        self.note_society(cues, seat)
        self.note_hand(cues, seat)
        self.note_pile(cues, seat, self.table.discards[0], self.research)
        self.note_pile(cues, seat, self.table.discards[1], self.scrap)
        return cues

    def note_race(self, cues: Cues, seat: i64) -> None:
        """How soon the round may end, and who would end it."""
        table, settings, players = self.table, self.settings, self.settings.players
        fewest: i64 = 99
        most: i64 = 0
        stuck: i64 = 0
        diggers: i64 = 0
        for other in range(players):
            if settings.team_of(other) != settings.team_of(seat):
                fewest, most = min(fewest, self.left[other]), max(most, self.left[other])
                stuck = max(stuck, self.holdings[other].stuck())
                diggers += self.state.hands[other].count(self.deck.of_power[METAPHYSICS])
        wait = (seat - table.seat + players) % players
        cues.note((i64(3) if settings.partners else players - 2) * 4 + wait, 16)
        cues.note(coarse(table.deck_size()), 20)
        cues.note(fewest, 9)
        cues.note(most + 10 * i64(wait == 0) if most < 10 else 9 + 10 * i64(wait == 0), 20)
        cues.note(stuck, 9)
        cues.note(min(diggers, 2) * 2 + i64(wait == 0), 6)
        cues.note(1 + self.left[partner_of(seat)] if settings.partners else i64(0), 9)
        cues.note(self.useful_draws, 10)
        cues.note(self.state.stock.count(self.deck.of_power[METAPHYSICS]), 4)
        cues.note(self.notches(self.scores[seat] * players - self.all_scores) // players + 45, 91)

    def note_society(self, cues: Cues, seat: i64) -> None:
        deck, own, hand = self.deck, self.table.societies[seat], self.state.hands[seat]
        cues.note(i64(own.has(FARMER)) * 4 + i64(own.has(FISHERMAN)) * 2 + i64(own.has(MERCHANT)), 8)
        cues.note(i64(own.has(PRIEST)) * 4 + i64(own.has(HISTORIAN)) * 2 + i64(own.has(PHILOSOPHER)), 8)
        mechanics = deck.of_power[MECHANIC]
        idle = own.cards.count(mechanics) * self.settings.mechanic_engines - own.cards.count(deck.engines)
        cues.note(min(hand.count(mechanics), 2) * 5 + max(-2, min(idle, 2)) + 2, 15)
        soldiers = 1 + hand.count(deck.of_power[SOLDIER])
        cues.note(i64(0) if has(self.table.soldiers_used, seat) else soldiers, 5)
        philosophers = min(hand.count(deck.of_power[PHILOSOPHER]) + own.cards.count(deck.of_power[PHILOSOPHER]), 3)
        cues.note(philosophers * 6 + min(theories_in(self.table.societies), 5), 24)
        utopias = min(hand.count(deck.of_power[UTOPIA]), 2)
        jobs_short = self.settings.utopia_jobs - own.distinct_jobs - self.holdings[seat].sets
        cues.note(utopias * 4 - 3 + max(0, min(jobs_short, 3)) if utopias else i64(0), 9)
        cues.note(own.distinct_jobs, 9)

    def note_hand(self, cues: Cues, seat: i64) -> None:
        deck, hand, holding = self.deck, self.state.hands[seat], self.holdings[seat]
        cues.note(hand.size, 16)
        cues.note(self.left[seat], 12)
        cues.note(min(holding.sets + holding.engine_sets(), 2) * 9 + min(holding.stuck(), 8), 27)
        cues.note(min(holding.engines, 2) * 4 + min(holding.near_sets, 3), 12)
        cues.note(holding.outs * 32 // (self.state.stock.size + 1), 14)
        cues.note(self.notches(holding.sure_points), 32)
        cues.note(self.notches(holding.loose_points), 24)
        cues.note(self.notches(-points_of(deck, hand, deck.engines)), 10)
        cues.note(self.notches(points_of(deck, hand, deck.theories)), 10)
        physics, metaphysics = hand.count(deck.of_power[PHYSICS]), hand.count(deck.of_power[METAPHYSICS])
        cues.note(min(physics, 2) * 3 + min(metaphysics, 2), 9)

    def note_pile(self, cues: Cues, seat: i64, pile: Pile, diggings: Diggings) -> None:
        """What the seat could get from a discard: the top card now, or more by digging."""
        deck, hand, society = self.deck, self.state.hands[seat], self.table.societies[seat]
        digs = i64(hand.cards & deck.of_power[METAPHYSICS] != 0) * 2 + i64(society.has(HISTORIAN))
        completed, top = i64(0), i64(0)
        cards, fewest = hand.cards & deck.jobs & ~self.extendable & diggings.once, society.fewest_to_begin()
        while cards:
            card = first(cards)
            cards &= ~deck.same_job(card)
            completed += i64(hand.count(deck.same_job(card)) + diggings.depth_of(card) >= fewest)
        if pile.size():
            card = pile.at(1)
            if not has(deck.jobs, card):
                top = i64(4) + min(deck.power[card], UTOPIA) if has(deck.theories, card) else i64(1)
            elif has(self.extendable, card):
                top = 3
            else:
                top = 2 if hand.count(deck.same_job(card)) + 1 >= fewest else 1
        cues.note(i64(seat == self.table.seat) * 9 + top, 18)
        cues.note(digs * 12 + min(coarse(self.notches(diggings.sure_points)), 11), 48)
        cues.note(digs * 4 + min(completed, 3), 16)
        cues.note(min(digs, 2) * 10 + min(coarse(pile.size()), 9), 30)
