# compiled
"""A newcomer to Plethora, who runs one errand at a time and takes the commission that shows the most gold."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.state import State
from plaza.games.plethora.bot.shopping import cost_of
from plaza.games.plethora.bot.weights import SPACE, Weights
from plaza.games.plethora.rules.state import PlethoraState

BLIND_SPOTS: Final = {
    "next_errand": 0,
    "ask_commissions": -12 * SPACE,  # it finishes one commission before it seeks another
    # It buys the grandest nobility card that it can afford, and not the best bargain.
    "title_price": 0,
    "title_price_time": 0,
    # It asks what a commission pays, but not where it leads.
    "card_sites": 0,
    "card_new_sites": 0,
    "card_first_walk": 0,
    "card_last_walk": 0,
    # It gives no thought to where a noble or the silver will go.
    "noble_walk": 0,
    "onward_walk": 0,
    "rival_walk": 0,
}


def beginners_weights(fitted: dict[str, int]) -> Weights:
    return Weights(fitted | BLIND_SPOTS)


@final
class PlethoraBeginner(Heuristic):
    def __init__(self, thumb: Heuristic) -> None:
        self.thumb = thumb

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        """It overlooks that two spare dice are worth a silver, unless it is short."""
        table = cast(PlethoraState, state).table
        verbs, action = table.settings.verbs, self.thumb.choose(state, rng, buffer)
        has_enough = table.mat().silver > cost_of(table, table.mat().lacking())
        return verbs.end.action if verbs.forfeit.owns(action) and has_enough else action
