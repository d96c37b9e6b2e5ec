"""The table at which a lesson or a puzzle is set."""

from plaza.core.game import Game
from plaza.core.state import State
from plaza.core.words import names_for
from plaza.records.record import Record
from plaza.tables.narrator import whole_log
from plaza.tables.opening import COLOURS
from plaza.tables.replies import Scene, Setting, staged, staged_setting
from plaza.tables.stored import HUMAN, Seat

NAMES = ("You", "Fox", "Owl", "Hare", "Wren", "Mole", "Toad", "Lark")


def names_round(game: Game, learner: int) -> list[str]:
    return [NAMES[(seat - learner) % game.players] for seat in range(game.players)]


def learners_setting(game: Game, learner: int) -> Setting:
    seats = [Seat(HUMAN, colour, name) for colour, name in zip(COLOURS, names_round(game, learner), strict=False)]
    return staged_setting(game, seats)


def learners_scene(state: State, learner: int, may_move: bool) -> Scene:
    view = state.view(learner)
    log = whole_log(Record.of(state), learner, names_for(view, names_round(state.game, learner)))
    return staged(view, learners_setting(state.game, learner), log, may_move)
