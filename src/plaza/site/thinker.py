"""Searches run in a worker of their own, so that the tables' worker is always free to answer a tap."""

import pickle
import traceback
from collections.abc import Callable
from typing import Any, TypeVar

from plaza.core.errors import PlazaError
from plaza.site.browser import Browser
from plaza.tables.hosting import Work, WorkerLost

T = TypeVar("T")


class SecondWorker:
    """The tables' `Thinker`."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def run(self, work: Work, sender: str | None, function: Callable[..., T], *arguments: Any) -> T:
        if work < Work.SEARCH:  # over sooner than another Python could start
            return function(*arguments)
        outcome = await self._browser.think(pickle.dumps((function, arguments)))
        if not outcome:
            raise WorkerLost("was stopped by the browser")
        result: T
        result, error = pickle.loads(outcome)
        if error:
            raise error
        return result


def work(job: memoryview) -> bytes:
    """In the second worker."""
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        if not isinstance(error, PlazaError):
            traceback.print_exc()  # a pickle loses it
        return pickle.dumps((None, error))
