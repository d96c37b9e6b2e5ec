"""Reads the file of all games and editions that `web/site/backups.js` writes. Nothing on the device is replaced."""

import hashlib
import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from plaza.core.errors import PlazaError
from plaza.core.words import Json
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.hosting import Write
from plaza.tables.saving import read_edition, read_header, read_table
from plaza.tables.table import Table

FORMAT, VERSION = "plaza-backup", 1


class Tokens(BaseModel):
    token: str | None = None
    also: list[str] | None = None
    host_token: str | None = None


class SavedTable(BaseModel):
    id: str
    header: str
    log: list[Any]
    edition: str  # a key of `components`
    tokens: Tokens = Tokens()


class NamedEdition(BaseModel):
    name: str
    tables: dict[str, Any]
    file: str | None = None
    encoding: str | None = None


class Kept(BaseModel, extra="allow"):
    """A score pad, or a real game that was followed. The engine checks what it holds when it is opened."""

    id: str
    kind: Literal["pad", "followed"]
    game: str
    names: list[str]
    updated: Annotated[float, Field(ge=0, le=1e15)]


class Backup(BaseModel):
    version: Literal[1]
    tables: list[SavedTable]
    components: dict[str, str]
    editions: dict[str, list[NamedEdition]]
    lessons: list[str]
    box: list[Kept] = []


async def restore(hall: Hall, content: bytes) -> Json:
    """Stores all the sound games or none. The page keeps their tokens, the editions and the lessons."""
    backup = _read(content)
    writes: dict[str, Write] = {}
    tokens, damaged = {}, 0
    for saved in backup.tables:
        try:
            edition = read_edition(saved.edition, backup.components.get(saved.edition))
            table = read_table(read_header(saved.id, saved.header), saved.log, edition)
        except (ValueError, PlazaError):
            damaged += 1
            continue
        table_id, write = await _merged(hall, table)
        tokens[table_id] = saved.tokens.model_dump(exclude_none=True)
        if write:
            writes[table_id] = write
    await hall.store.save(*writes.values())
    for table_id in writes:
        await hall.reload(table_id)
    kept = backup.model_dump(include={"editions", "lessons", "box"}, exclude_none=True)
    return {"tokens": tokens, "stored": len(writes), "damaged": damaged, **kept}


def _read(content: bytes) -> Backup:
    try:
        # Deep nesting would take `json.loads` past the browser's stack, which is fatal. This parser has a limit.
        found = from_json(content.decode(json.detect_encoding(content)))
    except ValueError as error:
        raise _unfit("That file is not one that Export wrote, or it is cut short.") from error
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise _unfit("That file is not one that Export wrote. For one game’s record, use “Open a record”.")
    if isinstance(found.get("version"), int) and found["version"] > VERSION:
        raise _unfit("That file is from a later Plaza. Go online to update this one, and try again.")
    try:
        return Backup.model_validate(found)
    except ValidationError as error:
        raise _unfit(f"That file is damaged, at {'.'.join(map(str, error.errors()[0]['loc']))[:80]}.") from error


def _unfit(detail: str) -> Refusal:
    return Refusal(422, "bad_backup", f"{detail} Nothing was changed.")


async def _merged(hall: Hall, table: Table) -> tuple[str, Write | None]:
    """The longer of two copies stands. One that was played on differently is kept beside the other, under a new id."""
    table_id = table.header.id
    try:
        own = await hall.store.load(table_id)
        if own is None:
            return table_id, Write(table, None)
        if own.events[: len(table.events)] == table.events:
            return table_id, None
        if table.events[: len(own.events)] == own.events:
            return table_id, Write(table, len(own.events))
    except ValueError:
        pass  # this device's copy is damaged
    other_id = hashlib.sha256(table_id.encode()).hexdigest()[: len(table_id)]  # the same at a second import
    return await _merged(hall, table.with_header(id=other_id))
