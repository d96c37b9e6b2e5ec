"""A table's log as one reader sees it, told from that reader's views."""

from typing import Any

from pydantic_core import to_json

from plaza.core.text import counted
from plaza.core.words import names_for
from plaza.server import strides
from plaza.server.stored import Event
from plaza.server.table import Table, taken_back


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
        names = names_for(self.view, table.names)
        for event in table.events[self.followed : self.followed + strides.ENTRIES]:
            self._entries.append(to_json({"n": self.followed, "seat": event.seat, **self._tell(event, names)}))

    def _follow(self, event: Event) -> None:
        if event.kind == "move":
            self._state.play(event.text)
        elif event.kind == "undo":
            self._state, self._settled = taken_back(self._state, int(event.text), self._settled)
        self.followed += 1

    def _tell(self, event: Event, names: list[str]) -> dict[str, Any]:
        self._follow(event)
        if event.kind == "move":
            before, self.view = self.view, self._state.view(self._seat)
            return {"move": self.view.move_at(-1)[1], **self.view.game.words.narrate(before, self.view, names)}
        entry = {"move": None, "kind": event.kind}
        if event.kind == "undo":
            count = int(event.text)
            self.view = self._state.view(self._seat)
            return {**entry, "moves": count, "text": f"{names[event.seat]} took back {counted(count, 'move')}."}
        if event.kind == "chat":
            return {**entry, "said": event.text, "text": f"{names[event.seat]}: {event.text}"}
        return {**entry, "text": event.text}
