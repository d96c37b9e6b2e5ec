"""What `plaza admin` does to a data folder, whether or not a server is using it."""

import contextlib
import shutil
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from plaza.core.errors import PlazaError, quoted
from plaza.server.storage import belongings
from plaza.server.storage.database import FILE, Database, Errand
from plaza.server.storage.errands import after
from plaza.server.storage.people import Person
from plaza.server.storage.store import locked, using
from plaza.tables.hosting import Write
from plaza.tables.stored import Header
from plaza.tables.tokens import key_of, new_token

PATIENCE_SECONDS = 15
PASS_SECONDS = 2 * 86400


class Keeper:
    def __init__(self, database: Database, is_served: bool) -> None:
        self.database = database
        self._is_served = is_served

    def headers(self) -> dict[str, Header | None]:
        return self.database.headers(self.database.table_ids())

    def new_token(self, table_id: str, number: int) -> str:
        """It replaces the seat's old one, also at the rematches to which that was carried."""
        header = self._header(table_id)
        if header is None:
            raise PlazaError(f"Table {table_id} is damaged, so its seats cannot be read.")
        if number not in header.people:
            raise PlazaError(f"No person has seat {number} at that table. `plaza admin tables` numbers the seats.")
        token, old_key, errands = new_token(), header.seats[number].key or "", []
        while header and header.seat_of(old_key) is not None:
            errands.append(Errand(header.id, old_key, key_of(token)))
            header = self.database.headers([header.rematch]).get(header.rematch) if header.rematch else None
        self._have_done(errands)
        header = self._header(table_id)
        if header is None or header.seat_of(key_of(token)) != number:
            raise PlazaError(f"The seat was not changed: table {table_id} is damaged, or the seat has just been freed.")
        return token

    def delete(self, table_id: str) -> None:
        self._header(table_id)
        self._have_done([Errand(table_id)])

    def person(self, person_id: str) -> Person:
        if person := self.database.people.get(person_id):
            return person
        raise PlazaError(f"There is no person {quoted(person_id)}. `plaza admin people` lists them.")

    def new_pass(self, person_id: str, sign_out: bool) -> str:
        people, person, token = self.database.people, self.person(person_id), new_token()
        if sign_out:
            people.set_key(person.id, None)
            for device in people.devices(person.id):
                people.revoke(person.id, device.id)
        people.add_pass(person.id, key_of(token), time.time() + PASS_SECONDS)
        return token

    def remove(self, person_id: str) -> None:
        self._have_done(belongings.errands_to_erase(self.database, self.person(person_id).id))
        belongings.delete_the_rest(self.database, person_id)

    def back_up(self, folder: Path) -> None:
        """As a data folder of its own."""
        try:
            folder.mkdir(mode=0o700, parents=True)
            self.database.copy_to(folder / FILE)
            if (records := self.database.folder / "records").is_dir():
                shutil.copytree(records, folder / "records")
        except FileExistsError as error:
            raise PlazaError(f"{folder} exists already. Name a new folder.") from error
        except (OSError, sqlite3.Error) as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise PlazaError(f"The backup cannot be written to {folder}: {error}.") from error

    def _header(self, table_id: str) -> Header | None:
        found = self.database.headers([table_id])
        if not found:
            raise PlazaError(f"There is no table {quoted(table_id)}. `plaza admin tables` lists them.")
        return found[table_id]

    def _have_done(self, errands: list[Errand]) -> None:
        if not self._is_served:
            for errand in errands:
                self._do(errand)
            return
        self.database.leave(errands)
        deadline = time.monotonic() + PATIENCE_SECONDS
        try:
            while set(errands) & set(self.database.errands()):
                if time.monotonic() > deadline:
                    raise PlazaError("The server that uses this folder does not answer. Stop it, and try again.")
                time.sleep(0.05)
        finally:
            for errand in errands:  # a key whose link nobody was given must not arrive later
                self.database.forget(errand)

    def _do(self, errand: Errand) -> None:
        if not errand.old_key:
            return self.database.delete(errand.table_id)
        with contextlib.suppress(ValueError):  # it is damaged, and stays as it is
            if table := self.database.load(errand.table_id):
                self.database.save([Write(after(errand, table), 0)])


@contextlib.contextmanager
def keeper_of(folder: Path) -> Iterator[Keeper]:
    with using(folder), contextlib.ExitStack() as stack:
        if not (folder / FILE).is_file():
            raise PlazaError(f"There are no games in {folder}. Name the server's folder with --data.")
        if lock := locked(folder):
            stack.callback(lock.close)
        database = stack.enter_context(contextlib.closing(Database(folder, may_migrate=lock is not None)))
        yield Keeper(database, is_served=lock is None)
