"""Puts Plato 3000's parts together."""

import functools
from collections.abc import Mapping
from typing import ClassVar

from plaza.core.edition import Edition
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.network import Network
from plaza.core.options import Choice, Count, Value
from plaza.games.plato3000.bot.beginner import PlatoBeginner, beginners_weights
from plaza.games.plato3000.bot.expert import PlatoExpert
from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.bot.weights import Weights
from plaza.games.plato3000.components.cards import cards_of, deck_of, opening_sets
from plaza.games.plato3000.rules.deck import Openings
from plaza.games.plato3000.rules.moves import MOST_PLAYERS, PlatoVerbs
from plaza.games.plato3000.rules.setup import Settings
from plaza.games.plato3000.rules.standings import no_standings
from plaza.games.plato3000.rules.state import PlatoState, new_round
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.notation import PlatoNotation
from plaza.games.plato3000.text.prompts import PlatoWords

OPTIONS = (
    Count(name="decks", default=1, label="Decks", help="1, or 2 for the tournament rule.", most=2, most_at_table=2),
    Count(name="target", default=100, label="Target", help="A player's total that ends the game.", most_at_table=1000),
    Choice(
        name="merchant_farmer",
        default="printed",
        label="Merchants with Farmers",
        help="As printed, Merchants without Fishermen take the Farmers' power away.",
        choices={"printed": "As printed", "combined": "Both powers work"},
        house_rule=True,
    ),
    Choice(
        name="fishermen",
        default="book",
        label="Researching with several powers",
        help="By the book, Fishermen with Farmers or Merchants always view three, and a shed comes last.",
        choices={"book": "By the book", "free": "View two or three, and shed at any point"},
        house_rule=True,
    ),
    Choice(
        name="ties",
        default="book",
        label="Ties",
        help="By the book, a tie for last lets the same team start again, and a win needs someone at the target.",
        choices={"book": "By the book", "standings": "A last team starts, and the first sole leader wins"},
        house_rule=True,
    ),
    Choice(
        name="partners",
        default="on",
        label="Four players",
        help="By the book, four play in two teams. With fewer players this changes nothing.",
        choices={"on": "Two teams of two", "off": "Each for themselves"},
        house_rule=True,
    ),
    Count(
        name="turn_limit",
        default=200,
        label="Turn limit",
        help="A round that reaches this many turns is scored as it stands.",
        most_at_table=500,
        advanced=True,
    ),
    Count(
        name="round_limit",
        default=50,
        label="Round limit",
        help="After this many rounds the leading team wins.",
        most_at_table=100,
        advanced=True,
    ),
)


class Plato3000(Game):
    name = "plato3000"
    title = "Plato 3000"
    tagline = "Dig through the ruins, gather your Jobs, and build the best Society."
    genre = "Rummy"
    turn_seconds = 16
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 2
    offered_options = OPTIONS
    rules_version = 2
    earlier_rules: ClassVar[Mapping[int, Mapping[str, Value]]] = {
        1: {"fishermen": "free", "ties": "standings", "partners": "on"}
    }
    short_options: ClassVar[Mapping[str, Value]] = {"target": 25, "round_limit": 2}
    iterations: ClassVar[Mapping[str, int]] = {"medium": 400, "hard": 4000}
    review_rollouts = 200
    expert_cost = 5
    heuristic: PlatoHeuristic

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        super().__init__(players, options, edition)
        self.cards = cards_of(edition, int(options["decks"]))
        deck = deck_of(self.cards)
        numbers, sets = self.numbers(), opening_sets(self.cards, edition)
        ids, views = [card.id for card in self.cards], (numbers["research_view"], numbers["fisherman_view"])
        verbs = PlatoVerbs(ids, sets, *views, deck.box.size)
        self.settings = Settings(deck, Openings(deck, sets), verbs, players, numbers, dict(options))
        if deck.box.size <= (dealt := players * self.settings.hand_size):
            raise OptionError(
                f"{players} players need {dealt} cards and one to draw, but there are {deck.box.size}. "
                "Add cards, or seat fewer players."
            )
        self.notation = notation = PlatoNotation(self.cards, self.settings)
        self.words = PlatoWords(notation, self.settings, edition.constants())
        self.heuristic = PlatoHeuristic(self.settings, self.fitted("weights", Weights))
        self.beginner = PlatoBeginner(self.settings, self.fitted("weights", beginners_weights))

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return ((0, 1), (2, 3)) if self.settings.partners else super().teams

    @functools.cached_property
    def expert(self) -> PlatoExpert:
        policy, value, tells = (self.fitted(name, Network) for name in ("policy", "value", "tells"))
        return PlatoExpert(self.heuristic, policy, value, tells)

    @functools.cached_property
    def judge(self) -> PlatoExpert:
        expert = self.expert
        return PlatoExpert(
            self.heuristic, expert.policy_network, expert.value_network, expert.tells_network, turns_ahead=2
        )

    def new_state(self) -> PlatoState:
        return new_round(self, no_standings(self.settings))

    def view_of(self, state: PlatoState, viewer: int) -> PlatoView:
        return PlatoView(state, viewer)


GAME = Plato3000
