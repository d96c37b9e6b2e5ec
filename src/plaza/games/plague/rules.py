# compiled
"""The state of a game of Plague: the public table, and the hands."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import has, only, random_member
from plaza.core.parts import filled
from plaza.core.seats import EVERYONE
from plaza.core.state import State
from plaza.games.plague.settings import Settings
from plaza.games.plague.table import COVER, DEAL, DOUBLE, LEAD, PLAY, SWAP, TOP, Table, new_table

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class PlagueState(State):
    def __init__(self, game: "Game", table: Table, hands: vec[i64]) -> None:
        super().__init__(game, table.mover)
        self.table = table
        self.hands = hands

    def undealt(self) -> i64:
        cards = self.table.settings.deck.in_play & ~self.table.played
        for hand in self.hands:
            cards &= ~hand
        return cards

    def playable(self) -> i64:
        return self.table.trick.playable(self.hands[self.mover], self.table.plague_seen())

    def list_actions(self, buffer: Actions) -> None:
        table = self.table
        settings = table.settings
        if table.phase == PLAY:
            buffer.add_each(0, self.playable())
        elif table.phase == DEAL:
            buffer.add_each(settings.deal, self.undealt())
        elif table.phase == TOP:
            buffer.add_each(settings.top, table.choices())
        elif table.phase == LEAD:
            buffer.add_each(settings.lead, table.choices())
        else:
            if table.phase == DOUBLE:
                buffer.add_each(settings.double, table.choices())
            elif table.phase == SWAP:
                buffer.add_each(settings.swap, table.choices())
            elif table.phase == COVER:
                buffer.add_each(settings.cover, table.choices())
            buffer.add(settings.keep)

    def advance(self, action: i64) -> None:
        table = self.table
        if table.phase == DEAL:
            self.hands[table.dealing_to()] |= only(action - table.settings.deal)
            table.deal()
        else:
            if table.phase == PLAY:
                self.hands[self.mover] &= ~only(action)
            table.make(action)
            table.settle()
        self.mover = table.mover

    def witnesses(self, action: i64) -> i64:
        return only(self.table.dealing_to()) if self.table.phase == DEAL else i64(EVERYONE)

    def chance_key(self) -> i64:
        return self.table.round * 64 + self.table.dealt

    def fork(self) -> State:
        return PlagueState(self.game, self.table.copy(), self.hands[:])

    def tallies(self) -> list[dict[str, int]]:
        return tallies_of(self.table)

    def winning_seats(self) -> i64:
        return self.table.game_winners()

    def round_number(self) -> i64:
        return self.table.round

    def turn_number(self) -> i64:
        return self.table.round * self.table.settings.hand_size + self.table.tricks_done

    def score(self, seat: i64) -> i64:
        return self.table.rounds_won[seat]

    def legal_actions(self) -> list[int]:
        settings = self.table.settings
        if self.table.phase == PLAY:
            return settings.listed(0, self.playable())
        if self.table.phase == DEAL:
            return settings.listed(settings.deal, self.undealt())
        return super().legal_actions()

    def allows(self, action: i64) -> bool:
        settings = self.table.settings
        if self.table.phase == PLAY:
            return action < settings.deck.count and has(self.playable(), action)
        if self.table.phase == DEAL:
            return 0 <= action - settings.deal < settings.deck.count and has(self.undealt(), action - settings.deal)
        return self.actions().holds(action)

    def random_action(self, rng: Random, buffer: Actions) -> i64:
        if self.table.phase == PLAY:
            return random_member(self.playable(), rng)
        return super().random_action(rng, buffer)

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        return self.table.settings.deal + random_member(self.undealt(), rng)


def first_state(game: "Game", settings: Settings) -> PlagueState:
    return PlagueState(game, new_table(settings), filled(settings.players, 0))


def tallies_of(table: Table) -> list[dict[str, int]]:
    return [
        {"rounds": table.rounds_won[seat], "vp": table.piles.total(seat), "total_vp": table.total_vp[seat]}
        for seat in range(table.settings.players)
    ]
