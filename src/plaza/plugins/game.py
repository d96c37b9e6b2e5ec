"""The adapter: an author's `Rules` as a `Game` that answers all that Plaza's own games answer."""

import functools
import inspect
import operator
import random
import statistics
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any, ClassVar

from plaza.core.bits import only
from plaza.core.edition import Edition
from plaza.core.errors import quoted
from plaza.core.game import Game
from plaza.core.history import mover_in
from plaza.core.notation import Notation
from plaza.core.options import Value, is_whole
from plaza.core.seats import CHANCE, EVERYONE, NOBODY, SPECTATOR
from plaza.core.text import capital
from plaza.editions.reading import default_edition
from plaza.editions.schema import Schema
from plaza.plugins import finding, vetting
from plaza.plugins.engine import PluginHeuristic, PluginState, PluginView
from plaza.plugins.imagining import Imagination, imagined_by_author
from plaza.plugins.plain.words import PluginWords
from plaza.plugins.rules import Rules, defines
from plaza.plugins.vetting import RulesError

PLAIN = Path(__file__).parent / "plain"
# Each level's search: the moves that it plays out for one decision, and its fewest and most iterations.
BUDGETS = {"easy": (2_000, 8, 20), "medium": (20_000, 40, 400), "hard": (150_000, 200, 3_000)}
MOVES_TIMED = 2_000


def adapted(name: str, kind: Any) -> type["PluginGame"]:
    """The `Game` class for an author's class. It is set up once here, so that a game which loads can be played."""
    vetting.vet_class(name, kind)
    tagline, *paragraphs = [part for part in inspect.cleandoc(_docstring(kind)).split("\n\n") if part.strip()] or [""]
    counts = range(kind.player_counts[0], kind.player_counts[-1] + 1)
    schema = kind.schema or Schema(name, PLAIN / "edition", (), ())
    attributes = {
        "__module__": __name__,
        "kind": kind,
        "schema": schema,
        "name": name,
        "title": str(kind.title) or capital(name.replace("_", " ")),
        "tagline": " ".join(tagline.split()),
        "paragraphs": paragraphs,
        "player_counts": counts,
        "default_players": counts[0],
        "offered_options": tuple(kind.options),
    }
    made: type[PluginGame] = type(kind.__name__, (PluginGame,), attributes)
    made.set_up(None, {}, default_edition(schema)).new_state()
    return made


def _docstring(kind: type) -> str:
    """A dataclass without one is given its signature."""
    text = kind.__doc__ or ""
    return "" if text.startswith(f"{kind.__name__}(") else text


class PluginGame(Game):
    from_outside = True
    short_options: ClassVar[Mapping[str, Value]] = {}
    kind: ClassVar[type[Rules]]
    schema: ClassVar[Schema]
    paragraphs: ClassVar[list[str]]  # of the rules page

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        super().__init__(players, options, edition)
        self._wanted = inspect.signature(self.kind).parameters.keys()
        opening = self.opening()
        vetting.vet_opening(opening)
        names = [*opening.moves, *opening.chance_moves]
        usage = {verb: f"{verb} …" if rest else verb for verb, _, rest in (name.partition(" ") for name in names)}
        self.notation = Notation(opening.moves, opening.chance_moves, usage)
        self._seat_numbers = {move: number for number, move in enumerate(opening.moves)}
        self._chance_numbers = {move: number for number, move in enumerate(opening.chance_moves, self.action_count)}
        self.last_words: dict[int, dict[str, int]] = {}  # for each veil, the actions behind it
        for action, veil in enumerate(self.notation.veils):
            self.last_words.setdefault(veil, {})[names[action].rpartition(" ")[2]] = action
        self.most_moves = operator.index(opening.most_moves)
        self.pays = defines(self.kind, "payoffs")
        if self.pays:
            self.payoff_range = float(opening.payoff_range[0]), float(opening.payoff_range[1])
            self.payoff_sum = 0.0 if opening.zero_sum else None
        self.words = PluginWords(self)
        self.heuristic = PluginHeuristic(self._rule_of_thumb if defines(self.kind, "rule_of_thumb") else None)

    def opening(self) -> Rules:
        offered: dict[str, Any] = {"players": self.players, **self._options}
        if "edition" in self._wanted:  # as plain data, which a position may keep and even change
            offered["edition"] = {**self.edition.as_dict(), "constants": self.edition.constants()}
        return self.kind(**{name: value for name, value in offered.items() if name in self._wanted})

    def new_state(self) -> PluginState:
        state = PluginState(self, self.opening())
        state.settle()
        return state

    def view_of(self, state: PluginState, viewer: int) -> PluginView:
        ending: dict[str, Any] = {}
        if state.mover == NOBODY:
            ending |= {"tallies": state.tallies()} if defines(self.kind, "score") else {}
            ending |= {"payoffs": state.payoffs()} if self.pays else {}
        sight = vetting.vetted_view(state.rules, None if viewer == SPECTATOR else viewer)
        return PluginView(state, viewer, sight, ending)

    def __reduce__(self) -> tuple[Any, ...]:
        return finding.restored, (self.name, self.players, self.options, self.edition)

    @classmethod
    def part(cls, name: str) -> Any:
        return SimpleNamespace(SCHEMA=cls.schema) if name == "components.schema" else super().part(f"plain.{name}")

    @classmethod
    def folder(cls) -> Path:
        return PLAIN

    @classmethod
    def web_folders(cls) -> list[Path]:
        return [*([Path(cls.kind.web)] if cls.kind.web else []), *super().web_folders()]

    # How long the bots think.

    @functools.cached_property
    def usual_length(self) -> tuple[float, float]:
        """The moves in a random game, and the decisions among them. Budgets rest on this, and never on a clock."""
        games: list[list[int]] = []
        while len(games) < 20 and sum(map(len, games)) < MOVES_TIMED:
            state = self.new_state()
            state.playout(len(games))
            games.append([mover_in(entry) for entry in state.past] or [0])
        return statistics.fmean(map(len, games)), statistics.fmean(len(game) - game.count(CHANCE) for game in games)

    def _iterations(self, level: str) -> int:
        moves, fewest, most = BUDGETS[level]
        return max(fewest, min(most, int(moves / self.usual_length[0])))

    @property
    def iterations(self) -> Mapping[str, int]:  # type: ignore[override]
        return {level: self._iterations(level) for level in ("medium", "hard")}

    @property
    def easy_iterations(self) -> int:  # type: ignore[override]
        return 0 if defines(self.kind, "rule_of_thumb") else self._iterations("easy")

    @property
    def medium_cost(self) -> float:  # type: ignore[override]
        return self._iterations("medium") / (self.easy_iterations + 2)  # a sample costs about two rollouts

    # What the state, the view and the heuristic ask.

    def next_in(self, rules: Rules, moves: int) -> tuple[int, dict[int, int], bool]:
        """The mover, the ways to each legal action, and whether the limit has ended the game."""
        mover = vetting.vetted_mover(rules, self.players)
        if mover is None or moves >= self.most_moves:
            return NOBODY, {}, mover is not None
        chance = mover == CHANCE
        return mover, vetting.vetted_ways(rules, self._chance_numbers if chance else self._seat_numbers, chance), False

    def witnesses_of(self, rules: Rules, mover: int, action: int) -> int:
        """A spectator sees only what every seat sees, as any player could look in as one."""
        move = self.notation.names[action]
        seats = [seat for seat in range(self.players) if seat == mover or rules.sees(seat, move)]
        if len(seats) == self.players:
            return EVERYONE
        if " " not in move:
            raise RulesError(f"sees() hides {move!r}, but only a move’s last word can be hidden. Put a verb before it.")
        return sum(only(seat) for seat in seats)

    def winners_of(self, state: PluginState) -> int:
        """A draw is a win that every seat shares."""
        seats = () if state.limited else vetting.vetted_winners(state.rules, self.players)
        return sum(only(seat) for seat in seats or range(self.players))

    def payoffs_of(self, state: PluginState) -> list[float] | None:
        if not self.pays or state.mover != NOBODY:
            return None
        least, most = self.payoff_range
        if state.limited:
            return [min(max(0.0, least), most)] * self.players
        return vetting.vetted_payoffs(state.rules, self.players, least, most)

    def score_of(self, state: PluginState, seat: int) -> int:
        if not defines(self.kind, "score"):
            return int(seat in state.winners)
        score = state.rules.score(seat)
        if not is_whole(score) or abs(score) > vetting.MOST_WAYS:
            raise RulesError(f"score() must give a whole number of at most 12 digits, not {quoted(score)}.")
        return int(score)

    def imagine(self, view: PluginView, seed: int) -> PluginState:
        if defines(self.kind, "imagine") and view.mover != NOBODY:
            return imagined_by_author(self, view, random.Random(seed))
        if view.memo.imagination is None:
            view.memo.imagination = Imagination(self, view)
        state: PluginState = view.memo.imagination.sample(random.Random(seed))
        return state

    def _rule_of_thumb(self, state: PluginState, seed: int) -> int:
        move = state.rules.rule_of_thumb(random.Random(seed))
        if not isinstance(move, str) or self._seat_numbers.get(move) not in state.ways:
            raise RulesError(f"rule_of_thumb() gave {quoted(move)}, which is not legal.")
        return self._seat_numbers[move]
