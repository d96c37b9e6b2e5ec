# compiled
"""What the network that reads hands is told of a card that another seat may hold, beside the rest of its hand.

As for the policy, no cue names a card or a Job. After a change here, fit it again by training/plato3000_tells.py.
"""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import has
from plaza.core.network import Cues, Network
from plaza.games.plato3000.bot.habits import Habits, alike
from plaza.games.plato3000.bot.inputs import coarse
from plaza.games.plato3000.bot.survey import Survey
from plaza.games.plato3000.rules.bag import Bag
from plaza.games.plato3000.rules.deck import MECHANIC, NONE, SOLDIER, UTOPIA
from plaza.games.plato3000.rules.table import Table

TELL_ROWS: Final = 294
# Sorts of card, after the Theories' powers.
AN_ENGINE: Final = UTOPIA + 1
A_JOB: Final = UTOPIA + 2


@final
class Tells(Survey):
    def __init__(self, table: Table, seat: i64, habits: Habits, unit: float, network: Network) -> None:
        super().__init__(table, unit, table.extendable())
        self.habits = habits
        self.society = table.societies[seat]
        self.cues = Cues(network)
        self.note_seat(seat)
        self.cues.share()

    def note_seat(self, seat: i64) -> None:
        cues, table, last = self.cues, self.table, self.habits.last
        shortest: i64 = self.deck.box.size
        for other in range(table.settings.players):
            if other != seat:
                shortest = min(shortest, table.hand_sizes[other])
        cues.note(i64(3) if table.settings.partners else table.settings.players - 2, 4)
        cues.note(self.habits.turns, 7)
        cues.note(table.hand_sizes[seat] - 1, 10)
        cues.note(table.known.held[seat].size, 4)
        cues.note(shortest - 1, 6)
        cues.note(coarse(table.discarded()), 9)
        cues.note(coarse(self.notches(self.research.sure_points + self.scrap.sure_points)), 7)
        cues.note(i64(last.began) * 4 + i64(last.theorised) * 2 + i64(last.researched), 8)
        cues.note(self.sort_of(last.discard) + i64(last.discard != NONE and has(last.layable, last.discard)), 7)
        cues.note(self.sort_of(last.last_toss), 6)
        cues.note(table.settings.utopia_jobs - self.society.distinct_jobs, 4)
        cues.note(self.society.cards.count(self.deck.of_power[MECHANIC]), 3)

    def rating(self, card: i64, hand: Bag) -> float:
        """The logarithm of how much likelier the seat is to hold the card than the rules alone would make it."""
        self.note_card(card, hand)
        return self.cues.rating()

    def note_card(self, card: i64, hand: Bag) -> None:
        cues, deck, habits, last = self.cues, self.deck, self.habits, self.habits.last
        kin, pairs = alike(deck, card), i64(0)
        together = min(hand.count(deck.engines if has(deck.engines, card) else kin), 3)
        for job in range(deck.job_count):
            pairs += i64(hand.count(deck.of_job[job] & ~(kin | self.extendable)) > 1)
        cues.next_move()
        power = SOLDIER + 1 if has(deck.engines, card) else deck.power[card]
        cues.note(power * 3 + min(together, 2), 39)
        cues.note(self.sort_of(card) * 6 + min(pairs, 2) * 2 + i64(hand.cards & deck.engines != 0), 36)
        cues.note(self.sort_of(card) * 5 + min(abs(self.notches(deck.points[card])), 4), 30)
        cues.note((i64(has(last.tossed, card)) * 2 + i64(has(alike(deck, last.discard), card))) * 4 + together, 16)
        cues.note((i64(has(habits.let_go, card)) * 2 + i64(has(habits.taken, card))) * 4 + together, 16)
        cues.note((i64(has(last.passed, card)) * 2 + i64(has(habits.passed, card))) * 4 + together, 16)
        if has(deck.jobs, card):
            self.note_job(card, together)

    def note_job(self, card: i64, together: i64) -> None:
        cues, deck, last = self.cues, self.deck, self.habits.last
        short = max(0, min(self.society.fewest_to_begin() - together - 1, 2))
        standing = 3 + i64(has(last.layable, card)) if has(self.extendable, card) else short
        cues.note(standing * 3 + (1 + i64(last.began) if self.habits.turns else i64(0)), 15)
        cues.note(standing * 5 + min(self.table.known.hidden.count(deck.same_job(card)) - 1, 4), 25)
        cues.note(self.research.depth_of(card) * 3 + self.scrap.depth_of(card), 9)
        cues.note(self.society.cards.count(deck.same_job(card)), 4)
        if last.discard != NONE and has(deck.jobs, last.discard):
            cues.note(self.notches(deck.points[card] - deck.points[last.discard]) + 3, 7)
            hidden = self.table.known.hidden
            cues.note(hidden.count(deck.same_job(card)) - hidden.count(deck.same_job(last.discard)) + 2, 6)

    def sort_of(self, card: i64) -> i64:
        if card == NONE:
            return 0
        if has(self.deck.theories, card):
            return self.deck.power[card]
        return i64(A_JOB) if has(self.deck.jobs, card) else i64(AN_ENGINE)
