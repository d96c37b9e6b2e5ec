"""The system's clock."""

import asyncio
import time


class SystemClock:
    def __init__(self, stopped_at: float) -> None:
        """With the `running` time that was last noted, or 0."""
        self._lead = (stopped_at or time.time()) - time.monotonic()

    def running(self) -> float:
        return self._lead + time.monotonic()

    def time(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
