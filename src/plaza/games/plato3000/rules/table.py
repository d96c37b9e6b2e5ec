# compiled
"""Everything that is public in a round of Plato 3000. Views copy it whole, so the hidden cards are in `state`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Part, filled
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plato3000.rules.bag import Pile, empty_pile
from plaza.games.plato3000.rules.knowledge import Knowledge, no_knowledge
from plaza.games.plato3000.rules.setup import partner_of
from plaza.games.plato3000.rules.society import Society, empty_societies
from plaza.games.plato3000.rules.standings import Standings

# What the table is waiting for.
DEAL: Final = 0
EXPLORE: Final = 1
LOOK: Final = 2
DRAW: Final = 3
SIFT: Final = 4  # toss, shed or keep
EXPAND: Final = 5  # a play, a trade, or the discard that ends the turn
RECOVER: Final = 6  # the cards that MetaPhysics brings
ELIMINATE: Final = 7
GIVE: Final = 8
OVER: Final = 9

# The discards.
RESEARCH_DISCARD: Final = 0
SCRAP_DISCARD: Final = 1


@final
@mypyc_attr(acyclic=True)
class Table(Part):
    def __init__(
        self,
        standings: Standings,
        societies: list[Society],
        discards: list[Pile],
        under: Pile,
        known: Knowledge,
        hand_sizes: vec[i64],
    ) -> None:
        self.settings = standings.settings
        self.standings = standings
        self.societies = societies
        self.discards = discards
        self.under = under  # the cards that Soldiers have put under the Draw Deck
        self.known = known
        self.hand_sizes = hand_sizes
        self.face_down = self.settings.deck.box.size
        self.phase: i64 = DEAL
        self.round = standings.rounds
        self.turns: i64 = 0
        self.soldiers_used: i64 = 0  # a mask of seats
        # This turn.
        self.seat = self.settings.first_seat_of(standings.starting_team)
        self.begun = False
        self.theorised = False
        self.traded = False
        self.deck_ran_out = False
        # This research or trade.
        self.to_come: i64 = 0  # cards yet to be drawn, or given
        self.viewing: i64 = 0
        self.sheds: i64 = 0

    def copy(self) -> "Table":
        twin = Table(
            self.standings,
            [society.copy() for society in self.societies],
            [pile.copy() for pile in self.discards],
            self.under.copy(),
            self.known.copy(),
            self.hand_sizes[:],
        )
        twin.face_down, twin.phase, twin.round, twin.turns = self.face_down, self.phase, self.round, self.turns
        twin.soldiers_used, twin.seat, twin.begun = self.soldiers_used, self.seat, self.begun
        twin.theorised, twin.traded, twin.deck_ran_out = self.theorised, self.traded, self.deck_ran_out
        twin.to_come, twin.viewing, twin.sheds = self.to_come, self.viewing, self.sheds
        return twin

    def mover(self) -> i64:
        if self.phase == DEAL or self.phase == DRAW:
            return CHANCE
        if self.phase == GIVE and self.to_come <= self.settings.trade_size:
            return partner_of(self.seat)
        return NOBODY if self.phase == OVER else self.seat

    def society(self) -> Society:
        return self.societies[self.seat]

    def dealing_to(self) -> i64:
        return (self.settings.deck.box.size - self.face_down) // self.settings.hand_size

    def deck_size(self) -> i64:
        return self.face_down + self.under.size()

    def discarded(self) -> i64:
        return self.discards[RESEARCH_DISCARD].size() + self.discards[SCRAP_DISCARD].size()

    def extendable(self) -> i64:
        """Every card of every Job that is in a Society."""
        cards: i64 = 0
        for society in self.societies:
            cards |= society.job_cards
        return cards

    def gifts_left(self) -> i64:
        """How many more cards the mover must give in this trade."""
        return (self.to_come - 1) % self.settings.trade_size + 1


def new_table(standings: Standings) -> Table:
    settings = standings.settings
    discards, hand_sizes = [empty_pile(), empty_pile()], filled(settings.players, 0)
    return Table(standings, empty_societies(settings), discards, empty_pile(), no_knowledge(settings), hand_sizes)
