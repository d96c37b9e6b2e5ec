"""The lobby's editions. The server keeps none of them: a browser remembers its own, and sends one with a new table."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from plaza.core.words import Json
from plaza.editions.encodings import ENCODINGS
from plaza.editions.reading import Reading, default_edition, read_source, read_upload
from plaza.games import schema_of
from plaza.games.reviewing import review
from plaza.server.routes.bodies import Body, InlineEdition
from plaza.server.routes.visit import hall_of, sender_of

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter(prefix="/ui/editions/{game}")


class Remembered(Body):
    edition: InlineEdition


@router.get("/workbook")
async def default_workbook(game: str, request: Request) -> Response:
    from plaza.editions.styled import workbook  # openpyxl is slow to import

    schema = schema_of(game)
    hall_of(request).new_editions.spend(sender_of(request))
    content = await asyncio.to_thread(workbook, schema, default_edition(schema))
    return Response(content, headers={"Content-Disposition": f'attachment; filename="{game}.xlsx"'}, media_type=XLSX)


@router.get("/encodings")
async def encodings(game: str) -> dict[str, str]:
    """Those that an upload may name, each with the languages that it is for."""
    return ENCODINGS


@router.post("/upload")
async def upload(
    game: str, file: Annotated[str, Query(max_length=255)], request: Request, encoding: str | None = None
) -> Json:
    """The body is the file, and `file` its name. A 422 has a line for each problem."""
    hall_of(request).new_editions.spend(sender_of(request))
    content = await request.body()
    return await asyncio.to_thread(lambda: _reviewed(game, read_upload(schema_of(game), file, content, encoding)))


@router.post("/review")
async def review_again(game: str, body: Remembered, request: Request) -> Json:
    hall_of(request).new_editions.spend(sender_of(request))
    return await asyncio.to_thread(lambda: _reviewed(game, read_source(schema_of(game), body.edition)))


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
