# compiled
"""What one seat knows in Plethora: all but the front of the top card."""

from typing import final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.state import State
from plaza.core.view import View
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.state import PlethoraState
from plaza.games.plethora.rules.table import OVER


@final
class PlethoraView(View):
    """It knows who bought which nobility card, as a player may remember. `as_dict` and the text do not tell."""

    def __init__(self, state: PlethoraState, viewer: i64, lasting: bool = True) -> None:
        super().__init__(state, viewer, lasting)
        self.table = state.table.copy() if lasting else state.table
        self.top = state.top if state.table.phase == OVER else NONE

    def imagine(self, rng: Random) -> State:
        pile, top = self.table.pile, self.top
        while top == NONE and pile.back != NONE:
            card = pile.random_card(rng)
            if self.table.settings.commissions.back[card] == pile.back:
                top = card
        return PlethoraState(self.game, self.table.copy(), top)
