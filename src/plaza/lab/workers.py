"""Where games are played: in this process, in local ones, or on a Dask cluster. The tallies are the same."""

import contextlib
import logging
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from plaza.core import build
from plaza.core.errors import OptionError
from plaza.core.extras import require
from plaza.lab.batches import Batch, next_size, play_batch
from plaza.lab.interrupts import on_interrupt
from plaza.lab.playing import Job

CONNECT_SECONDS = 10
VACANT_SECONDS = 30  # for which a cluster may have no worker

T = TypeVar("T", covariant=True)


class WorkersLost(Exception):
    """The run cannot go on, though the games so far are good."""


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

    def in_order(self, works: Iterable[Callable[[], T]]) -> Iterator[T]:
        waiting: deque[Task[T]] = deque()
        for work in works:
            waiting.append(self.submit(work))
            if len(waiting) >= 3 * self.size:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def batches(self, job: Job, with_rows: bool) -> Iterator[Batch]:
        """In order, so that a run which is stopped has its first games, and not its shortest."""
        size = 1

        def works() -> Iterator[Callable[[], Batch]]:
            start = 0
            while numbers := range(start, min(start + size, job.games)):
                yield partial(play_batch, job, numbers, with_rows, build.VERSION)
                start = numbers.stop

        for batch in self.in_order(works()):
            size = next_size(batch.tallies[0].games, batch.seconds)
            yield batch


def pool(workers: int | None, scheduler: str | None) -> contextlib.AbstractContextManager[Pool]:
    if scheduler is not None:
        if workers is not None:
            raise OptionError("A cluster has its own workers, so give either the workers or the scheduler.")
        return _cluster(scheduler)
    if workers != 1:
        require("lab", "The lab", "loky")
        import loky

        workers = workers or loky.cpu_count()
    return _processes(workers) if workers > 1 else contextlib.nullcontext(Pool(1, Deferred))


@contextlib.contextmanager
def _processes(size: int) -> Iterator[Pool]:
    import loky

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
            with _watched(client) as vacant:
                yield Pool(sum(client.nthreads().values()), partial(client.submit, pure=False))
        except (dask.KilledWorker, dask.CancelledError, dask.client.ClosedClientError) as error:
            reason = "lost all its workers" if vacant.is_set() else f"failed ({type(error).__name__})"
            raise WorkersLost(f"the cluster {reason}") from error


@contextlib.contextmanager
def _watched(client: Any) -> Iterator[threading.Event]:
    """Dask would wait for a worker for ever. Closing the client ends every wait, and the event says why."""
    done, vacant = threading.Event(), threading.Event()

    def watch() -> None:
        seconds = 0
        while not done.wait(1):
            seconds = 0 if client.nthreads() else seconds + 1
            if seconds == 1:
                print(f"The cluster has no workers. Waiting {VACANT_SECONDS} seconds for one.", file=sys.stderr)
            if seconds > VACANT_SECONDS:
                vacant.set()
                client.close()
                return

    def watch_quietly() -> None:
        with contextlib.suppress(Exception):  # the scheduler has gone, which the run finds for itself
            watch()

    threading.Thread(target=watch_quietly, daemon=True).start()
    try:
        yield vacant
    finally:
        done.set()
