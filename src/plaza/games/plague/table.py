# compiled
"""Everything that is public in a game of Plague, and how each move changes it. The hands are in `rules`."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.parts import Part, filled
from plaza.core.seats import CHANCE, NOBODY
from plaza.games.plague.deck import ALCHEMIST, BEAST, CLERIC, MERCENARY, NONE, PRINCESS
from plaza.games.plague.piles import Piles, no_piles
from plaza.games.plague.settings import Settings
from plaza.games.plague.tricks import Trick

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
class Table(Part):
    def __init__(
        self, settings: Settings, piles: Piles, missing: vec[i64], rounds_won: vec[i64], total_vp: vec[i64]
    ) -> None:
        self.settings = settings
        self.phase: i64 = DEAL
        self.mover: i64 = CHANCE
        self.round: i64 = 0
        self.dealt: i64 = 0
        self.tricks_done: i64 = 0  # in this round, and so the number of the pile that this trick starts
        self.trick = Trick(settings.deck)
        self.plays = vec[i64]()  # this round's cards in order, each as `card * 8 + seat`
        self.played: i64 = 0
        self.missing = missing  # for each seat, the cards that its play has shown it not to hold
        self.piles = piles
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
        return i64(0) if seat + 1 == self.settings.players else seat + 1

    def dealing_to(self) -> i64:
        return self.dealt // self.settings.hand_size

    def hand_size(self, seat: i64) -> i64:
        full = self.settings.hand_size
        held = max(0, min(full, self.dealt - seat * full))
        for play in self.plays:
            if play & 7 == seat:
                held -= 1
        return held

    def choices(self) -> i64:
        """The piles, cards or seats from which the trick's winner may choose, as a mask."""
        if self.phase == DOUBLE:
            return self.may_double(self.mover)
        if self.phase == SWAP:
            return self.piles.may_swap(self.mover)
        if self.phase == COVER:
            return self.piles.may_cover(self.mover)
        if self.phase == TOP:
            return self.trick.cards
        return only(self.settings.players) - 1 if self.phase == LEAD else i64(0)

    def may_double(self, seat: i64) -> i64:
        """The seat's earlier piles that are not plagued."""
        piles = self.piles.owned[seat] & ~(only(self.tricks_done) | self.piles.plagued)
        return piles & ~self.piles.doubled if self.settings.narrow_princess else piles

    def verb(self) -> i64:
        """The first number of the moves that answer the question."""
        settings = self.settings
        if self.phase == DOUBLE:
            return settings.double
        if self.phase == SWAP:
            return settings.swap
        if self.phase == COVER:
            return settings.cover
        return settings.top if self.phase == TOP else settings.lead

    def may_keep(self) -> bool:
        return self.phase in (DOUBLE, SWAP, COVER)

    def deal(self) -> None:
        settings = self.settings
        self.dealt += 1
        if self.dealt == settings.hand_size * settings.players:
            self.phase, self.mover = PLAY, self.round % settings.players

    def make(self, action: i64) -> None:
        """A seat's move, short of clearing away a finished trick. `settle` does that."""
        settings = self.settings
        if self.phase == PLAY:
            self.play(action)
            return
        seat, trick = self.mover, self.tricks_done
        if self.phase == LEAD:
            self.mover = action - settings.lead
        elif self.phase == TOP:
            card = action - settings.top
            self.piles.add(seat, trick, card, settings.deck.vp[card], False)
        elif action == settings.keep:
            pass
        elif self.phase == DOUBLE:
            self.piles.double(seat, trick, action - settings.double, settings.princess_factor)
        elif self.phase == SWAP:
            self.piles.swap(seat, trick, action - settings.swap)
        else:
            self.piles.cover(seat, trick, action - settings.cover)
        self.phase = PLAY

    def play(self, card: i64) -> None:
        seat = self.mover
        self.missing[seat] |= self.trick.shown_missing(card)
        self.trick.add(seat, card)
        self.played |= only(card)
        self.plays = append(self.plays, card * 8 + seat)
        if self.trick.count < self.settings.players:
            self.mover = self.next_seat(seat)
        else:
            self.mover = self.trick.winner()
            self.take_trick()
            self.phase = self.question()

    def take_trick(self) -> None:
        deck = self.settings.deck
        card, plague = self.trick.winning_card(), self.trick.worst_plague
        if plague == NONE or deck.suit[card] == CLERIC:
            self.piles.add(self.mover, self.tricks_done, card, deck.vp[card], False)
            if deck.power[card] == PRINCESS and not self.settings.narrow_princess:
                self.piles.guard(self.tricks_done)
        else:
            factor = self.settings.alchemist_factor if deck.power[card] == ALCHEMIST else i64(1)
            self.piles.add(self.mover, self.tricks_done, plague, deck.vp[plague] * factor, True)

    def question(self) -> i64:
        """What the winning card's power asks of its player; PLAY if nothing."""
        deck = self.settings.deck
        card, seat = self.trick.winning_card(), self.mover
        power = deck.power[card]
        clean = not has(self.piles.plagued, self.tricks_done)
        if deck.suit[card] == CLERIC and self.piles.may_cover(seat):
            return COVER
        if power == ALCHEMIST and clean:
            return TOP
        if power == PRINCESS and clean and self.may_double(seat):
            return DOUBLE
        if power == MERCENARY and self.piles.may_swap(seat):
            return SWAP
        if power == BEAST and not self.is_last_trick():
            return LEAD
        return PLAY

    def is_last_trick(self) -> bool:
        return self.tricks_done + 1 == self.settings.hand_size

    def trick_is_finished(self) -> bool:
        return self.phase == PLAY and self.trick.count == self.settings.players

    def settle(self) -> None:
        if self.trick_is_finished():
            last = self.is_last_trick()
            self.trick.clear()
            self.tricks_done += 1
            if last:
                self.score_round()

    def round_winners(self) -> i64:
        most = self.piles.total(0)
        winners: i64 = 1
        for seat in range(1, self.settings.players):
            vp = self.piles.total(seat)
            if vp > most:
                most, winners = vp, 0
            if vp == most:
                winners |= only(seat)
        return winners

    def score_round(self) -> None:
        settings = self.settings
        winners = self.round_winners()
        for seat in range(settings.players):
            self.total_vp[seat] += self.piles.total(seat)
            if has(winners, seat):
                self.rounds_won[seat] += 1
        if settings.rounds_to_win in self.rounds_won:
            self.phase, self.mover = OVER, NOBODY
            return
        self.phase, self.mover = DEAL, CHANCE
        self.round += 1
        self.dealt = self.tricks_done = self.played = 0
        self.plays = vec[i64](capacity=settings.hand_size * settings.players)
        self.missing = filled(settings.players, 0)
        self.piles = no_piles(settings.players, settings.hand_size)

    def game_winners(self) -> i64:
        """Of the seats with enough rounds, those with the most VP over the game."""
        winners: i64 = 0
        most: i64 = 0
        for seat in range(self.settings.players):
            if self.rounds_won[seat] == self.settings.rounds_to_win:
                if not winners or self.total_vp[seat] > most:
                    most, winners = self.total_vp[seat], 0
                if self.total_vp[seat] == most:
                    winners |= only(seat)
        return winners


def new_table(settings: Settings) -> Table:
    players = settings.players
    piles = no_piles(players, settings.hand_size)
    return Table(settings, piles, filled(players, 0), filled(players, 0), filled(players, 0))
