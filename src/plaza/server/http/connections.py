"""Drops connections that hold memory and make no progress. uvicorn waits for them for ever."""

import time
from collections import Counter
from typing import Any

from plaza.server.http import limits

_GRACE_SECONDS = 2  # uvicorn closes an idle connection more politely


class Connections:
    def __init__(self) -> None:
        self.open: set[Any] = set()  # uvicorn's protocols, which it keeps here itself
        self._unread: dict[Any, float] = {}  # since when each has had bytes waiting for its reader, the oldest first
        self._quiet: dict[
            Any, tuple[object, float]
        ] = {}  # the last request of each, and since when it has been answered

    async def sweep(self) -> None:
        self.drop_unread()
        now, quiet = time.monotonic(), {}
        for connection in list(self.open):
            # A WebSocket has no `cycle`, and has pings instead.
            if hasattr(connection, "cycle") and (connection.cycle is None or connection.cycle.response_complete):
                request, since = self._quiet.get(connection, (None, now))
                if request is not connection.cycle:
                    since = now
                quiet[connection] = connection.cycle, since
                if now - since > limits.QUIET_SECONDS + _GRACE_SECONDS:
                    connection.transport.abort()
        self._quiet = quiet

    def drop_unread(self) -> None:
        """Those that have been slow for too long, and the slowest while too much is waiting."""
        now = time.monotonic()
        sizes = Counter({each: size for each in self.open if (size := each.transport.get_write_buffer_size())})
        self._unread = {each: self._unread.get(each, now) for each in (*self._unread, *sizes) if each in sizes}
        for connection, since in self._unread.items():
            is_crowded = len(sizes) > 1 and sizes.total() > limits.UNREAD_REPLY_BYTES
            if is_crowded or now - since > limits.REPLY_SECONDS:
                del sizes[connection]
                connection.transport.abort()
