"""The processes in which bots think.

Not a ProcessPoolExecutor: there one death fails every job, a job cannot be stopped, and workers outlive `kill -9`.
"""

import asyncio
import contextlib
import itertools
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from plaza.server.runtime.worker import SIZE_BYTES, framed
from plaza.tables.hosting import Work, WorkerLost

T = TypeVar("T")
JOB_SECONDS = 60


class Job(NamedTuple):
    work: Work
    round: int
    ticket: int
    call: bytes
    result: asyncio.Future[Any]


class Workers:
    """Jobs of one kind go in rounds, with one from each sender in a round, so that nobody can fill the queue."""

    def __init__(self, most: int | None = None) -> None:
        self._jobs: asyncio.PriorityQueue[Job] = asyncio.PriorityQueue()
        self._rounds: Counter[Work] = Counter()  # the round that is being served
        self._booked: Counter[tuple[Work, str | None]] = Counter()  # each sender's first free round
        self._tickets = itertools.count()
        self._most = most or min(8, max(2, (os.cpu_count() or 1) - 1))
        self._unfinished = 0
        self._tenders: list[asyncio.Task[None]] = []

    async def run(self, work: Work, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a module's function in a worker. Keep a job short: a more urgent one cannot interrupt it."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        place = max(self._rounds[work], self._booked[work, sender])
        self._booked[work, sender] = place + 1
        self._jobs.put_nowait(Job(work, place, next(self._tickets), framed((function, arguments)), result))
        self._unfinished += 1
        if len(self._tenders) < min(self._unfinished, self._most):
            self._tenders.append(asyncio.create_task(self._tend()))
        try:
            return await result
        finally:
            self._unfinished -= 1

    async def close(self) -> None:
        for tender in self._tenders:
            tender.cancel()
        await asyncio.gather(*self._tenders, return_exceptions=True)

    async def _tend(self) -> None:
        """Feeds one process, and replaces it when it is lost."""
        process: Process | None = None
        try:
            while True:
                work, place, _, call, result = await self._jobs.get()
                self._rounds[work] = place
                if self._jobs.empty():
                    self._booked.clear()
                if result.cancelled():
                    continue
                try:
                    if process is None or process.returncode is not None:
                        process = await _started()
                    async with asyncio.timeout(JOB_SECONDS):
                        value, error = await _answer(process, call)
                except (OSError, asyncio.IncompleteReadError) as loss:
                    await _stop(process)
                    late = isinstance(loss, TimeoutError)
                    error = WorkerLost(f"took over {JOB_SECONDS} seconds" if late else "ended its process")
                if not result.cancelled():
                    result.set_exception(error) if error else result.set_result(value)
        finally:
            await _stop(process)


async def _started() -> Process:
    # -P keeps files in the current folder from standing in for the standard library's.
    program = "from plaza.server.runtime.worker import main; main()"
    return await asyncio.create_subprocess_exec(sys.executable, "-P", "-c", program, stdin=PIPE, stdout=PIPE)


async def _answer(process: Process, call: bytes) -> Any:
    assert process.stdin and process.stdout
    if process.stdin.is_closing():
        raise BrokenPipeError
    process.stdin.write(call)
    size = int.from_bytes(await process.stdout.readexactly(SIZE_BYTES))
    return pickle.loads(await process.stdout.readexactly(size))


async def _stop(process: Process | None) -> None:
    if process is not None:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
