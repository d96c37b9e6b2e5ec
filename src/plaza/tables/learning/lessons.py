"""A game's lessons, and where a learner's moves lead in one.

docs/learning.md describes their files.
"""

import functools
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from plaza.core.errors import PlazaError, unknown
from plaza.core.game import Game
from plaza.core.options import Value
from plaza.core.state import State
from plaza.games import set_up
from plaza.games.lessons import lesson_texts
from plaza.records.record import Record
from plaza.tables.errors import Refusal

LEARNER = 0


def _moves(text: str) -> list[str]:
    """Moves with commas between. "deal: R4 G5" is short for "deal R4, deal G5"."""
    moves = []
    for part in text.replace("\n", ",").split(","):
        verb, colon, words = part.partition(":")
        moves += [f"{verb.strip()} {word}" for word in words.split()] if colon else [part.strip()]
    return [move for move in moves if move]


def fits(move: str, pattern: str) -> bool:
    """A pattern may have wildcards, and a choice of last words, as in "give priest|farmer"."""
    start, space, words = pattern.rpartition(" ")
    return any(fnmatchcase(move, start + space + word) for word in words.split("|"))


Moves = Annotated[tuple[str, ...], BeforeValidator(_moves)]


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Answer(Data):
    moves: Moves  # everyone's, from the learner's first on; the learner's may have wildcards
    reply: str
    again: bool = False  # it is played out to show what follows, and then the step starts again


class Step(Data):
    fresh: Moves = ()  # a new position, from the start of a game
    before: Moves = ()  # played for the learner to watch
    say: str
    cues: dict[str, str] = {}  # replaces `say` when the learner's next move fits the key
    point: bool = True  # false leaves the learner to find the move
    answers: tuple[Answer, ...]
    otherwise: str  # for a legal move that no answer expects


class Lesson(Data):
    title: str
    players: int
    options: dict[str, Value] = {}
    steps: tuple[Step, ...]
    farewell: str

    def game(self, name: str) -> Game:
        return set_up(name, self.players, self.options, None)


@functools.cache
def lessons_of(game: str) -> dict[str, Lesson]:
    return {name: Lesson(**tomllib.loads(text)) for name, text in lesson_texts(game).items()}


def lesson_named(game: str, name: str) -> Lesson:
    lessons = lessons_of(game)
    if name not in lessons:
        raise Refusal(404, "no_such_lesson", unknown("lesson", name, lessons))
    return lessons[name]


@dataclass(frozen=True)
class Place:
    """Where a learner stands in a step."""

    state: State
    answer: Answer
    expected: str | None  # the learner's next move in that answer; None once it is complete

    @property
    def next_moves(self) -> list[str]:
        return [move for move in self.state.legal_moves() if self.expected and fits(move, self.expected)]


class Stray(PlazaError):
    """A legal move that the step has no answer for."""


def place_after(game: Game, lesson: Lesson, made: Sequence[Sequence[str]]) -> Place:
    """`made` has the learner's moves in each step so far, the present one last."""
    if not 0 < len(made) <= len(lesson.steps):
        raise PlazaError(f"This lesson has steps 1 to {len(lesson.steps)}.")
    place = None
    for step, moves in zip(lesson.steps, made, strict=False):
        if place and (place.expected or place.answer.again):
            raise PlazaError("An earlier step of the lesson is not finished.")
        state = Record(game, step.fresh).replay() if step.fresh or not place else place.state
        for move in step.before:
            state.play(move)
        for answer in step.answers:
            if place := _followed(state.copy(), answer, moves):
                break
        if not place:
            raise Stray(step.otherwise)
    assert place
    return place


def _followed(state: State, answer: Answer, moves: Sequence[str]) -> Place | None:
    """Plays the answer as far as the learner's moves go, unless they leave it. The engine refuses an illegal one."""
    waiting = list(moves)
    for move in answer.moves:
        if state.to_move != LEARNER:
            state.play(move)
        elif not waiting:
            return Place(state, answer, move)
        else:
            state.play(made := waiting.pop(0))
            if not fits(made, move):
                return None
    return None if waiting else Place(state, answer, None)
