# compiled
"""Everything that is public in a game of Plague. Views copy it whole, so the hands are in `state`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Part, fill, filled
from plaza.core.seats import CHANCE
from plaza.core.verbs import Verb
from plaza.games.plague.rules.piles import Piles, no_piles
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.tricks import Trick

# What the table is waiting for.
DEAL: Final = 0
PLAY: Final = 1
DOUBLE: Final = 2
SWAP: Final = 3
COVER: Final = 4
TOP: Final = 5
LEAD: Final = 6
OVER: Final = 7


@final
@mypyc_attr(acyclic=True)
class Table(Part):
    def __init__(
        self, settings: Settings, piles: Piles, missing: vec[i64], rounds_won: vec[i64], total_vp: vec[i64]
    ) -> None:
        self.settings: Final = settings
        self.phase: i64 = DEAL
        self.mover: i64 = CHANCE
        self.round: i64 = 0
        self.dealt: i64 = 0
        self.tricks_done: i64 = 0  # in this round, and so the number of the pile that this trick starts
        self.trick: Final = Trick(settings.deck)
        self.plays = vec[i64]()  # this round's cards in order, each a `play_of`
        self.played: i64 = 0
        self.missing = missing  # for each seat, the cards that its play has shown it not to hold
        self.piles: Final = piles
        self.rounds_won = rounds_won
        self.total_vp = total_vp

    def copy(self) -> "Table":
        twin = Table(self.settings, self.piles.copy(), self.missing[:], self.rounds_won[:], self.total_vp[:])
        twin.phase, twin.mover, twin.round, twin.dealt = self.phase, self.mover, self.round, self.dealt
        twin.tricks_done, twin.played, twin.plays = self.tricks_done, self.played, self.plays[:]
        twin.trick.become(self.trick)
        return twin

    def regrow(self, name: str, items: vec[i64]) -> None:
        self.plays = items

    def plague_seen(self) -> bool:
        return self.played & self.settings.deck.plagues != 0

    def next_seat(self, seat: i64) -> i64:
        return (seat + 1) * i64(seat + 1 < self.settings.players)  # `%` and `if` are both slower

    def dealing_to(self) -> i64:
        return self.dealt // self.settings.hand_size

    def hand_size(self, seat: i64) -> i64:
        full = self.settings.hand_size
        held = max(0, min(full, self.dealt - seat * full)) - self.tricks_done
        for index in range(self.tricks_done * self.settings.players, len(self.plays)):
            if seat_in(self.plays[index]) == seat:
                held -= 1
        return held

    def awaited(self) -> Verb:
        verbs = self.settings.verbs
        if self.phase == PLAY:
            return verbs.play
        if self.phase == DEAL:
            return verbs.deal
        if self.phase == DOUBLE:
            return verbs.double
        if self.phase == SWAP:
            return verbs.swap
        if self.phase == COVER:
            return verbs.cover
        return verbs.top if self.phase == TOP else verbs.lead

    def is_last_trick(self) -> bool:
        return self.tricks_done + 1 == self.settings.hand_size

    def trick_is_finished(self) -> bool:
        return self.phase == PLAY and self.trick.count == self.settings.players

    def gather_cards(self) -> None:
        """For the next round."""
        settings = self.settings
        self.phase, self.mover = DEAL, CHANCE
        self.round += 1
        self.dealt = self.tricks_done = self.played = 0
        self.plays = vec[i64](capacity=settings.hand_size * settings.players)
        fill(self.missing, 0)
        self.piles.clear()


def play_of(seat: i64, card: i64) -> i64:
    return card * 8 + seat


def seat_in(play: i64) -> i64:
    return play & 7


def card_in(play: i64) -> i64:
    return play >> 3


def new_table(settings: Settings) -> Table:
    players = settings.players
    piles = no_piles(players, settings.hand_size)
    return Table(settings, piles, filled(players, 0), filled(players, 0), filled(players, 0))
