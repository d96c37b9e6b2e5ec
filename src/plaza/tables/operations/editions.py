"""The lobby's editions. None is kept here: a browser remembers its own, and sends one with a new table."""

from pydantic import Field

from plaza.core.words import Json
from plaza.editions.encodings import ENCODINGS
from plaza.editions.reading import Reading, read_source, read_upload
from plaza.games import schema_of
from plaza.games.reviewing import review
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import Arguments, InlineEdition, Word
from plaza.tables.operations.calls import Answer, Call

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class OfGame(Arguments):
    game: Word


class Upload(OfGame):
    content: bytes
    file: str = Field(max_length=255)  # its name
    encoding: Word | None = None


class Exported(OfGame):
    edition: InlineEdition | None = None


class Remembered(OfGame):
    edition: InlineEdition


async def workbook(call: Call, asked: Exported) -> Answer:
    call.hall.new_editions.spend(call.caller.sender)
    return Answer(await call.have_done(Work.CHORE, _workbook, asked), XLSX)


async def encodings(call: Call) -> dict[str, str]:
    """Those that an upload may name, each with the languages that it is for."""
    return ENCODINGS


async def upload(call: Call, asked: Upload) -> Json:
    """A 422 has a line for each problem."""
    call.hall.new_editions.spend(call.caller.sender)
    return await call.have_done(Work.CHORE, _review_upload, asked)


async def review_again(call: Call, asked: Remembered) -> Json:
    call.hall.new_editions.spend(call.caller.sender)
    return await call.have_done(Work.CHORE, _review_remembered, asked)


def _workbook(asked: Exported) -> bytes:
    from plaza.editions.styled import workbook as styled  # openpyxl is slow to import

    schema = schema_of(asked.game)
    return styled(schema, read_source(schema, asked.edition or {}).edition)


def _review_upload(asked: Upload) -> Json:
    return _reviewed(asked.game, read_upload(schema_of(asked.game), asked.file, asked.content, asked.encoding))


def _review_remembered(asked: Remembered) -> Json:
    return _reviewed(asked.game, read_source(schema_of(asked.game), asked.edition))


def _reviewed(name: str, reading: Reading) -> Json:
    game, differences, notes, miscounts = review(name, reading)
    return {
        "edition": game.edition.as_dict(),
        "components": game.words.components(),
        "differences": differences,
        "notes": notes,
        "miscounts": miscounts,
        "decodings": [decoding._asdict() for decoding in reading.decodings],
    }
