"""Puts Plague's parts together."""

import functools
from collections.abc import Mapping
from typing import ClassVar

from plaza.core.bits import size
from plaza.core.edition import Edition
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.network import Network
from plaza.core.notation import Notation
from plaza.core.options import Choice, Count, Modules, Value
from plaza.games.plague.bot.beginner import PlagueBeginner
from plaza.games.plague.bot.expert import PlagueExpert
from plaza.games.plague.bot.policy import PlagueHeuristic
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.components.cards import MODULES, cards_of, deck_of
from plaza.games.plague.rules.moves import MOST_PLAYERS, PlagueVerbs
from plaza.games.plague.rules.setup import Settings
from plaza.games.plague.rules.state import PlagueState, first_state
from plaza.games.plague.rules.view import PlagueView
from plaza.games.plague.text.prompts import PlagueWords

EXPANSION = Modules(
    name="expansion", default="all", label="Beasts of Tasnia", help="The expansion's cards to add.", choices=MODULES
)
ROUNDS_TO_WIN = Count(
    name="rounds_to_win", default=3, label="Rounds to win", help="Round wins that end the game.", most_at_table=50
)
PRINCESSES = Choice(
    name="princess",
    default="book",
    label="The Princess",
    help="By the book she guards her own trick too, and may double a pile again.",
    choices={"book": "By the book", "narrow": "Doubles a pile once, and guards only that"},
    house_rule=True,
)
FORTRESS = Choice(
    name="fortress",
    default="free",
    label="The Fortress",
    help="The rulebook lets it be played at any point. That may or may not excuse it from following suit.",
    choices={"free": "Is always playable", "follows": "Must follow suit"},
    house_rule=True,
)
MOST_MULTIPLE = 10**9  # of a pile's VP; keeps the engine's sums far inside 64 bits


class Plague(Game):
    name = "plague"
    title = "Plague"
    tagline = "Take tricks with your lowest cards, and leave the plague with your rivals."
    genre = "Trick-taking"
    turn_seconds = 18
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 4
    offered_options = (EXPANSION, ROUNDS_TO_WIN, PRINCESSES, FORTRESS)
    rules_version = 2
    earlier_rules: ClassVar[Mapping[int, Mapping[str, Value]]] = {1: {"princess": "narrow", "fortress": "free"}}
    short_options: ClassVar[Mapping[str, Value]] = {"rounds_to_win": 2}
    iterations: ClassVar[Mapping[str, int]] = {"medium": 200, "hard": 5000}
    heuristic: PlagueHeuristic

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        super().__init__(players, options, edition)
        self.cards = cards_of(edition, players)
        deck = deck_of(self.cards, EXPANSION.chosen(str(options["expansion"])), options["fortress"] == "follows")
        hand_size = edition.constant("hand_size")
        if size(deck.in_play) < players * hand_size:
            raise OptionError(
                f"{players} players need {players * hand_size} cards, but this deck has {size(deck.in_play)}. "
                "Add expansion modules, or seat fewer players."
            )
        verbs = PlagueVerbs([card.id for card in self.cards], hand_size)
        self.settings = Settings(deck, verbs, players, self.numbers(), options["princess"] == "narrow")
        if (multiple := self.settings.greatest_multiple()) > MOST_MULTIPLE:
            raise OptionError(
                f"This edition’s Princesses could multiply one pile by {multiple:,}, and the limit is "
                f"{MOST_MULTIPLE:,}. Lower princess_factor, or play with princess=narrow."
            )
        self.notation = Notation(*verbs.grammar.notation())
        self.words = PlagueWords(self.cards, self.settings, edition.constants())
        self.heuristic = PlagueHeuristic(self.settings, self.fitted("weights", Weights))
        self.beginner = PlagueBeginner(self.heuristic)

    @functools.cached_property
    def expert(self) -> PlagueExpert:
        return PlagueExpert(self.heuristic, self.fitted("policy", Network), self.fitted("value", Network))

    def new_state(self) -> PlagueState:
        return first_state(self, self.settings)

    def view_of(self, state: PlagueState, viewer: int) -> PlagueView:
        return PlagueView(state, viewer)


GAME = Plague
