"""Puts Plague's parts together."""

from collections.abc import Mapping
from typing import ClassVar

from plaza.core.bits import size
from plaza.core.edition import Edition
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.network import fitted_network
from plaza.core.options import Count, Modules, Value
from plaza.games.plague.components import MODULES, cards_of, deck_of
from plaza.games.plague.heuristic import PlagueHeuristic
from plaza.games.plague.moves import notation_of
from plaza.games.plague.rules import PlagueState, first_state
from plaza.games.plague.settings import MOST_PLAYERS, Settings
from plaza.games.plague.view import PlagueView
from plaza.games.plague.weights import fitted_weights
from plaza.games.plague.words import PlagueWords

EXPANSION = Modules(
    name="expansion", default="all", label="Beasts of Tasnia", help="The expansion's cards to add.", choices=MODULES
)
ROUNDS_TO_WIN = Count(
    name="rounds_to_win", default=3, label="Rounds to win", help="Round wins that end the game.", most_at_table=50
)


class Plague(Game):
    name = "plague"
    title = "Plague"
    tagline = "Take tricks with your lowest cards, and leave the plague with your rivals."
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 4
    offered_options = (EXPANSION, ROUNDS_TO_WIN)
    short_options: ClassVar[Mapping[str, Value]] = {"rounds_to_win": 2}
    iterations: ClassVar[Mapping[str, int]] = {"medium": 1000, "hard": 16000}

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition, rules_version: int) -> None:
        super().__init__(players, options, edition, rules_version)
        self.cards = cards_of(edition, players)
        deck = deck_of(self.cards, EXPANSION.chosen(str(options["expansion"])))
        hand_size = edition.constant("hand_size")
        if size(deck.in_play) < players * hand_size:
            raise OptionError(
                f"{players} players need {players * hand_size} cards, but this deck has {size(deck.in_play)}. "
                "Add expansion modules, or seat fewer players."
            )
        self.settings = Settings(
            deck,
            players,
            int(options["rounds_to_win"]),
            hand_size,
            edition.constant("princess_factor"),
            edition.constant("alchemist_plague_factor"),
        )
        self.notation = notation_of(self.cards, hand_size)
        self.words = PlagueWords(self.cards, self.settings)
        self.heuristic = PlagueHeuristic(self.settings, fitted_weights(), fitted_network("plaza.games.plague"))

    def new_state(self) -> PlagueState:
        return first_state(self, self.settings)

    def view_of(self, state: PlagueState, viewer: int) -> PlagueView:
        return PlagueView(state, viewer)


GAME = Plague
