"""Puts Plethora's parts together."""

import json
from collections.abc import Mapping
from typing import ClassVar

from plaza.core.edition import Edition
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.options import Count, Value
from plaza.games.plethora.cards import NONE, Commissions, Nobility
from plaza.games.plethora.checks import cards_needed
from plaza.games.plethora.city import Frame
from plaza.games.plethora.components import Box, bundle_of
from plaza.games.plethora.heuristic import PlethoraHeuristic
from plaza.games.plethora.hexes import distances_from
from plaza.games.plethora.moves import notation_of
from plaza.games.plethora.rules import PlethoraState
from plaza.games.plethora.schema import FACE_NAMES
from plaza.games.plethora.settings import MOST_PLAYERS, Settings, Verbs
from plaza.games.plethora.table import new_table
from plaza.games.plethora.view import PlethoraView
from plaza.games.plethora.words import PlethoraWords

TURN_LIMIT = Count(
    name="turn_limit",
    default=600,
    label="Turn limit",
    help="After this many turns in all, the game is scored as it stands.",
    advanced=True,
    most_at_table=2000,
)


class Plethora(Game):
    name = "plethora"
    title = "Plethora"
    tagline = "Roll through a walled city, fetch gemstones for its nobles, and buy your way into their ranks."
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 3
    offered_options = (TURN_LIMIT,)
    short_options: ClassVar[Mapping[str, Value]] = {"turn_limit": 28}
    iterations: ClassVar[Mapping[str, int]] = {"medium": 480, "hard": 5000}
    expert_cost = 2

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        super().__init__(players, options, edition)
        self.box = box = Box(edition, players)
        if len(box.commissions) < (needed := cards_needed(edition, players)):
            raise OptionError(
                f"{players} players need {needed} commission cards, but this edition has {len(box.commissions)}. "
                "Add cards, or seat fewer players."
            )
        self.notation, verbs = notation_of(box)
        self.settings = _settings(box, verbs, players, int(options["turn_limit"]))
        self.words = PlethoraWords(box)
        weights = json.loads((self.folder() / "weights.json").read_text("utf-8"))
        self.heuristic = PlethoraHeuristic(self.settings, weights["planner"], weights["outlook"])
        self.expert = PlethoraHeuristic(self.settings, weights["planner"], weights["outlook"], expert=True)

    def new_state(self) -> PlethoraState:
        return PlethoraState(self, new_table(self.settings), NONE)

    def view_of(self, state: PlethoraState, viewer: int) -> PlethoraView:
        return PlethoraView(state, viewer)


def _settings(box: Box, verbs: Verbs, players: int, turn_limit: int) -> Settings:
    routes = [distances_from(spot, box.spots) for spot in box.spots]
    cards, titles = box.commissions, box.nobility
    return Settings(
        players,
        turn_limit,
        verbs,
        Frame([[route[spot] for spot in box.spots] for route in routes], box.constants["stride_length"]),
        Commissions(
            [box.places.index(card.tile) for card in cards],
            [bundle_of(card.needs) for card in cards],
            [card.gold for card in cards],
            [card.silver for card in cards],
            [bundle_of(card.limits) for card in cards],
        ),
        Nobility(
            [card.value for card in titles],
            [card.bonus for card in titles],
            [bundle_of(card.lot) for card in titles],
            [card.times for card in titles],
        ),
        [[FACE_NAMES.index(face) for face in die] for die in box.dice],
        box.gem_prices[::-1],
        box.keep_prices,
        box.constants,
    )


GAME = Plethora
