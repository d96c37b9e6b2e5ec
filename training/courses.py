"""All that self-play needs to know of each game."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

import plaza
from plaza.core.expert import Expert, shares_of, untrained
from plaza.core.heuristic import Heuristic
from plaza.core.network import Network
from plaza.games.plague.bot import inputs as plague_inputs
from plaza.games.plague.bot import prospects as plague_prospects
from plaza.games.plague.bot.expert import PlagueExpert
from plaza.games.plague.bot.policy import PlagueHeuristic
from plaza.games.plague.bot.weights import Weights as PlagueWeights
from plaza.games.plato3000.bot import inputs as plato_inputs
from plaza.games.plato3000.bot import prospects as plato_prospects
from plaza.games.plato3000.bot.expert import SPREAD, PlatoExpert
from plaza.games.plato3000.bot.policy import PlatoHeuristic
from plaza.games.plato3000.bot.weights import Weights as PlatoWeights
from plaza.games.plethora.bot import prospects as plethora_prospects
from plaza.games.plethora.bot.expert import PlethoraExpert
from plaza.games.plethora.bot.policy import PlethoraHeuristic
from plaza.games.plethora.bot.weights import Weights as PlethoraWeights
from plaza.games.plethora.rules.table import DRAW


class Shape(NamedTuple):
    levels: int
    cues: int  # at most
    units: int
    gain: float  # what a unit adds to a rating: about a tenth of the ratings' range


class Course(ABC):
    """Its tables play a single round, whose win the seats share."""

    name: ClassVar[str]
    shapes: ClassVar[Mapping[str, Shape]]  # of its networks
    rounds: ClassVar[int]  # in a generation
    generations: ClassVar[int] = 60
    apprenticeship: ClassVar[int] = 1  # the first generations, in which the rules of thumb play for the learner
    branching: ClassVar[float] = 0.0  # the share of the learner's choices whose moves are played out
    styled: ClassVar[float] = 0.25  # the share of seats that play by other rules than a network's
    wandering: ClassVar[float] = 0.04  # how often a seat tries another move, to meet what a search will meet

    @abstractmethod
    def tables(self, dice: random.Random) -> list[Any]:
        """One network serves them all, and the usual table counts most. Changed cards teach it to read their values."""

    @abstractmethod
    def expert(self, game: Any, networks: Mapping[str, Network]) -> Expert: ...

    @abstractmethod
    def styled_by(self, game: Any, weights: dict[str, Any]) -> Heuristic:
        """The rules of thumb with other weights."""

    @abstractmethod
    def shares(self, end: Any) -> list[float]:
        """Of a finished round. A narrow win counts for less than a wide one, which takes out much of the luck."""

    def horizon(self, game: plaza.Game) -> int:
        """For the rollouts that a policy learns from."""
        return game.players + 1

    def is_judged(self, state: Any, turn_before: int) -> bool:
        """Whether the value network is ever asked about such a state, which a seat's move has just led to."""
        return bool(state.turn_number() > turn_before)


class PlagueCourse(Course):
    name = "plague"
    shapes: ClassVar[Mapping[str, Shape]] = {
        "policy": Shape(plague_inputs.CARD_ROWS, 46, 64, 0.02),
        "value": Shape(plague_prospects.SEAT_ROWS, 54, 64, 0.25),
    }
    rounds = 16_000
    branching = 0.5

    def tables(self, dice: random.Random) -> list[Any]:
        def table(players: int, **settings: Any) -> plaza.Game:
            return plaza.load(self.name, players, rounds_to_win=1, **settings)

        usual = table(4)
        cards = [
            {**card, "vp": dice.randrange(1, 12)} if (card["vp"] or 0) > 0 and dice.random() < 0.5 else dict(card)
            for card in usual.edition["cards"]
        ]
        others = [table(3, expansion="none"), table(4, edition={"cards": cards})]
        house_rules = [table(4, princess="narrow"), table(4, fortress="follows")]
        return [*6 * [usual], *map(table, (2, 3, 5, 6)), *others, *house_rules]

    def expert(self, game: Any, networks: Mapping[str, Network]) -> Expert:
        return PlagueExpert(game.heuristic, networks["policy"], networks["value"])

    def styled_by(self, game: Any, weights: dict[str, Any]) -> Heuristic:
        return PlagueHeuristic(game.settings, PlagueWeights(weights))

    def shares(self, end: Any) -> list[float]:
        blur = end.table.settings.deck.top_vp / 7
        return shares_of([tally["total_vp"] / blur for tally in end.tallies()])

    def horizon(self, game: plaza.Game) -> int:
        return 2


class PlatoCourse(Course):
    name = "plato3000"
    shapes: ClassVar[Mapping[str, Shape]] = {
        "policy": Shape(plato_inputs.ROWS, 42, 64, 0.01),
        "value": Shape(plato_prospects.SEAT_ROWS, 35, 64, 0.06),
    }
    rounds = 10_000
    generations = 40
    branching = 0.4

    def tables(self, dice: random.Random) -> list[Any]:
        def table(players: int | None = None, **settings: Any) -> plaza.Game:
            return plaza.load(self.name, players or dice.choice((2, 3, 4)), round_limit=1, **settings)

        two, three, four = map(table, (2, 3, 4))
        extra = {card["title"]: dice.randrange(4) for card in two.edition["cards"] if card["kind"] == "job"}
        cards = [
            {**card, "points": card["points"] + extra[card["title"]]} if card["kind"] == "job" else dict(card)
            for card in two.edition["cards"]
        ]
        house_rules = [table(4, partners="off"), table(merchant_farmer="combined", fishermen="free")]
        return [*9 * [two], *3 * [three], *2 * [four], table(edition={"cards": cards}), table(decks=2), *house_rules]

    def expert(self, game: Any, networks: Mapping[str, Network]) -> Expert:
        return PlatoExpert(game.heuristic, networks["policy"], networks["value"], untrained())

    def styled_by(self, game: Any, weights: dict[str, Any]) -> Heuristic:
        return PlatoHeuristic(game.settings, PlatoWeights(weights))

    def shares(self, end: Any) -> list[float]:
        return shares_of([total / (SPREAD * end.game.heuristic.unit) for total in end.table.standings.totals])


class PlethoraCourse(Course):
    name = "plethora"
    shapes: ClassVar[Mapping[str, Shape]] = {"value": Shape(plethora_prospects.SEAT_ROWS, 54, 64, 0.25)}
    rounds = 1000
    apprenticeship = 14  # a weak value leads to long, aimless games, which teach little
    styled = 0.08  # they are so much weaker that more would teach the value their habits
    wandering = 0.02

    def tables(self, dice: random.Random) -> list[Any]:
        def table(players: int, **settings: Any) -> plaza.Game:
            return plaza.load(self.name, players, turn_limit=45 * players, **settings)

        two, three, four = map(table, (2, 3, 4))
        commissions = [
            {**card, "gold": max(1, card["gold"] + dice.randint(-1, 1)), "silver": dice.randrange(5)}
            for card in three.edition["commissions"]
        ]
        nobility = [
            {**card, "value": max(1, card["value"] + dice.randint(-2, 2))} for card in three.edition["nobility"]
        ]
        changed = table(dice.choice((2, 3, 4)), edition={"commissions": commissions, "nobility": nobility})
        return [*5 * [three], two, two, four, changed]

    def expert(self, game: Any, networks: Mapping[str, Network]) -> Expert:
        return PlethoraExpert(game.heuristic, networks["value"])

    def styled_by(self, game: Any, weights: dict[str, Any]) -> Heuristic:
        return PlethoraHeuristic(game.settings, PlethoraWeights({name: round(each) for name, each in weights.items()}))

    def shares(self, end: Any) -> list[float]:
        return shares_of([end.score(seat) / 2.5 for seat in range(end.game.players)])

    def is_judged(self, state: Any, turn_before: int) -> bool:
        return state.table.phase == DRAW or super().is_judged(state, turn_before)


COURSES: dict[str, Course] = {course.name: course for course in (PlagueCourse(), PlatoCourse(), PlethoraCourse())}
