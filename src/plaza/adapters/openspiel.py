"""Importing this registers each game with OpenSpiel, as `plaza_<name>`."""

import base64
import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from plaza.adapters.arrays import layout_of
from plaza.adapters.observers import Observer, PrivateObserver, lines_of, position_of, recall_shape
from plaza.core.errors import MalformedMove, OptionError
from plaza.core.extras import require
from plaza.core.game import Game
from plaza.core.history import witnesses_in
from plaza.core.options import Value
from plaza.core.seats import CHANCE, NOBODY, SPECTATOR
from plaza.core.state import State
from plaza.editions.reading import Source
from plaza.games import game_class, game_names, set_up

require("openspiel", "The OpenSpiel adapter", "pyspiel")

import pyspiel  # type: ignore[import-not-found]  # noqa: E402

__all__: list[str] = []

DEFAULT_EDITION = "default"
INLINE = "data:"
MOST_INLINE_BYTES = 2**22
MOST_MOVES = 2**31 - 1  # OpenSpiel counts them in a C int
TERMINAL = int(pyspiel.PlayerId.TERMINAL)  # its CHANCE is the same number as ours


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, parameters: Mapping[str, Value]) -> None:
        options = dict(parameters)
        players, edition = options.pop("players"), str(options.pop("edition"))
        options = {key: value.replace(",", "+") if isinstance(value, str) else value for key, value in options.items()}
        self.plaza_game = game = set_up(self.name, players, options, _source_of(edition))
        decisions, self._most_chances = layout_of(game).features.longest_game()
        if decisions + self._most_chances > MOST_MOVES:
            raise OptionError(f"{game!r} could last more moves than OpenSpiel can count. Lower its options.")
        info = pyspiel.GameInfo(
            num_distinct_actions=game.action_count,
            max_chance_outcomes=len(game.notation.names) - game.action_count,
            num_players=game.players,
            min_utility=game.payoff_range[0],
            max_utility=game.payoff_range[1],
            utility_sum=game.payoff_sum,
            max_game_length=decisions,
        )
        saved = DEFAULT_EDITION if edition == DEFAULT_EDITION else _inline(game)
        kind = _type_of(type(game), has_tensor=recall_shape(game) is not None)
        super().__init__(kind, info, {**parameters, **options, "edition": saved})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.plaza_game.new_state())

    def max_chance_nodes_in_history(self) -> int:
        return self._most_chances

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer | PrivateObserver:
        if isinstance(iig_obs_type, dict):  # OpenSpiel's C++ passes the parameters first when it has no type
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise OptionError("An observer is one seat or a spectator, and has no parameters.")
        spectator = kind.private_info == pyspiel.PrivateInfoType.NONE
        return (Observer if kind.public_info else PrivateObserver)(self.plaza_game, kind.perfect_recall, spectator)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and saves a state through its attributes. It numbers chance's actions from 0."""

    def __init__(self, game: SpielGame, state: State) -> None:
        super().__init__(game)
        self.plaza_state = state
        self.moves = ""
        self.round_ends = ""  # a round's end may show cards that no move names and that later views forget
        self.witnesses: tuple[int, ...] = ()  # of each move, which a finished game's views forget too

    def current_player(self) -> int:
        mover = self.plaza_state.mover
        return TERMINAL if mover == NOBODY else mover

    def is_terminal(self) -> bool:
        return self.plaza_state.mover == NOBODY

    def returns(self) -> list[float]:
        return self.plaza_state.payoffs()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        first = self._first_action(CHANCE)
        return [(action - first, odds) for action, odds in self.plaza_state.chance_odds()]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that this player cannot tell from this one. It invents no past, so its `history()` starts here."""
        view = self.plaza_state.view(player)
        sample = SpielState(self.get_game(), view.sample(int(sampler() * 2**53)))
        sample.moves, sample.round_ends, sample.witnesses = lines_of(view.history), self.round_ends, self.witnesses
        return sample

    def _legal_actions(self, player: int) -> list[int]:
        return self.plaza_state.legal_actions()

    def _action_to_string(self, player: int, action: int) -> str:
        if action < 0:
            raise MalformedMove(f"{action} is not an action: they start at 0.")
        return self.plaza_state.game.move_of(self._first_action(player) + action)

    def _apply_action(self, action: int) -> None:
        state = self.plaza_state
        mover, round_before = state.mover, state.round_number()
        move = self._action_to_string(mover, action)
        state.play(move)
        self.moves += lines_of([(mover, move)])
        self.witnesses += (witnesses_in(state.past[-1]) if mover == CHANCE else 0,)
        if state.round_number() != round_before:
            self.round_ends += position_of(state.game.view_of(state, SPECTATOR))

    def _first_action(self, player: int) -> int:
        return self.plaza_state.game.action_count if player == CHANCE else 0

    def __str__(self) -> str:
        return self.moves

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.get_game(), self.serialize())


def _inline(game: Game) -> str:
    """OpenSpiel saves a game as `name(key=value,...)`. With the tables in there, no path is escaped or read again."""
    packed = zlib.compress(json.dumps(game.edition.as_dict()).encode())
    return INLINE + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _source_of(edition: str) -> Source:
    if not edition.startswith(INLINE):
        return None if edition == DEFAULT_EDITION else edition
    try:
        packed = base64.urlsafe_b64decode(edition.removeprefix(INLINE) + "==")
        return dict(json.loads(zlib.decompressobj().decompress(packed, MOST_INLINE_BYTES)))
    except (ValueError, TypeError, zlib.error) as error:
        raise OptionError("The edition in this saved game is cut short or damaged.") from error


def _load(text: str) -> Any:
    """Unpickling a function of this module registers the games in a new process."""
    return pyspiel.load_game(text)


def _restore(game: SpielGame, saved: str) -> Any:
    return game.deserialize_state(saved)


def _type_of(kind: type[Game], has_tensor: bool = False) -> Any:
    defaults = {option.name: option.default for option in kind.offered_options}
    usual = set_up(kind.name, None, {}) if kind.from_outside else None  # Plaza's own are alike, and slower to set up
    modes, utilities = pyspiel.GameType.ChanceMode, pyspiel.GameType.Utility
    by_sum = {1.0: utilities.CONSTANT_SUM, 0.0: utilities.ZERO_SUM, None: utilities.GENERAL_SUM}
    return pyspiel.GameType(
        short_name=f"plaza_{kind.name}",
        long_name=f"Plaza's {kind.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=modes.DETERMINISTIC
        if usual and not usual.notation.names[usual.action_count :]
        else modes.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=by_sum[usual.payoff_sum if usual else 1.0],
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.player_counts[-1],
        min_num_players=kind.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=has_tensor,
        provides_factored_observation_string=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": kind.default_players, "edition": DEFAULT_EDITION, **defaults},
    )


# OpenSpiel lets go of these after Python has shut down. That aborts the process with a function, but not with a class.
for _name in game_names():
    pyspiel.register_game(_type_of(game_class(_name)), type(SpielGame.__name__, (SpielGame,), {"name": _name}))
