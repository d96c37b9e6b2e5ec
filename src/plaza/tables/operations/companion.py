"""For a game played with the box. The page keeps what was entered, and each request brings all of it."""

from typing import Annotated, Any

from pydantic import Field

from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.pad import Holding
from plaza.core.words import Json
from plaza.tables import limits, opening
from plaza.tables.companion import following, pads
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import Arguments, InlineEdition, Name, Options, Word
from plaza.tables.operations.calls import Call

Figure = Annotated[int, Field(ge=-99_999, le=99_999)]


class WithTheBox(Arguments):
    game: Word
    names: list[Name] = Field(max_length=16)
    options: Options = Field(default_factory=dict)
    edition: InlineEdition | None = None

    async def made(self, call: Call) -> Game:
        call.hall.sums.spend(call.caller.sender)
        arguments = self.game, len(self.names), self.options, self.edition
        game = await call.have_done(Work.CHORE, opening.game_for_table, *arguments)
        if game.from_outside:
            raise OptionError(f"{game.title} has no companion.")
        return game


class Entered(Arguments):
    score: Figure | None = None
    zones: dict[Word, Annotated[list[Word], Field(max_length=200)]] = Field(default_factory=dict, max_length=4)
    counts: dict[Word, Figure] = Field(default_factory=dict, max_length=8)


class PadSoFar(WithTheBox):
    rounds: list[Annotated[list[Entered], Field(max_length=16)]] = Field(max_length=limits.PAD_ROUNDS)


class Trick(WithTheBox):
    cards: list[Word] = Field(min_length=2, max_length=6)


class Followed(WithTheBox):
    seat: int
    seen: list[dict[Word, Any]] = Field(max_length=limits.FOLLOWED_MOVES)


class WhyHere(Followed):
    move: Word


async def pad(call: Call, asked: PadSoFar) -> Json:
    rounds = [[Holding(each.score, each.zones, each.counts) for each in round] for round in asked.rounds]
    return await call.have_done(Work.STUDY, pads.sheet, await asked.made(call), asked.names, rounds)


async def trick(call: Call, asked: Trick) -> Json:
    return pads.trick(await asked.made(call), asked.cards)


async def position(call: Call, asked: Followed) -> Json:
    return await call.have_done(
        Work.STUDY, following.position, await asked.made(call), asked.names, asked.seat, asked.seen
    )


async def why(call: Call, asked: WhyHere) -> Json:
    return await call.have_done(
        Work.STUDY, following.why_not, await asked.made(call), asked.seat, asked.seen, asked.move
    )


async def hint(call: Call, asked: Followed) -> Json:
    call.hall.hints.spend(call.caller.sender)
    return await call.have_done(
        Work.SEARCH, following.hint, await asked.made(call), asked.names, asked.seat, asked.seen
    )


async def verdict(call: Call, asked: Followed) -> Json:
    """On the last entry, which is one of the seat's decisions."""
    game = await asked.made(call)
    return {"verdict": await call.have_done(Work.STUDY, following.verdict, game, asked.names, asked.seat, asked.seen)}
