"""What follows a person from device to device: their seats, their host's powers and their editions.

The server has no seat's token to pass on, only its hash. So each device is lent tokens of its own, which end with it.
"""

import base64
import hmac
import json
from collections import defaultdict
from typing import Annotated, Any

from pydantic import Field

from plaza.core.words import Json
from plaza.editions.reading import read_source
from plaza.games import schema_of
from plaza.server.people.clubs import club_of
from plaza.server.people.desk import Asker
from plaza.server.storage.database import Database
from plaza.server.storage.holdings import Holding
from plaza.server.storage.people import Device
from plaza.server.storage.shelves import OWN, Item
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import Arguments, EditionName, InlineEdition, Word
from plaza.tables.operations.lobby import OneTable
from plaza.tables.stored import Header
from plaza.tables.tokens import LENT, key_of

EDITIONS_A_PERSON = 50
SECONDS_A_SIGHTING = 3600


class Held(Arguments):
    tables: dict[Word, Annotated[list[Word], Field(max_length=10)]] = Field(max_length=limits.SUMMARIES_AT_ONCE)
    only: bool = False  # the reply is about those tables alone
    borrowed: bool = False  # whose the page takes them to be


class OneEdition(Arguments):
    game: Word
    name: EditionName
    club: Word | None = None


class WholeEdition(OneEdition):
    tables: InlineEdition
    file: Annotated[str, Field(max_length=255)] | None = None
    encoding: Word | None = None


async def exchange(asker: Asker, asked: Held) -> Json:
    """Takes the tokens that a browser holds, and gives those that it should hold instead. Null is a table taken off."""
    if not (device := asker.known_device):
        asker.to_keep[asker.slot] = None
        return {"person": None, "was_signed_out": bool(asker.tokens)}
    token = asker.tokens[asker.slot]
    if not device.expires:
        asker.to_keep["own"] = token  # for another 400 days
    if asker.now - device.seen > SECONDS_A_SIGHTING:
        await asker.stored(asker.database.people.see, device.id, asker.now)
    offered = [
        (Holding(table_id, await asker.desk.hall.key_for(each)), each.startswith(LENT))
        for table_id, tokens in asked.tables.items()
        for each in tokens
        if asked.borrowed == bool(device.expires)
    ]
    wanted = set(asked.tables) if asked.only else None
    person, clubs = asker.person, asker.desk.store.people.clubs(device.person)
    return {
        "person": {"id": person.id, "name": person.name, "borrowed": bool(device.expires)},
        "tables": await asker.stored(_exchanged, asker.database, device, token, offered, wanted),
        "clubs": [{"id": club, "name": name} for club, name in clubs.items()],
        "editions": None if asked.only else await asker.stored(_editions, asker.database, person.id, clubs),
    }


async def forget_table(asker: Asker, asked: OneTable) -> Json:
    if person := asker.known_person:
        await asker.stored(asker.database.holdings.unlist, person.id, asked.id)
    return {}


async def keep_edition(asker: Asker, asked: WholeEdition) -> Json:
    hall, person = asker.desk.hall, asker.person.id
    asker.check_invited()
    hall.new_editions.spend(asker.sender)
    club = club_of(asker, asked.club).id if asked.club else OWN
    await hall.thinker.run(Work.CHORE, asker.sender, read_source, schema_of(asked.game), asked.tables)
    item = Item(
        person, club, "edition", asked.game, asked.name, asked.model_dump_json(exclude={"game", "name", "club"})
    )
    kept = await asker.stored(asker.database.shelves.put_by, person)
    if sum(each.kind == "edition" and each[:-1] != item[:-1] for each in kept) >= EDITIONS_A_PERSON:
        raise Refusal(429, "shelf_full", f"This server keeps {EDITIONS_A_PERSON} editions of yours. Forget one first.")
    await hall.store.check_space()
    hall.kilobytes.spend(asker.sender, len(item.content) / 1024)
    await asker.stored(asker.database.shelves.put, item)
    return {}


async def forget_edition(asker: Asker, asked: OneEdition) -> Json:
    take = asker.database.shelves.take
    await asker.stored(take, asker.person.id, asked.club or OWN, "edition", asked.game, asked.name)
    return {}


def _exchanged(
    database: Database, device: Device, token: str, offered: list[tuple[Holding, bool]], wanted: set[str] | None
) -> dict[str, Any]:
    held = {each[:2]: each for each in database.holdings.of(device.person) if wanted is None or each.table_id in wanted}
    # A lent token may be older than the word that its table was taken off the list.
    new = [each for each, is_lent in offered if not (is_lent and each[:2] in held)]
    held |= {each[:2]: each for each in new}
    listed = list(dict.fromkeys(each.table_id for each in held.values() if each.listed))[-limits.SUMMARIES_AT_ONCE :]
    headers = database.headers(listed)
    sound = [each for each in held.values() if each.listed and _opens(each.key, headers.get(each.table_id))]
    database.holdings.add(device.person, set(new) & set(sound))
    lent = {each.key: _lent(token, each.key) for each in sound}
    database.holdings.lend(device.id, {key_of(loan): key for key, loan in lent.items()})
    tables: dict[str, Any] = defaultdict(lambda: {"seats": [], "host": None})
    for table_id, key, _ in sound:
        if (header := headers[table_id]) and key == header.setup.host_key:
            tables[table_id]["host"] = lent[key]
        else:
            tables[table_id]["seats"].append(lent[key])
    return {each.table_id: None for each in held.values() if not each.listed} | tables


def _opens(key: str, header: Header | None) -> bool:
    return header is not None and (key == header.setup.host_key or header.seat_of(key) is not None)


def _lent(device_token: str, key: str) -> str:
    """The same each time, though the server keeps neither it nor the device's token."""
    return LENT + base64.urlsafe_b64encode(hmac.digest(device_token.encode(), key.encode(), "sha256")[:24]).decode()


def _editions(database: Database, person: str, clubs: dict[str, str]) -> list[Json]:
    items = [item for item in database.shelves.put_by(person) if item.club == OWN]
    items += [item for club in clubs for item in database.shelves.of_club(club)]
    return [
        {"game": item.game, "name": item.name, "club": clubs.get(item.club), **json.loads(item.content)}
        for item in items
        if item.kind == "edition"
    ]
