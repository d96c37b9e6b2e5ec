"""The processes in which bots think.

Not a ProcessPoolExecutor: there one death fails every job, a job cannot be stopped, and workers outlive `kill -9`.
"""

import asyncio
import contextlib
import enum
import itertools
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar

from plaza.server import limits
from plaza.server.worker import SIZE_BYTES, framed

T = TypeVar("T")


class Urgency(enum.IntEnum):
    SOMEONE_WAITS = 0
    BACKGROUND = 1


class WorkerLost(Exception):
    """The process died, or ran out of time. Another takes its place."""


class Workers:
    def __init__(self) -> None:
        self._jobs: asyncio.PriorityQueue[tuple[Urgency, int, bytes, asyncio.Future[Any]]] = asyncio.PriorityQueue()
        self._tickets = itertools.count()
        self._most = min(8, max(2, (os.cpu_count() or 1) - 1))
        self._unfinished = 0
        self._tenders: list[asyncio.Task[None]] = []

    async def run(self, urgency: Urgency, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a module's function in a worker. Keep a job short: a more urgent one cannot interrupt it."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put_nowait((urgency, next(self._tickets), framed((function, arguments)), result))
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
                *_, call, result = await self._jobs.get()
                if result.cancelled():
                    continue
                try:
                    if process is None or process.returncode is not None:
                        process = await _started()
                    async with asyncio.timeout(limits.BOT_SECONDS):
                        value, error = await _answer(process, call)
                except (OSError, asyncio.IncompleteReadError) as loss:
                    await _stop(process)
                    late = isinstance(loss, TimeoutError)
                    error = WorkerLost(f"took over {limits.BOT_SECONDS} seconds" if late else "ended its process")
                if not result.cancelled():
                    result.set_exception(error) if error else result.set_result(value)
        finally:
            await _stop(process)


async def _started() -> Process:
    # -P keeps files in the current folder from standing in for the standard library's.
    program = "from plaza.server.worker import main; main()"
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
