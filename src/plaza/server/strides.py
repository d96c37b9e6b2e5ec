"""Long work on the event loop, cut into strides so that it never holds up the tables."""

import asyncio

MOVES = 256  # replayed in a stride: about 2 ms
ENTRIES = 16  # of a log, put into words in a stride


class Strides:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    async def pause(self) -> None:
        """However many long jobs there are, only one stride runs between two rounds of everybody else's work."""
        async with self._queue:
            await asyncio.sleep(0)
