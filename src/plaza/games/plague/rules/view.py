# compiled
"""What one seat knows in Plague, and the deals that agree with it."""

from typing import final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.bits import size
from plaza.core.counts import one_at, total
from plaza.core.seats import SPECTATOR
from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.unseen import share_out


@final
class PlagueView(View):
    def __init__(self, state: PlagueState, viewer: i64, lasting: bool = True) -> None:
        super().__init__(state, viewer, lasting)
        self.table = state.table.copy() if lasting else state.table
        self.hand: i64 = 0 if viewer == SPECTATOR else state.hands[viewer]

    def unseen(self) -> i64:
        return self.table.settings.deck.in_play & ~(self.table.played | self.hand)

    def imagine(self, rng: Random) -> State:
        table = self.table
        players = table.settings.players
        room: i64 = 0
        for seat in range(players):
            if seat != self.viewer:
                room += table.hand_size(seat) * one_at(seat)
        room += (size(self.unseen()) - total(room)) * one_at(players)
        hands = share_out(table.settings.deck, self.unseen(), room, table.missing, rng)
        if self.viewer != SPECTATOR:
            hands[self.viewer] = self.hand
        return PlagueState(self.game, table.copy(), hands)
