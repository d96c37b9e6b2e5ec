"""Where each kind of slow work is done."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from plaza.server.runtime.workers import Workers
from plaza.tables.hosting import Work

T = TypeVar("T")


class ProcessThinker:
    def __init__(self) -> None:
        self._bots = Workers()
        self._study = Workers(1)  # of its own, so that no table ever waits for a replay or a review
        self._lab = Workers(1)  # so the workshop never has more than one core, at a low priority

    async def run(self, work: Work, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
        if work is Work.CHORE:
            return await asyncio.to_thread(function, *arguments)
        workers = {Work.STUDY: self._study, Work.LAB: self._lab}.get(work, self._bots)
        return await workers.run(work, sender, function, *arguments)

    async def close(self) -> None:
        await self._bots.close()
        await self._study.close()
        await self._lab.close()
