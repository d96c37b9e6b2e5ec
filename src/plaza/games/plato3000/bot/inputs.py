# compiled
"""What the policy is told of a move that might be made. It reads only what the mover knows.

No cue names a card or a Job, and points are measured against the average Job card's, so one network serves any edition.
The networks must be trained again after any change here, or to the rules of thumb.
"""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import has
from plaza.core.network import Cues, Network
from plaza.games.plato3000.bot.evaluation import Appraisal
from plaza.games.plato3000.bot.hand_shape import Holding
from plaza.games.plato3000.bot.survey import Survey
from plaza.games.plato3000.rules.bag import Bag, Pile
from plaza.games.plato3000.rules.deck import (
    FARMER,
    FISHERMAN,
    HISTORIAN,
    MECHANIC,
    MERCHANT,
    METAPHYSICS,
    NONE,
    PHILOSOPHER,
    PHYSICS,
    PRIEST,
    UTOPIA,
)
from plaza.games.plato3000.rules.scoring import points_of, theories_in
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import EXPAND, GIVE, RECOVER, SIFT

# Each kind of choice has rows of its own for the table's cues, and each kind of move for the move's.
EXPLORING: Final = 0
SIFTING: Final = 1
GIVING: Final = 2
PLAYING: Final = 3
DISCARDING: Final = 4  # a move only: it is chosen against the plays
TABLE_ROWS: Final = 170
MOVE_ROWS: Final = 331
JOB_ROWS: Final = 86  # of a move's, those that only a Job card has
FIRST_MOVE_ROW: Final = DISCARDING * TABLE_ROWS
ROWS: Final = FIRST_MOVE_ROW + (DISCARDING + 1) * MOVE_ROWS


@final
class MoveSense(Survey):
    def __init__(self, game: PlatoState, mine: Appraisal, network: Network) -> None:
        super().__init__(game.table, mine.unit, mine.extendable)
        table, settings, deck = self.table, self.settings, self.deck
        self.mine = mine
        self.hand = mine.hand.copy()  # with the viewed cards; each move is tried on it and taken back
        if table.phase == SIFT:
            game.viewed.copy().pour_into(self.hand)
        self.partners: Bag | None = game.told[partner_of(mine.seat)] if settings.partners else None
        self.unseen = table.known.hidden.copy()
        self.unseen.remove_all(self.hand)
        if self.partners is not None:
            self.unseen.remove_all(self.partners)
        self.rival: i64 = NONE  # the next to play
        self.shortest: i64 = deck.box.size  # of the rivals' hands
        self.longest: i64 = 0
        self.find_rivals()
        self.holding = Holding(settings, mine.fewest, self.unseen)
        self.cues = Cues(network)
        self.cues.turn_to(self.kind_of_choice() * TABLE_ROWS)
        self.note_turn()
        self.note_seats()
        self.note_cards_elsewhere()
        self.cues.share()

    def find_rivals(self) -> None:
        table, settings, seat = self.table, self.settings, self.mine.seat
        for _ in range(settings.players - 1):
            seat = settings.next_seat(seat)
            if settings.team_of(seat) != settings.team_of(self.mine.seat):
                self.unseen.remove_all(table.known.held[seat])
                self.shortest = min(self.shortest, table.hand_sizes[seat])
                self.longest = max(self.longest, table.hand_sizes[seat])
                if self.rival == NONE or table.hand_sizes[self.rival] == 0:
                    self.rival = seat

    def kind_of_choice(self) -> i64:
        phase = self.table.phase
        if phase == EXPAND:
            return PLAYING
        if phase == SIFT:
            return SIFTING
        return GIVING if phase == GIVE else EXPLORING

    # What all the moves share.

    def note_turn(self) -> None:
        cues, table, settings, seat = self.cues, self.table, self.settings, self.mine.seat
        if table.phase == SIFT:
            step = min(table.viewing - 1, 3) * 2 + i64(table.sheds > 0)
        elif table.phase == GIVE:
            step = min(table.gifts_left() - 1, 1) * 2 + i64(seat == table.seat)
        else:
            step = i64(table.phase == RECOVER)
        cues.note(step, 8)
        cues.note(i64(table.begun) * 2 + i64(table.theorised or table.traded), 4)
        cues.note(2 + (seat & 1) if settings.partners else min(settings.players - 2, 1), 4)
        cues.note(i64(0) if table.deck_ran_out else 1 + coarse(table.deck_size()), 16)
        cues.note(self.hand.size - 1, 12)

    def note_seats(self) -> None:
        cues, table, deck, mine = self.cues, self.table, self.deck, self.mine
        own, theirs, held = mine.society, table.societies[self.rival], table.known.held[self.rival]
        cues.note(i64(own.has(FARMER)) * 4 + i64(own.has(FISHERMAN)) * 2 + i64(own.has(MERCHANT)), 8)
        cues.note(i64(own.has(PRIEST)) * 4 + i64(own.has(HISTORIAN)) * 2 + i64(own.has(PHILOSOPHER)), 8)
        cues.note((max(-1, min(mine.idle_mechanics(), 1)) + 1) * 2 + i64(has(table.soldiers_used, mine.seat)), 6)
        cues.note(theories_in(table.societies) // 2, 4)
        cues.note(self.shortest, 9)
        cues.note(self.longest, 12)
        cues.note(table.hand_sizes[self.rival] - held.count(mine.extendable), 8)
        cues.note(min(held.size, 3) * 2 + i64(held.cards & deck.of_power[METAPHYSICS] != 0), 8)
        cues.note(i64(theirs.has(FARMER)) * 4 + i64(theirs.has(HISTORIAN)) * 2 + i64(theirs.has(PHILOSOPHER)), 8)
        cues.note(1 + table.hand_sizes[partner_of(mine.seat)] if self.settings.partners else i64(0), 9)

    def note_cards_elsewhere(self) -> None:
        cues, table, deck, unseen = self.cues, self.table, self.deck, self.unseen
        cues.note(min(unseen.count(deck.of_power[METAPHYSICS]), 3), 4)
        cues.note(unseen.count(self.extendable) * 16 // (unseen.size + 1), 8)
        cues.note(coarse(table.discards[0].size()), 9)
        cues.note(coarse(table.discards[1].size()), 9)
        cues.note(coarse(self.notches(self.research.sure_points)), 8)
        cues.note(coarse(self.notches(self.scrap.sure_points)), 8)

    # One move.

    def note_move(self, action: i64, rating: float, best: float) -> None:
        """`rating` is the rules of thumb's, and `best` their highest among the plays, or among the other moves."""
        verbs = self.settings.verbs
        move = verbs.read(action)
        verb = move.verb
        kind = i64(DISCARDING) if verb is verbs.discard else self.kind_of_choice()
        self.cues.next_move()
        self.cues.turn_to(FIRST_MOVE_ROW + kind * MOVE_ROWS)
        self.cues.note(i64(int(2.0 * rating + 10.0)), 24)
        self.cues.note(i64(0) if rating >= best else 1 + i64(int(3.0 * (best - rating))), 10)
        if verb is verbs.discard or verb is verbs.give:
            self.note_parting(0, move.first)
        elif verb is verbs.toss or verb is verbs.extend:
            self.note_parting(1, move.first)
        elif verb is verbs.shed or verb is verbs.theory:
            self.note_parting(2, move.first)
        elif verb is verbs.take or verb is verbs.pick:
            self.note_excavation(self.table.discards[move.first], move.second, verb is verbs.pick)
        elif verb is verbs.begin:
            self.note_opening(move.first)
        else:
            self.note_card(0, NONE)
            self.note_hand(self.mine.extendable, self.table.begun)

    def note_parting(self, verb: i64, card: i64) -> None:
        self.note_card(verb, card)
        self.hand.remove(card)
        self.note_hand(self.mine.extendable, self.table.begun and verb != 0)
        self.hand.add(card)

    def note_opening(self, opening: i64) -> None:
        deck, cards = self.deck, self.settings.openings.sets[opening]
        self.note_card(3, cards[0])
        engines, cost = self.hand.count(deck.engines), -points_of(deck, self.hand, deck.engines)
        job_points = points_of(deck, self.hand, deck.same_job(cards[0]))
        for card in cards:
            self.hand.remove(card)
        self.note_hand(self.mine.extendable | deck.same_job(cards[0]), True)
        engines -= self.hand.count(deck.engines)
        cost += points_of(deck, self.hand, deck.engines)
        self.cues.note(min(engines, 2) * 3 + min(self.hand.count(deck.same_job(cards[0])), 2), 10)
        self.cues.note(self.notches(job_points), 12)
        self.cues.note(self.notches(cost), 8)
        for card in cards:
            self.hand.add(card)

    def note_excavation(self, pile: Pile, depth: i64, alone: bool) -> None:
        deck, extendable = self.deck, self.mine.extendable
        top = depth if alone else i64(1)
        for each in range(top, depth + 1):
            self.hand.add(pile.at(each))
        self.note_card(1 + i64(alone) + 2 * i64(top < depth), pile.at(depth))
        self.note_hand(extendable, self.table.begun)
        left_points: i64 = 0
        for each in range(1, pile.size() + 1):
            if top <= each <= depth:
                self.hand.remove(pile.at(each))
            elif has(extendable, pile.at(each)):
                left_points += deck.points[pile.at(each)]
        self.cues.note(depth - top, 10)
        self.cues.note(self.notches(left_points), 12)
        uncovered = i64(0)
        if top == 1 and depth < pile.size():
            card = pile.at(depth + 1)
            uncovered = 1 + i64(has(extendable, card)) if has(deck.jobs, card) else 3 + min(deck.power[card], UTOPIA)
        self.cues.note(uncovered, 8)

    def note_card(self, verb: i64, card: i64) -> None:
        """The card that the move is about, if any, while it is in the hand."""
        cues, deck, table, mine = self.cues, self.deck, self.table, self.mine
        cues.note(verb * 2 + i64(card != NONE), 8)
        if card == NONE or not has(deck.jobs, card):
            sort = i64(0) if card == NONE else 1 + (deck.power[card] if has(deck.theories, card) else i64(MECHANIC))
            cues.note(sort, 60)
            cues.note(i64(0) if card == NONE else min(abs(self.notches(deck.points[card])), 5), 18)
            cues.turn_to(cues.levels + JOB_ROWS)
            return
        job, extends = deck.same_job(card), i64(has(mine.extendable, card))
        together = self.hand.count(job)
        short = max(0, min(mine.fewest - together, 2))
        standing = 3 + min(mine.society.cards.count(job), 2) if extends else short
        cues.note(6 + max(0, deck.power[card] - UTOPIA) * 6 + standing, 60)
        cues.note(6 + i64(extends == 1 or short == 0) * 6 + min(self.notches(deck.points[card]), 5), 18)
        cues.note(min(self.unseen.count(job), 4) * 4 + (i64(3) if extends else short), 20)
        cues.note((self.research.depth_of(card) * 3 + self.scrap.depth_of(card)) * 2 + extends, 18)
        partners = i64(0) if self.partners is None else min(self.partners.count(job), 2)
        cues.note((min(table.known.held[self.rival].count(job), 2) * 3 + partners) * 2 + extends, 18)
        taker = partner_of(mine.seat) if table.phase == GIVE else self.rival
        laid = min(table.societies[taker].cards.count(job), 2)
        cues.note(min(together - 1, 4) * 6 + laid * 2 + extends, 30)

    def note_hand(self, extendable: i64, begun: bool) -> None:
        """The hand as the move leaves it. After a discard or a gift, the turn that counts is the next."""
        cues, deck, hand, holding = self.cues, self.deck, self.hand, self.holding
        holding.sort(hand, extendable)
        cues.note(min(holding.stuck(), 7) * 3 + min(holding.sets + holding.engine_sets(), 2), 24)
        cues.note(hand.size - holding.laid_in_a_turn(not begun), 9)
        cues.note(min(holding.near_sets, 3) * 3 + min(holding.engines, 2), 12)
        cues.note(holding.outs, 8)
        cues.note(coarse(self.notches(holding.sure_points)), 14)
        cues.note(coarse(self.notches(holding.loose_points)), 10)
        physics, metaphysics = hand.count(deck.of_power[PHYSICS]), hand.count(deck.of_power[METAPHYSICS])
        cues.note(min(physics, 2) * 3 + min(metaphysics, 2), 9)
        utopias = min(hand.count(deck.of_power[UTOPIA]), 2)
        jobs_short = self.settings.utopia_jobs - self.mine.society.distinct_jobs - holding.sets
        cues.note(utopias * 4 - 3 + max(0, min(jobs_short, 3)) if utopias else i64(0), 9)


def coarse(count: i64) -> i64:
    """Exact while it is small."""
    return count if count < 5 else 5 + (count - 5) // 3
