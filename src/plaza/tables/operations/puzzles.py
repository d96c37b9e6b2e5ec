"""Puzzles. They are files beside a game's page, so each request brings its position, and nothing is kept."""

from typing import Annotated

from pydantic import Field

from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.words import Json
from plaza.records.record import Record
from plaza.tables import limits, opening, play
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Work
from plaza.tables.learning import advice
from plaza.tables.learning.staging import learners_scene, names_round
from plaza.tables.operations.arguments import Arguments, Options, Word
from plaza.tables.operations.calls import Call

Gesture = Annotated[list[Word], Field(min_length=1, max_length=limits.MOVES_AT_ONCE)]


class Attempt(Arguments):
    tried: Gesture
    better: Gesture
    tempting: Gesture  # what a right answer is compared with

    async def answered(self, call: Call, state: State, names: list[str]) -> Json:
        call.hall.hints.spend(call.caller.sender)
        gestures = [_actions(state, moves) for moves in (self.tried, self.better, self.tempting)]
        return await call.have_done(Work.SEARCH, advice.reply_to, state.view(state.to_move), *gestures, names)


class Puzzle(Arguments):
    game: Word
    players: int
    options: Options
    moves: list[Word] = Field(max_length=limits.PUZZLE_MOVES)

    def state(self) -> State:
        state = Record(opening.game_for_table(self.game, self.players, self.options, None), self.moves).replay()
        if state.to_move in (None, CHANCE):
            raise Refusal(422, "no_puzzle", "A puzzle's moves must end where a seat is to move.")
        return state

    def scene(self) -> Json:
        state = self.state()
        scene = learners_scene(state, state.mover, may_move=True)
        return {**scene, "goal": None, "components": state.game.words.components()}


class TryPuzzle(Puzzle, Attempt):
    pass


class WhyHere(Puzzle):
    move: Word


async def position(call: Call, asked: Puzzle) -> Json:
    """A `Scene`, with the game's `components`."""
    return await call.have_done(Work.CHORE, asked.scene)


async def attempt(call: Call, asked: TryPuzzle) -> Json:
    state = await call.have_done(Work.CHORE, asked.state)
    return await asked.answered(call, state, names_round(state.game, state.mover))


async def why(call: Call, asked: WhyHere) -> Json:
    return play.why_not(await call.have_done(Work.CHORE, asked.state), asked.move)


def _actions(start: State, moves: list[str]) -> list[int]:
    state = start.copy()
    for move in moves:
        if state.to_move != start.to_move:
            raise Refusal(422, "chance_between", "Those moves are not one seat's in a row.")
        state.play(move)
    return [start.game.action_of(move) for move in moves]
