"""Lessons. Nothing is kept: each request brings all the moves that the learner has made."""

from typing import Annotated

from pydantic import Field

from plaza.core.words import Json
from plaza.games import game_names
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.learning.lessons import LEARNER, Stray, fits, lesson_named, lessons_of, place_after
from plaza.tables.learning.staging import learners_scene, learners_setting
from plaza.tables.operations.arguments import Arguments, Word
from plaza.tables.operations.calls import Call


class OneLesson(Arguments):
    game: Word
    name: Word


class Progress(OneLesson):
    made: list[Annotated[list[Word], Field(max_length=limits.MOVES_AT_ONCE)]]


async def catalogue(call: Call) -> Json:
    """Each game's lessons, its first game first."""
    return {
        game: [{"name": name, "title": each.title, "steps": len(each.steps)} for name, each in lessons_of(game).items()]
        for game in game_names()
    }


async def outline(call: Call, asked: OneLesson) -> Json:
    lesson = lesson_named(asked.game, asked.name)
    game = lesson.game(asked.game)
    return {
        "setting": learners_setting(game, LEARNER),
        "components": game.words.components(),
        "title": lesson.title,
        "steps": [{"fresh": bool(step.fresh)} for step in lesson.steps],
        "farewell": lesson.farewell,
    }


async def position(call: Call, asked: Progress) -> Json:
    """A `Scene`, with the coach's words. A legal move that the step has no answer for is a 409."""
    lesson = lesson_named(asked.game, asked.name)
    game = lesson.game(asked.game)
    try:
        place = place_after(game, lesson, asked.made)
    except Stray as stray:
        raise Refusal(409, "stray", str(stray)) from stray
    step, expected = lesson.steps[len(asked.made) - 1], place.expected
    if expected:
        cue = next((text for move, text in step.cues.items() if fits(expected, move)), step.say)
        coach = {"mood": "asks", "text": cue, "moves": place.next_moves, "point": step.point}
    else:
        coach = {"mood": "again" if place.answer.again else "done", "text": place.answer.reply}
    scene = learners_scene(place.state, LEARNER, bool(expected))
    return {**scene, "goal": None, "coach": coach}
