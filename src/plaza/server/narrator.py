"""A table's log as one reader sees it, told from that reader's views."""

import asyncio
from typing import Any

from pydantic_core import to_json

from plaza.core.text import counted
from plaza.core.words import names_for
from plaza.server.stored import Event
from plaza.server.table import Table, replayed, taken_back

STRIDE = 16  # entries between pauses, so that one long log never holds up other tables


class Narrator:
    """Follows the game an event at a time, and keeps what it has told until `forget`."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._seat = seat
        self._entries: list[bytes] = []
        self._first = len(table.events)
        self._state = table.state.copy()
        self.view = self._state.view(seat)
        self._reread = False

    @property
    def told(self) -> int:
        """How many events lead to `view`."""
        return self._first + len(self._entries)

    async def read(self, table: Table, since: int) -> list[bytes]:
        """The entries from `since` on, as JSON."""
        end = len(table.events)
        since = min(since, end)
        self._reread |= since == 0
        while True:
            if since < self._first:
                self._entries, self._first = [], since
                self._state = replayed(table.game, table.events[:since])
                self.view = self._state.view(self._seat)
            if self.told < end:
                names = names_for(self.view, table.names)
                for event in table.events[self.told : self.told + STRIDE]:
                    self._entries.append(to_json({"n": self.told, "seat": event.seat, **self._tell(event, names)}))
            if self.told >= end:
                return self._entries[since - self._first : end - self._first]
            await asyncio.sleep(0)

    def forget(self) -> None:
        """Lets the entries go, unless the reader keeps asking for the whole log."""
        if not self._reread:
            self._entries, self._first = [], self.told
        self._reread = False

    def _tell(self, event: Event, names: list[str]) -> dict[str, Any]:
        if event.kind == "move":
            self._state.play(event.text)
            before, self.view = self.view, self._state.view(self._seat)
            return {"move": self.view.move_at(-1)[1], **self.view.game.words.narrate(before, self.view, names)}
        entry = {"move": None, "kind": event.kind}
        if event.kind == "undo":
            count = int(event.text)
            self._state = taken_back(self._state, count)
            self.view = self._state.view(self._seat)
            return {**entry, "moves": count, "text": f"{names[event.seat]} took back {counted(count, 'move')}."}
        if event.kind == "chat":
            return {**entry, "said": event.text, "text": f"{names[event.seat]}: {event.text}"}
        return {**entry, "text": event.text}
