"""What a host gives the tables: a store, a clock and a thinker. All are used from one asyncio event loop."""

import enum
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from plaza.records.record import Record
from plaza.tables.stored import Header
from plaza.tables.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class House:
    """How a host runs its tables."""

    table_link: str  # with a table's id after it, the link that friends open
    is_shared: bool  # false while that link works on this device only
    bots: tuple[str, ...] = ()  # users' own, as module:Class
    bot_delay: float | None = None  # None: the usual pace
    console: str = "The server’s console"  # where the log goes, to begin a sentence
    lab_key: str | None = None  # of the token that the workshop's tests need; None where the device is the user's own


class Write(NamedTuple):
    table: Table
    known: int | None  # how many of its events are stored already; None for a new table


class Store(Protocol):
    """A failure changes nothing, and raises a `Refusal` that says what happened. `saving` has the stored form."""

    async def save(self, *writes: Write) -> None:
        """All or none. It returns once they would outlast a power cut."""

    async def load(self, table_id: str) -> Table | None:
        """Raises ValueError if what is stored does not make a table."""

    async def headers(self, table_ids: Sequence[str]) -> dict[str, Header | None]:
        """Those that exist, with None for one that is damaged."""

    async def host_key(self, table_id: str) -> str | None:
        """Even of a damaged table; None if there is no such table."""

    async def awaiting_bots(self) -> list[str]:
        """The ids of the tables at which a bot is to move."""

    async def deadlines(self) -> dict[str, float]:
        """Of the tables at which a person is on the clock."""

    async def key_behind(self, key: str) -> str | None:
        """The key that a token stands for, which was lent to one device and has this key of its own."""

    async def delete(self, table_id: str) -> None:
        """With its edition, if no other table has that."""

    async def has_edition(self, digest: str) -> bool: ...

    async def check_space(self) -> None:
        """Refuses if nothing new should be taken. Games in play are saved all the same."""

    async def shelve(self, record_id: str, content: bytes) -> None:
        """Keeps the file of a record that somebody has opened."""

    async def shelved(self, record_id: str) -> bytes | None: ...

    async def keep_fault(self, name: str, record: Record) -> str:
        """Keeps a game in which a bot failed, out of the players' reach. Returns where."""


class Clock(Protocol):
    def time(self) -> float:
        """Seconds since 1970."""

    def monotonic(self) -> float:
        """Seconds that never go back."""

    def running(self) -> float:
        """Seconds that stand still while the host is down, and go on from there."""

    async def sleep(self, seconds: float) -> None:
        """Even for no time, it lets other requests be answered."""


class Work(enum.IntEnum):
    """The kinds of work that are too slow for the event loop, the most urgent first."""

    CHORE = 0  # a file, an edition or a QR code
    QUICK_MOVE = 1  # of a bot that does not search
    SEARCH = 2  # for a move or a hint that somebody awaits
    STUDY = 3  # of a replay, which no table should wait behind
    BACKGROUND = 4  # any move at a table where no person plays
    LAB = 5  # the workshop's games


class WorkerLost(Exception):
    """Whatever did the work died, or ran out of time. The message fits after "The bot…"."""


class Thinker(Protocol):
    async def run(self, work: Work, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
        """The function's result, or its error. All of them can be pickled, so it may run anywhere."""
