# compiled
"""How `hard` searches in Plethora: it compares whole turns, and plays them out twice as far."""

from typing import Final, cast, final

from mypy_extensions import i64

from plaza.core.state import State
from plaza.games.plethora.bot.policy import PlethoraHeuristic
from plaza.games.plethora.rules.state import PlethoraState

TURNS_AHEAD: Final = 8


@final
class PlethoraExpert(PlethoraHeuristic):
    def __init__(self, basics: PlethoraHeuristic) -> None:
        super().__init__(basics.settings, basics.planner.weights, basics.outlook)
        self.horizon = basics.settings.players * TURNS_AHEAD

    def plans_turns(self) -> bool:
        return True

    def outcome(self, state: State, seat: i64) -> object:
        table = cast(PlethoraState, state).table
        mat = table.mats[seat]
        turn = table.phase, table.bought, table.dice.unused
        cards = mat.nobility, tuple(mat.rendezvous), tuple(mat.commissions), tuple(mat.lacks)
        return turn, cards, mat.place, mat.silver, mat.gold, tuple(table.lying)
