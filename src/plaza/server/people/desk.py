"""Who is asking, by their browser's cookie, and what they may do at this server."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from plaza.server.config import Config
from plaza.server.runtime.gauge import Gauge
from plaza.server.storage.database import Database
from plaza.server.storage.people import Device, Person
from plaza.server.storage.store import FolderStore
from plaza.tables.errors import Refusal
from plaza.tables.hall import Hall
from plaza.tables.operations import OPERATIONS
from plaza.tables.operations.calls import Call, Member
from plaza.tables.rates import Rate
from plaza.tables.tokens import key_of

T = TypeVar("T")

MAKE_TABLES = ("table.make", "table.rematch", "replay.play_on")
# A guest at a table or a replay needs no invitation, nor do these, without which the pages could not show either.
OPEN_TO_ALL = {"games.list", "games.preview", "tables.summaries", "table.delete", "lessons.list"} | {
    name for name, operation in OPERATIONS.items() if operation.call is not Call and name != "replay.play_on"
}
PEOPLE_A_MINUTE = 120
GUESSES_A_MINUTE = 30
REQUESTS_A_MINUTE = 1200


class Desk:
    def __init__(self, config: Config, site: str, store: FolderStore, hall: Hall) -> None:
        self.config, self.site, self.store, self.hall = config, site, store, hall
        self.database = store.database
        self.gauge = Gauge()
        self.new_people = Rate(hall.clock.monotonic, PEOPLE_A_MINUTE, "new people and clubs")
        self.guesses = Rate(hall.clock.monotonic, GUESSES_A_MINUTE, "tries at signing in")
        self.requests = Rate(hall.clock.monotonic, REQUESTS_A_MINUTE, "requests about people and clubs")

    def check_room_for(self, operation: str) -> None:
        if operation in MAKE_TABLES and self.gauge.is_full:
            detail = "This server is as busy as it can be, and keeps its speed for the games in play. Try again soon."
            raise Refusal(503, "server_busy", detail)


@dataclass
class Asker:
    """One request. A browser has its owner's token, and may have a borrower's in front of that."""

    desk: Desk
    sender: str | None
    tokens: dict[str, str]  # "own" and "borrowed"
    browser: str = ""
    to_keep: dict[str, str | None] = field(default_factory=dict)  # the tokens that change; None ends one

    @property
    def now(self) -> float:
        return self.desk.hall.clock.time()

    @property
    def slot(self) -> str:
        return "borrowed" if "borrowed" in self.tokens else "own"

    @property
    def known_device(self) -> Device | None:
        token = self.tokens.get(self.slot)
        return self.desk.store.people.device(key_of(token), self.now) if token else None

    @property
    def known_person(self) -> Person | None:
        return self.desk.store.people.get(device.person) if (device := self.known_device) else None

    @property
    def device(self) -> Device:
        return self.known_device or _nobody()

    @property
    def person(self) -> Person:
        return self.known_person or _nobody()

    @property
    def member(self) -> Member | None:
        device = self.known_device
        return Member(device.person, self.desk.store.people.clubs(device.person)) if device else None

    def check_own_device(self) -> None:
        if self.device.expires:
            raise Refusal(403, "borrowed", "Do that on a device of your own.")

    def check_invited(self, token: str | None = None) -> None:
        """A program sends an invitation as its token."""
        if not self.desk.config.invite_only or (token and self.desk.store.people.is_invitation(key_of(token))):
            return
        if not ((person := self.known_person) and (person.invited or self.desk.store.people.clubs(person.id))):
            detail = "This server is for those invited. Ask for an invitation, a club’s link or a table’s."
            raise Refusal(403, "not_invited", detail)

    @property
    def database(self) -> Database:
        """For use inside `stored` alone."""
        return self.desk.database

    async def stored(self, function: Callable[..., T], *arguments: Any) -> T:
        return await self.desk.store.call(function, *arguments)


def _nobody() -> Any:
    raise Refusal(401, "signed_out", "This browser is signed out, or blocks cookies.")
