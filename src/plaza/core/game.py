"""A game with its players, options and components settled."""

import functools
import importlib
import inspect
import json
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, TypeVar, cast

from plaza.core.edition import Edition
from plaza.core.errors import IllegalMove, OptionError, PlazaError, quoted
from plaza.core.following import Follower
from plaza.core.heuristic import Heuristic
from plaza.core.notation import Notation
from plaza.core.options import Option, Value, filled_options, is_whole
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.view import View
from plaza.core.words import Words

T = TypeVar("T")


class Game(ABC):
    """Made by `plaza.load`. It never changes, and two with the same settings are equal."""

    name: ClassVar[str]
    title: ClassVar[str]
    tagline: ClassVar[str]  # one sentence for the lobby
    genre: ClassVar[str] = ""  # a word or two
    turn_seconds: ClassVar[int] = 0  # a guess at a turn's length at the table, with one person among bots
    has_rounds: ClassVar[bool] = True
    player_counts: ClassVar[range]
    default_players: ClassVar[int]
    offered_options: ClassVar[tuple[Option, ...]]
    short_options: ClassVar[Mapping[str, Value]]  # a brief game that still meets every rule, for tests and solvers
    iterations: ClassVar[Mapping[str, int]]  # the most that `medium` and `hard` spend on one decision
    review_rollouts: ClassVar[int] = 0  # of `judge`, for one estimate; a part of `hard`'s iterations unless given
    expert_cost: ClassVar[int] = 1  # about how many of `medium`'s iterations take as long as one of `hard`'s
    # A corrected rule raises the version, and the old rule becomes an option. So no rule asks for a version.
    rules_version: ClassVar[int] = 1
    earlier_rules: ClassVar[Mapping[int, Mapping[str, Value]]] = {}  # the options that play as each version did

    from_outside: ClassVar[bool] = False  # plain Python, with no heuristic that can judge a position
    easy_iterations: ClassVar[int] = 0  # `easy` searches where a game has no rules of thumb
    medium_cost: ClassVar[float] = 300  # about how many of `easy`'s decisions take as long as one of `medium`'s

    pays = False  # whether it has payoffs of its own, which bots then play for
    payoff_range = 0.0, 1.0
    payoff_sum: float | None = 1.0  # None where it varies

    # Each game's constructor sets these, and raises OptionError where the edition cannot seat the players.
    notation: Notation
    words: Words[Any]
    heuristic: Heuristic
    beginner: Heuristic | None = None  # a newcomer's play, where the game knows their mistakes

    def __init__(self, players: int, options: Mapping[str, Value], edition: Edition) -> None:
        self.players = players
        self.edition = edition
        self._options = dict(options)
        self._settings = (type(self), players, tuple(options.items()), edition)

    @property
    def options(self) -> dict[str, Value]:
        """Every option, with the defaults filled in."""
        return dict(self._options)

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win together."""
        return tuple((seat,) for seat in range(self.players))

    @property
    def action_count(self) -> int:
        """Seats' moves are numbered below this, and chance's from here up."""
        return self.notation.seat_count

    def move_of(self, action: int) -> str:
        return self.notation.move_of(action)

    def action_of(self, move: str) -> int:
        return self.notation.action_of(move)

    @abstractmethod
    def new_state(self) -> State:
        """The state before the first chance move."""

    def view_from(self, seat: int | None, seen: Iterable[Mapping[str, Any]]) -> View:
        """The view of a seat that saw these things, as `view.seen` lists them. No hidden card need be guessed."""
        follower = self.follower_class()(self, seat)
        follower.see_all(seen)
        return follower.view()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._settings == other._settings

    def __hash__(self) -> int:
        return hash(self._settings)

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_game, self._settings

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._options.items())
        return f"{self.name}(players={self.players}{options})"

    # Internal.

    def numbers(self) -> dict[str, int]:
        """The edition's constants, and the options that count something."""
        return self.edition.constants() | {
            name: value for name, value in self._options.items() if isinstance(value, int)
        }

    @functools.cached_property
    def expert(self) -> Heuristic:
        """The slower and better heuristic with which `hard` searches."""
        return self.heuristic

    @functools.cached_property
    def judge(self) -> Heuristic:
        """What plays on for chances, reviews and reasons, which take many rollouts."""
        return self.expert

    @abstractmethod
    def view_of(self, state: Any, viewer: int) -> View:
        """The viewer's view without its history, which `State.view` adds."""

    @classmethod
    def set_up(cls, players: Any, options: Mapping[str, object], edition: Edition) -> "Game":
        counts = cls.player_counts
        if players is None:
            players = cls.default_players
        if not is_whole(players) or operator.index(players) not in counts:
            span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise OptionError(f"{cls.title} is for {span} players, not {quoted(players)}.")
        filled = tuple(filled_options(cls.offered_options, options).items())
        return _shared_game(cls, operator.index(players), filled, edition)

    @classmethod
    def options_of_version(cls, version: int) -> Mapping[str, Value]:
        """What a game that was stored under those rules leaves unsaid."""
        if version > cls.rules_version:
            raise OptionError(
                f"It has rules version {version}, newer than this release's {cls.rules_version}. Upgrade Plaza."
            )
        if version < 1:
            raise OptionError(f"It has rules version {version}, but versions start at 1.")
        return cls.earlier_rules.get(version, {})

    @classmethod
    def folder(cls) -> Path:
        return Path(inspect.getfile(cls)).parent

    @classmethod
    def fitted_file(cls, name: str) -> Path:
        return cls.folder() / "bot" / f"{name}.json"

    @classmethod
    def fitted(cls, name: str, kind: Callable[[Any], T]) -> T:
        """Numbers that a script in training/ has fitted, made into `kind` once for all games."""
        return cast(T, _fitted(cls.fitted_file(name), kind))

    @classmethod
    def follower_class(cls) -> "type[Follower[Any]]":
        return Follower if cls.from_outside else cast(type[Follower[Any]], cls.part("companion.following").FOLLOWER)

    @classmethod
    def ratings(cls) -> dict[str, int]:
        """Of the levels, to the nearest ten, from the tournament that docs/bots.md describes."""
        rated = [] if cls.from_outside else cls.fitted("ratings", dict)["bots"]
        return {each["bot"]: round(round(each["rating"]), -1) for each in rated}

    @classmethod
    def minutes(cls) -> int | None:
        """A usual game's length to the nearest five, from the turns that the better levels' games took."""
        if cls.from_outside:
            return None
        turns = [each["turns"] for each in cls.fitted("ratings", dict)["pairings"] if each["field"] != "random"]
        return 5 * round(cls.turn_seconds * sum(turns) / len(turns) / 300) or 5

    @classmethod
    def web_folders(cls) -> list[Path]:
        """Where its pages are. A file is taken from the first that has it."""
        return [cls.folder() / "web"]

    @classmethod
    def part(cls, name: str) -> ModuleType:
        """A module that every game's folder has, such as `components`, `features` or `stats`."""
        return importlib.import_module(f"{cls.__module__.rpartition('.')[0]}.{name}")

    def refusal(self, state: State, action: int) -> PlazaError:
        """Why `state` refuses an action. A seat's reason comes from its view, so it gives nothing away."""
        move = self.move_of(action)
        seat = state.to_move
        if seat is None:
            return IllegalMove(f"The game is over, so {move!r} cannot be played.", "end")
        if seat == CHANCE:
            example = state.legal_moves()[0]
            return IllegalMove(
                f"Chance is to move, with a move such as {example!r}; {move!r} cannot happen now.", "turn"
            )
        if action >= self.action_count:
            return IllegalMove(f"{move!r} is a move for chance, but it is seat {seat}’s turn.", "turn")
        return self.words.why_illegal(state.view(seat), action)


@functools.cache
def _fitted(file: Path, kind: Callable[[Any], object]) -> object:
    return kind(json.loads(file.read_bytes()))


@functools.lru_cache(maxsize=64)
def _shared_game(kind: type[Game], players: int, options: tuple[tuple[str, Value], ...], edition: Edition) -> Game:
    """Tables and worker processes meet the same few games again and again."""
    return kind(players, dict(options), edition)
