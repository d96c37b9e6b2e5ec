"""Where games are played: in this process, in local ones, or on a Dask cluster. The tallies are the same."""

import contextlib
import logging
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import loky

from plaza.core import build
from plaza.core.errors import OptionError, PlazaError
from plaza.core.extras import require
from plaza.lab.interrupts import on_interrupt
from plaza.lab.playing import Job, Playing
from plaza.lab.rows import row_of
from plaza.lab.tally import Tally, observations, pair_observations

BATCH_SECONDS = 0.4  # long enough to hide the cost of sending it, short enough for a lively progress bar
CONNECT_SECONDS = 10

T = TypeVar("T", covariant=True)


class WorkersLost(Exception):
    """The run cannot go on, though the games so far are good."""


class Batch(NamedTuple):
    tallies: list[Tally]  # one for each variant
    rows: list[tuple[int, dict[str, object]]]  # a variant's number, and a row for the CSV file
    seconds: float


def check_version(version: str) -> None:
    if version != build.version():
        raise PlazaError(f"A worker has Plaza {build.version()}, and this is {version}. Install the same on all.")


def next_size(played: int, seconds: float) -> int:
    """How many games to put in a batch, after one of that size took so long."""
    return max(1, min(4 * played, int(played * BATCH_SECONDS / max(seconds, 1e-6))))


def play_batch(job: Job, numbers: range, with_rows: bool, version: str) -> Batch:
    check_version(version)
    start = time.perf_counter()
    tallies, rows = [Tally() for _ in job.variants], []
    for index in numbers:
        outcomes = [Playing(job, variant, index).finish() for variant in range(len(job.variants))]
        first = observations(outcomes[0])
        for variant, (tally, outcome) in enumerate(zip(tallies, outcomes, strict=True)):
            if variant and job.paired:
                tally.observe(observations(outcome) | pair_observations(outcomes[0], outcome), first)
            else:
                tally.observe(observations(outcome) if variant else first)
            tally.note(outcome)
            if with_rows:
                rows.append((variant, row_of(outcome)))
    return Batch(tallies, rows, time.perf_counter() - start)


class Task(Protocol[T]):
    """What loky's futures and Dask's have in common."""

    def result(self) -> T: ...

    def add_done_callback(self, callback: Callable[[Any], object]) -> None: ...


class Deferred(Generic[T]):
    """A task for this process, which is done when its result is asked for."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work

    def result(self) -> T:
        return self._work()

    def add_done_callback(self, callback: Callable[[Any], object]) -> None:
        callback(self)


class Pool(NamedTuple):
    size: int
    submit: Callable[[Callable[[], Any]], Task[Any]]

    def batches(self, job: Job, with_rows: bool) -> Iterator[Batch]:
        """In order, so that a run which is stopped has its first games, and not its shortest."""
        waiting: deque[Task[Batch]] = deque()
        start, size, version = 0, 1, build.version()
        while start < job.games or waiting:
            while start < job.games and len(waiting) < 3 * self.size:
                numbers = range(start, min(start + size, job.games))
                waiting.append(self.submit(partial(play_batch, job, numbers, with_rows, version)))
                start = numbers.stop
            batch = waiting.popleft().result()
            size = next_size(batch.tallies[0].games, batch.seconds)
            yield batch


def pool(workers: int | None, scheduler: str | None) -> contextlib.AbstractContextManager[Pool]:
    if scheduler is not None:
        if workers is not None:
            raise OptionError("A cluster has its own workers, so give either the workers or the scheduler.")
        return _cluster(scheduler)
    size = workers or loky.cpu_count()
    return _processes(size) if size > 1 else contextlib.nullcontext(Pool(1, Deferred))


@contextlib.contextmanager
def _processes(size: int) -> Iterator[Pool]:
    # loky's workers, unlike the standard library's, need no `if __name__` guard in a script, and can be stopped at
    # once. They inherit the ignoring of Ctrl-C, which is this process's to answer. Left alone, they time out.
    executor = loky.ProcessPoolExecutor(
        size, timeout=60, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        with on_interrupt(signal.SIG_IGN):
            executor.submit(int)
        yield Pool(size, executor.submit)
    except BrokenExecutor as error:
        raise WorkersLost("a worker process died") from error
    finally:
        with on_interrupt(signal.SIG_IGN):
            executor.shutdown(kill_workers=True)


@contextlib.contextmanager
def _cluster(address: str) -> Iterator[Pool]:
    require("cluster", "A cluster", "distributed")
    import distributed

    dask: Any = distributed
    logging.getLogger("distributed.batched").setLevel(logging.WARNING)  # it logs a traceback if the scheduler goes
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OptionError(f"No Dask scheduler answers at {address}. Write it as tcp://HOST:PORT. ({error})") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * CONNECT_SECONDS)
        except TimeoutError as error:
            raise OptionError(f"The scheduler at {address} has no workers. Run: dask worker {address}") from error
        try:
            yield Pool(sum(client.nthreads().values()), partial(client.submit, pure=False))
        except (dask.KilledWorker, dask.CancelledError, dask.client.ClosedClientError) as error:
            raise WorkersLost(f"the cluster failed ({type(error).__name__})") from error
