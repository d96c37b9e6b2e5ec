"""Puts Plethora's parts together."""

import functools
from collections.abc import Mapping
from typing import ClassVar

from plaza.core.edition import Edition
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.network import Network
from plaza.core.notation import Notation
from plaza.core.options import Count, Value
from plaza.games.plethora.bot.beginner import PlethoraBeginner, beginners_weights
from plaza.games.plethora.bot.expert import PlethoraExpert
from plaza.games.plethora.bot.policy import PlethoraHeuristic
from plaza.games.plethora.bot.weights import Weights
from plaza.games.plethora.components.box import Box, bundle_of
from plaza.games.plethora.components.checks import cards_needed
from plaza.games.plethora.components.hexes import distances_from
from plaza.games.plethora.rules.cards import NONE, Commissions, Nobility
from plaza.games.plethora.rules.city import Frame
from plaza.games.plethora.rules.moves import FACE_NAMES, PlethoraVerbs
from plaza.games.plethora.rules.setup import MOST_PLAYERS, Settings
from plaza.games.plethora.rules.state import PlethoraState
from plaza.games.plethora.rules.table import new_table
from plaza.games.plethora.rules.view import PlethoraView
from plaza.games.plethora.text.prompts import PlethoraWords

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
    genre = "Dice and delivery"
    turn_seconds = 20
    has_rounds = False
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 3
    offered_options = (TURN_LIMIT,)
    short_options: ClassVar[Mapping[str, Value]] = {"turn_limit": 28}
    iterations: ClassVar[Mapping[str, int]] = {"medium": 100, "hard": 300}
    review_rollouts = 360
    expert_cost = 15
    heuristic: PlethoraHeuristic

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        super().__init__(players, options, edition)
        self.box = box = Box(edition, players)
        if len(box.commissions) < (needed := cards_needed(edition, players)):
            raise OptionError(
                f"{players} players need {needed} commission cards, but this edition has {len(box.commissions)}. "
                "Add cards, or seat fewer players."
            )
        self.settings = _settings(box, players, self.numbers())
        self.notation = _notation(box, self.settings.verbs)
        self.words = PlethoraWords(box)
        self.heuristic = PlethoraHeuristic(self.settings, self.fitted("weights", Weights))
        naive = PlethoraHeuristic(self.settings, self.fitted("weights", beginners_weights))
        self.beginner = PlethoraBeginner(naive)

    @functools.cached_property
    def expert(self) -> PlethoraExpert:
        return PlethoraExpert(self.heuristic, self.fitted("value", Network))

    @functools.cached_property
    def judge(self) -> PlethoraHeuristic:
        return self.heuristic

    def new_state(self) -> PlethoraState:
        return PlethoraState(self, new_table(self.settings), NONE)

    def view_of(self, state: PlethoraState, viewer: int) -> PlethoraView:
        return PlethoraView(state, viewer)


def _notation(box: Box, verbs: PlethoraVerbs) -> Notation:
    notation = Notation(*verbs.grammar.notation())
    # Everyone sees the back of a hidden top card, so the first card with that back stands for it.
    backs = [card.limits for card in box.commissions]
    for card, back in enumerate(backs):
        notation.veils[verbs.top.of(card)] = verbs.top.of(backs.index(back))
    return notation


def _settings(box: Box, players: int, numbers: dict[str, int]) -> Settings:
    routes = [distances_from(spot, box.spots) for spot in box.spots]
    cards, titles = box.commissions, box.nobility
    return Settings(
        players,
        PlethoraVerbs(
            [place.id for place in box.places],
            [card.id for card in cards],
            [card.id for card in titles],
            len(box.keep_prices),
            numbers["bags"],
            max(count for card in cards for count in card.needs.values()),
        ),
        Frame([[route[spot] for spot in box.spots] for route in routes], numbers["stride_length"]),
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
        numbers,
    )


GAME = Plethora
