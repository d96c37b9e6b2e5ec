"""A table in memory, with those who are watching it."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pydantic_core import to_json

from plaza.tables.errors import Refusal
from plaza.tables.hosting import Clock, Store, Write
from plaza.tables.narrator import Narrator
from plaza.tables.replies import live_common, live_company, live_setting, live_sight
from plaza.tables.stored import Header
from plaza.tables.strides import Strides
from plaza.tables.table import Table

RETURN_SECONDS = 30  # in which pages find a server again that has restarted

Listener = Callable[["Room", Header], None]  # told of each change, with the header as it was


def no_such_table() -> Refusal:
    return Refusal(404, "no_such_table", "There is no such table. Check the link; its host may have deleted it.")


def _members(part: Mapping[str, object]) -> bytes:
    """Its JSON without the braces, to be joined with other parts'. No part is empty."""
    return to_json(part)[1:-1]


@dataclass(eq=False)
class Watcher:
    """One subscription to a table."""

    keys: list[str]  # the seats that it shows to be present
    is_browser: bool
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self, table: Table, store: Store, clock: Clock, strides: Strides, on_change: "Listener") -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self.trouble: str | None = None  # why the bots cannot move
        self.sender: str | None = None  # who last changed the table; its bots think in that visitor's share of time
        self.deleted = False
        self.lock = asyncio.Lock()
        self.used = clock.monotonic()
        self._store = store
        self._clock = clock
        self._strides = strides
        self._on_change = on_change
        self._seen = 0.0  # when the seat then on turn was last present
        self._present: set[str] = set()  # the watchers' keys
        self._narrators: dict[int | None, Narrator] = {}
        # A mover's reply and each watcher's share their text, until the next change.
        self._parts: dict[int | str | None, bytes] = {}
        self._setting: tuple[object, bytes] = None, b""

    async def change(self, step: Callable[[Table], Table]) -> Table:
        """The one way in which a table changes. Nobody sees the result until it is stored."""
        async with self.lock:
            await self.commit(step(self.table))
            return self.table

    async def commit(self, table: Table, *also: Write) -> None:
        """For those who hold `lock`."""
        if self.deleted:
            raise no_such_table()
        if table is not self.table:
            table = table.stamped(self.table, self._clock.time(), self._clock.running())
            await self._store.save(Write(table, len(self.table.events)), *also)
            self.show(table)

    def show(self, table: Table) -> None:
        """For those who hold `lock`, of a table that is stored."""
        before, self.table, self.trouble = self.table.header, table, None
        self.announce()
        self._on_change(self, before)

    async def rewrite(self, step: Callable[[Table], Table]) -> None:
        """For the one change that alters a log's past: erasing a person."""
        async with self.lock:
            if not self.deleted:
                table = step(self.table)
                await self._store.save(Write(table, 0))
                self._narrators = {}
                self.show(table)

    def announce(self) -> None:
        self._parts = {}
        self.used = self._clock.monotonic()
        for watcher in self.watchers:
            watcher.news.set()

    async def reply(self, table: Table, key: str | None, since: int) -> bytes:
        """`table`, which is this room's now or was a moment ago, as a `Scene` with its `Company`, in JSON."""
        seat = table.header.seat_of(key)
        if seat not in self._narrators:
            self._narrators[seat] = Narrator(table, seat, self._strides)
        narrator = self._narrators[seat]
        log = await narrator.read(table, since)
        parts = self._parts if table is self.table else {}
        if "shared" not in parts:
            parts["shared"] = b"%b,%b" % (self._setting_of(table), _members(live_company(table, self.trouble)))
            parts["common"] = _members(live_common(table))
        if seat not in parts:
            view = narrator.view if narrator.followed == len(table.events) else table.state.view(seat)
            sight, own = live_sight(table, view, narrator.names_at(table)), view.game.words.own_dict(view)
            parts[seat] = b'%b,"view":{%b,%b}' % (_members(sight), parts["common"], _members(own))
        return b'{%b,%b,"log":[%b]}' % (parts["shared"], parts[seat], b",".join(log))

    def _setting_of(self, table: Table) -> bytes:
        """It outlasts most moves."""
        seating = table.header.seats, table.header.over, self._present
        if seating != self._setting[0]:
            self._setting = seating, _members(live_setting(table, self.connected()))
        return self._setting[1]

    def forget(self) -> None:
        for narrator in self._narrators.values():
            narrator.forget()

    # Who is here.

    def connected(self) -> set[int]:
        return {number for number, seat in enumerate(self.table.header.seats) if seat.key in self._present}

    def enter(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        watcher.news.set()
        self._call_the_roll()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        for key in watcher.keys:
            self.notice(key)
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        before = self.connected()
        self._present = {key for watcher in self.watchers for key in watcher.keys}
        if self.connected() != before:
            self.announce()

    def notice(self, key: str | None) -> None:
        """Any request shows that its sender is present, so a program that only polls is never away."""
        header = self.table.header
        if header.to_move is not None and header.seat_of(key) == header.to_move:
            self._seen = self._clock.running()

    def away_since(self) -> float:
        return max(self.table.header.waiting_since, self._seen)

    def away_seconds_left(self, opened: float) -> float | None:
        """Until others may hand over the seat on turn; None unless that is a person's who is not connected."""
        header = self.table.header
        if header.to_move is None or header.bot_to_move or header.to_move in self.connected():
            return None
        if header.deadline and header.is_rated:  # the clock alone decides
            return None
        allowed = header.setup.settings.away_seconds
        return max(0.0, max(self.away_since() + allowed, opened + min(allowed, RETURN_SECONDS)) - self._clock.running())

    def turn_seconds_left(self) -> float | None:
        due = self.table.header.due
        return None if due is None else max(0.0, due - self._clock.running())
