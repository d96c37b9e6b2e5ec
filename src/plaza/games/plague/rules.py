# compiled
"""The state of a game of Plague: the public table, and the hands."""

from typing import TYPE_CHECKING, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import MOST_MEMBERS, has, only, random_member, size
from plaza.core.parts import filled
from plaza.core.seats import EVERYONE
from plaza.core.state import State
from plaza.games.plague.settings import Settings
from plaza.games.plague.table import DEAL, PLAY, Table, new_table

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class PlagueState(State):
    def __init__(self, game: "Game", table: Table, hands: vec[i64]) -> None:
        super().__init__(game, table.mover)
        self.table = table
        self.hands = hands
        # The legal moves are `verb` plus each of `choices`, and sometimes `keep`. `offer` finds them once a move.
        self.verb: i64 = 0
        self.choices: i64 = 0
        self.deals: list[int] = []  # the same, listed, during a deal: so long a list is quicker to copy than to make
        self.offer()

    def undealt(self) -> i64:
        cards = self.table.settings.deck.in_play & ~self.table.played
        for hand in self.hands:
            cards &= ~hand
        return cards

    def offer(self) -> None:
        table = self.table
        settings = table.settings
        self.mover = table.mover
        if table.phase == PLAY:
            self.verb, self.choices = 0, table.trick.playable(self.hands[self.mover], table.plague_seen())
        elif table.phase == DEAL:
            self.verb, self.choices = settings.deal, self.undealt()
            self.deals = settings.listed(self.verb, self.choices) if table.dealt else settings.deals.copy()
        else:
            self.verb, self.choices = table.verb(), table.choices()

    def list_actions(self, buffer: Actions) -> None:
        buffer.add_each(self.verb, self.choices)
        if self.table.may_keep():
            buffer.add(self.table.settings.keep)

    def legal_actions(self) -> list[int]:
        if self.table.phase == DEAL:
            return self.deals.copy()
        actions = self.table.settings.listed(self.verb, self.choices)
        if self.table.may_keep():
            actions.append(self.table.settings.keep)
        return actions

    def allows(self, action: i64) -> bool:
        if 0 <= action - self.verb < MOST_MEMBERS and has(self.choices, action - self.verb):
            return True
        return action == self.table.settings.keep and self.table.may_keep()

    def apply(self, action: object) -> None:
        super().apply(action)  # CPython's quick call needs the method on the object's own class

    def advance(self, action: i64) -> None:
        table = self.table
        if table.phase == DEAL:
            self.deal(only(action - self.verb))
            return
        if table.phase == PLAY:
            self.hands[self.mover] &= ~only(action)
        table.make(action)
        table.settle()
        self.offer()

    def deal(self, card: i64) -> None:
        table = self.table
        self.hands[table.dealing_to()] |= card
        self.deals.pop(size(self.choices & (card - 1)))
        self.choices &= ~card
        table.deal()
        if table.phase != DEAL:
            self.deals.clear()
            self.offer()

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

    def random_action(self, rng: Random, buffer: Actions) -> i64:
        if self.table.phase == PLAY:
            return random_member(self.choices, rng)
        return super().random_action(rng, buffer)

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        return self.deals[rng.randrange(len(self.deals))]


def first_state(game: "Game", settings: Settings) -> PlagueState:
    return PlagueState(game, new_table(settings), filled(settings.players, 0))


def tallies_of(table: Table) -> list[dict[str, int]]:
    return [
        {"rounds": table.rounds_won[seat], "vp": table.piles.total(seat), "total_vp": table.total_vp[seat]}
        for seat in range(table.settings.players)
    ]
