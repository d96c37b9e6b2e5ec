"""The workshop. Anyone may edit. Tests take a core, so on a server they need its key, and go a step at a time."""

from typing import Annotated, Literal, Self

from pydantic import Field

from plaza.core.words import Json
from plaza.tables import limits, opening, workshop
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import InlineEdition, Options, Word
from plaza.tables.operations.calls import Answer, Call, Caller
from plaza.tables.operations.editions import OfGame
from plaza.tables.operations.lobby import OneTable
from plaza.tables.tokens import key_of, new_id


class Designer(Call):
    """With the token that the console printed, where there is one."""

    @classmethod
    async def admitted(cls, hall: Hall, caller: Caller, given: dict[str, object]) -> Self:
        if hall.house.lab_key not in (None, key_of(caller.token or "")):
            raise Refusal(401, "lab_token_needed", "Tests need the workshop’s link, which the server’s console prints.")
        return cls(hall, caller)

    def experiment(self, name: str) -> bytes:
        if name not in self.hall.experiments:
            raise Refusal(404, "no_such_test", "That test is no longer kept. With the same seed, it will play alike.")
        return self.hall.experiments[name]

    def keep(self, name: str, step: workshop.Step) -> Json:
        kept = {other: each for other, each in self.hall.experiments.items() if other != name} | {name: step[0]}
        self.hall.experiments = dict(list(kept.items())[-limits.EXPERIMENTS :])
        return {"id": name, **step[1]}


class Draft(OfGame):
    players: int | None = None
    options: Options = Field(default_factory=dict)
    base: InlineEdition | None = None  # what it is a change of; None is the default edition
    edition: InlineEdition


class Experiment(Draft):
    bots: Literal["beginner", "easy", "medium"] = "easy"
    games: Annotated[int, Field(le=limits.EXPERIMENT_GAMES)] | None = None
    seed: int | None = None
    vary: dict[Word, Word] = Field(default_factory=dict, max_length=8)  # with any, it is a search from `edition`
    goal: Word = "fair-seats"


class Product(OneTable):
    kind: Literal["report", "json", "longest", "shortest", "lopsided"]


async def sheets(call: Call, asked: OfGame) -> Json:
    call.hall.sums.spend(call.caller.sender)
    return await call.have_done(Work.CHORE, workshop.sheets, asked.game)


async def check(call: Call, asked: Draft) -> Json:
    call.hall.sums.spend(call.caller.sender)
    draft = asked.game, asked.players, asked.options, asked.base, asked.edition
    return await call.have_done(Work.STUDY, workshop.checked, *draft)


async def begin(designer: Designer, asked: Experiment) -> Json:
    table = asked.game, asked.players, asked.options
    await designer.have_done(Work.CHORE, opening.game_for_table, *table, asked.edition)  # for a table's limits
    return designer.keep(new_id(), await designer.have_done(Work.LAB, workshop.begun, *table, asked.model_dump()))


async def step(designer: Designer, asked: OneTable) -> Json:
    """About half a second's games. To stop, ask for no more."""
    return designer.keep(asked.id, await designer.have_done(Work.LAB, workshop.stepped, designer.experiment(asked.id)))


async def product(designer: Designer, asked: Product) -> Answer:
    content = await designer.have_done(Work.LAB, workshop.product, designer.experiment(asked.id), asked.kind)
    return Answer(content, "application/octet-stream")
