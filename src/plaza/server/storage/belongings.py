"""All that a server has of one person: to give them, and to delete."""

import contextlib
import io
import json
import zipfile

from pydantic_core import to_json

from plaza.server.storage.database import Database, Errand
from plaza.server.storage.people import Person
from plaza.server.storage.shelf import Shelf
from plaza.tables.learning.replays import record_of
from plaza.tables.stored import Header
from plaza.tables.table import Table


def _tables(database: Database, person: str) -> list[tuple[Header, set[str]]]:
    """Each with their keys to it, listed or not. A seat at a club's table is theirs, even if no device kept it."""
    keys, ids = database.holdings.first_held_by(person), {holding.table_id for holding in database.holdings.of(person)}
    names = {person, *(was for was, now in database.people.merges().items() if now == person)}
    ids |= {header.id for club in database.people.clubs(person) for header in database.at_club(club)}
    found = [
        (header, {seat.key for seat in header.seats if seat.key and (seat.key in keys or seat.member in names)})
        for header in filter(None, database.headers(sorted(ids)).values())
    ]
    return [(header, theirs) for header, theirs in found if theirs or header.setup.host_key in keys]


def exported(database: Database, person: Person) -> bytes:
    """A zip. It shows no card that they could not see at the table."""
    about = {
        "name": person.name,
        "clubs": list(database.people.clubs(person.id).values()),
        "devices": [{"label": each.label, "seen": each.seen} for each in database.people.devices(person.id)],
    }
    content, shelf = io.BytesIO(), Shelf(database.folder)
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("you.json", to_json({"format": "plaza-person", "version": 1, **about}, indent=1))
        for header, keys in _tables(database, person.id):
            with contextlib.suppress(ValueError):  # it is damaged
                if table := database.load(header.id):
                    _add_table(archive, database, table, [header.seat_of(key) for key in keys])
        for record_id in database.holdings.records(person.id):
            if record := shelf.get(record_id):
                archive.writestr(f"records/{record_id}.json", record)
        for number, item in enumerate(database.shelves.put_by(person.id), 1):
            kept = {"game": item.game, "name": item.name, **json.loads(item.content)}
            archive.writestr(f"{item.kind}s/{item.game}-{number}.json", to_json(kept, indent=1))
    return content.getvalue()


def _add_table(archive: zipfile.ZipFile, database: Database, table: Table, seats: list[int | None]) -> None:
    name = f"{table.game.name}-{table.header.id}"
    if table.header.over:
        archive.writestr(f"games/{name}.json", record_of(table, next(iter(seats), None)).as_json())
        for path in database.faults(table.header.id):
            archive.write(path, f"faults/{path.name}")
    else:
        views = [table.state.view(seat).as_dict() for seat in seats or [None]]
        archive.writestr(f"unfinished/{name}.json", to_json({"names": table.names, "views": views}))
    if said := [event.text for event in table.events if event.kind == "chat" and event.seat in seats]:
        archive.writestr(f"chat/{name}.txt", "\n".join(said))


def errands_to_erase(database: Database, person: str) -> list[Errand]:
    """A table that no other person sits at goes. The others keep their game, without this person's name and words."""
    errands = []
    for header, keys in _tables(database, person):
        is_shared = any(seat.key and seat.name and seat.key not in keys for seat in header.seats)
        errands += [Errand(header.id, key) for key in keys] if is_shared else [Errand(header.id)]
    return errands


def delete_the_rest(database: Database, person: str) -> list[str]:
    """Once those errands are done. Returns the records that went."""
    for table_id in {holding.table_id for holding in database.holdings.of(person)}:
        database.delete_faults(table_id)
    records = database.holdings.records_of_nobody_else(person)
    for record_id in records:
        Shelf(database.folder).delete(record_id)
    database.people.delete(person)
    database.checkpoint()
    return records
