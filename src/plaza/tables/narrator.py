"""A table's log as one reader sees it, told from that reader's views."""

from collections.abc import Sequence

from pydantic_core import to_json

from plaza.core.text import counted
from plaza.core.words import names_for
from plaza.records.record import Record
from plaza.tables import strides
from plaza.tables.replies import Entry, move_entry
from plaza.tables.stored import Event
from plaza.tables.table import Table, taken_back


class Narrator:
    """Follows the game an event at a time, and keeps what it has told until `forget`."""

    def __init__(self, table: Table, seat: int | None, pace: strides.Strides) -> None:
        self._seat = seat
        self._pace = pace
        self._entries: list[bytes] = []
        self._first = len(table.events)  # the number of the first of those
        self._state, self._settled = table.state.copy(), table.settled
        self._readers = 0
        self._reread = False
        self.view = self._state.view(seat)
        self.followed = self._first  # how many events lead to `view`
        self._seats, self._names = table.header.seats, names_for(self.view, table.names)

    def names_at(self, table: Table) -> list[str]:
        if table.header.seats is not self._seats:
            self._seats, self._names = table.header.seats, names_for(self.view, table.names)
        return self._names

    async def read(self, table: Table, since: int) -> list[bytes]:
        """The entries from `since` on, as JSON."""
        end = len(table.events)
        since = min(since, end)
        self._reread |= since == 0
        if since < self._first:
            # At least twice as far back as before, or a reader who creeps backwards would have it all told each time.
            self._first = max(0, min(since, self._first - len(self._entries)))
            self._entries, self.followed = [], 0
            self._state, self._settled = table.game.new_state(), None
            self.view = self._state.view(self._seat)
        self._readers += 1
        try:
            while self.followed < end:
                self._stride(table)
                if self.followed < end:
                    await self._pace.pause()
        finally:
            self._readers -= 1
        return self._entries[since - self._first : end - self._first]

    def forget(self) -> None:
        """Lets the entries go, unless the reader keeps asking for the whole log."""
        if not self._reread and not self._readers and self.followed >= self._first:
            self._entries, self._first = [], self.followed
        self._reread = False

    def _stride(self, table: Table) -> None:
        if self.followed < self._first:
            for event in table.events[self.followed : min(self._first, self.followed + strides.MOVES)]:
                self._follow(event)
            self.view = self._state.view(self._seat)
            return
        names = self.names_at(table)
        for event in table.events[self.followed : self.followed + strides.ENTRIES]:
            self._entries.append(to_json(self._tell(event, names)))

    def _follow(self, event: Event) -> None:
        if event.kind == "move":
            self._state.play(event.text)
        elif event.kind == "undo":
            self._state, self._settled = taken_back(self._state, int(event.text), self._settled)
        self.followed += 1

    def _tell(self, event: Event, names: list[str]) -> Entry:
        number, before = self.followed, self.view
        self._follow(event)
        if event.kind in ("move", "undo"):
            self.view = self._state.view(self._seat)
        if event.kind == "move":
            return move_entry(number, before, self.view, names)
        entry: Entry = {"n": number, "seat": event.seat, "move": None, "kind": event.kind, "text": event.text}
        if event.kind == "undo":
            count = int(event.text)
            return {**entry, "moves": count, "text": f"{names[event.seat]} took back {counted(count, 'move')}."}
        if event.kind == "chat":
            return {**entry, "said": event.text, "text": f"{names[event.seat]}: {event.text}"}
        return entry


def whole_log(record: Record, seat: int | None, names: Sequence[str]) -> list[Entry]:
    """Of a game that is at no table, and so has only moves."""
    state, entries = record.game.new_state(), []
    view = state.view(seat)
    for number, move in enumerate(record.moves):
        state.play(move)
        before, view = view, state.view(seat)
        entries.append(move_entry(number, before, view, names))
    return entries
