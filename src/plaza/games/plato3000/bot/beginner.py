# compiled
"""A newcomer to Plato 3000, who collects sets and lays whatever it can, as soon as it can.

It picks among the moves that the rules of thumb offer, so it dithers no more than they do.
"""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.state import State
from plaza.games.plato3000.bot.move_ratings import Offers
from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.bot.weights import Weights
from plaza.games.plato3000.rules.setup import Settings
from plaza.games.plato3000.rules.state import PlatoState
from plaza.games.plato3000.rules.table import EXPAND, SIFT

BLIND_SPOTS: Final = {
    # It forgets what has been discarded, and what its rivals collect.
    "buried": 1.0,
    "feeding": 0.0,
    "opening_up": 0.0,
    # It overlooks the Jobs' powers.
    "research_power": 0.0,
    "research_per_power": 0.0,
    "historians": 0.0,
    "priests": 0.0,
    "philosophers": 0.0,
    "soldier": 0.0,
    # It saves no Theory for later, spends MetaPhysics on the first cards that it likes, and has no plan to go out.
    "physics": 0.0,
    "metaphysics": 0.0,
    "metaphysics_early": 0.0,
    "metaphysics_per_card": 0.0,
    "utopia_hope": 0.0,
    "haul_bar": 0.0,
    "going_out": 0.0,
}
WHIM: Final = 1.0  # average Job cards' points: cards whose worth is this close look alike


def beginners_weights(fitted: dict[str, float]) -> Weights:
    return Weights(fitted | BLIND_SPOTS)


@final
class PlatoBeginner(Heuristic):
    def __init__(self, settings: Settings, weights: Weights) -> None:
        self.thumb = PlatoHeuristic(settings, weights)

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game, thumb = cast(PlatoState, state), self.thumb
        action, phase = thumb.choose(state, rng, buffer), game.table.phase
        no_play = phase == EXPAND and (thumb.verbs.discard.owns(action) or action == thumb.verbs.trade.action)
        return self.card_to_lose(game, rng) if no_play or phase == SIFT else action

    def card_to_lose(self, game: PlatoState, rng: Random) -> i64:
        """A toss, a shed or a discard. It never thinks of trading."""
        offers, chosen = Offers([]), Offers(None)
        self.thumb.offer_moves(game, self.thumb.appraisal(game), offers)
        for rating, action in offers.listed or []:
            chosen.add(action, rating + WHIM * rng.random())
        return chosen.best
