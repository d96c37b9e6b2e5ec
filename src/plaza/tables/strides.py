"""Long work on the event loop, cut into strides so that it never holds up the tables."""

import asyncio

from plaza.tables.hosting import Clock

MOVES = 256  # replayed in a stride: about 2 ms
ENTRIES = 16  # of a log, put into words in a stride


class Strides:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue = asyncio.Lock()

    async def pause(self) -> None:
        """However many long jobs there are, only one stride runs between two rounds of everybody else's work."""
        async with self._queue:
            await self._clock.sleep(0)
