"""Lessons. The server keeps nothing: each request brings all the moves that the learner has made."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from plaza.core.words import Json
from plaza.games import game_names
from plaza.records.record import Record
from plaza.server import limits
from plaza.server.errors import Refusal
from plaza.server.learning.lessons import LEARNER, Stray, fits, lesson_named, lessons_of, place_after
from plaza.server.learning.scenes import scene, setting, told
from plaza.server.names import names_of
from plaza.server.opening import empty_seats
from plaza.server.routes.bodies import Body, Word
from plaza.server.stored import HUMAN, Seat

RIVALS = ("Fox", "Owl", "Hare", "Wren", "Mole")

router = APIRouter(prefix="/ui/lessons")


class Progress(Body):
    made: list[Annotated[list[Word], Field(max_length=limits.MOVES_AT_ONCE)]]


@router.get("")
async def catalogue() -> Json:
    """Each game's lessons, its first game first."""
    return {
        game: [{"name": name, "title": each.title, "steps": len(each.steps)} for name, each in lessons_of(game).items()]
        for game in game_names()
    }


@router.get("/{game}/{name}")
async def outline(game: str, name: str) -> Json:
    lesson = lesson_named(game, name)
    played = lesson.game(game)
    return {
        "setting": setting(played, _seats(lesson.players)),
        "components": played.words.components(),
        "title": lesson.title,
        "steps": [{"fresh": bool(step.fresh)} for step in lesson.steps],
        "farewell": lesson.farewell,
    }


@router.post("/{game}/{name}")
async def position(game: str, name: str, body: Progress) -> Json:
    """The table and the coach's words. A legal move that the step has no answer for is a 409."""
    lesson = lesson_named(game, name)
    played, names = lesson.game(game), names_of(_seats(lesson.players))
    try:
        place = place_after(played, lesson, body.made)
    except Stray as stray:
        raise Refusal(409, "stray", str(stray)) from stray
    step, expected = lesson.steps[len(body.made) - 1], place.expected
    if expected:
        cue = next((text for move, text in step.cues.items() if fits(expected, move)), step.say)
        coach = {"mood": "asks", "text": cue, "moves": place.next_moves, "point": step.point}
    else:
        coach = {"mood": "again" if place.answer.again else "done", "text": place.answer.reply}
    return {
        **scene(place.state, LEARNER, names, playable=bool(expected)),
        "log": told(played.new_state(), Record.of(place.state).moves, LEARNER, names),
        "coach": coach,
    }


def _seats(players: int) -> list[Seat]:
    seats = empty_seats([HUMAN] * players)
    return [Seat(HUMAN, seat.colour, name) for seat, name in zip(seats, ("You", *RIVALS), strict=False)]
