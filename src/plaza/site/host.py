"""One tab's hall. Each tab has its own, as a phone freezes those out of sight, and they meet in the store."""

import asyncio
import contextlib
import json
import logging
import time
from collections.abc import Callable

from plaza.core.errors import PlazaError
from plaza.site.browser import Browser
from plaza.site.store import BrowserStore
from plaza.site.thinker import SecondWorker
from plaza.tables.errors import explained
from plaza.tables.hall import Hall
from plaza.tables.hosting import House
from plaza.tables.operations import follow, perform
from plaza.tables.operations.calls import Answer, Caller

CONSOLE = "The browser’s console"
FAULT = f"Plaza met a fault of its own, and your games are safe. {CONSOLE} has the details."

log = logging.getLogger("plaza")


class Clock:
    def time(self) -> float:
        return time.time()

    def running(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Host:
    def __init__(self, browser: Browser) -> None:
        house = House(table_link="table.html?table=", is_shared=False, console=CONSOLE)
        self.hall = Hall(house, BrowserStore(browser, self.changed_elsewhere), Clock(), SecondWorker(browser))
        self._reloads: set[asyncio.Task[None]] = set()
        self._watches: dict[int, asyncio.Task[None]] = {}

    async def perform(
        self, name: str, arguments: str, token: str | None, content: memoryview | None
    ) -> tuple[int, str, bytes]:
        """The status, the media type and the body, as a server would send them."""
        given = json.loads(arguments) | ({} if content is None else {"content": bytes(content)})
        try:
            await asyncio.gather(*self._reloads, return_exceptions=True)
            if name == "backup.restore":
                from plaza.site.backups import restore  # its models would slow every start

                answer = Answer(json.dumps(await restore(self.hall, given["content"])).encode())
            else:
                answer = await perform(self.hall, Caller(token, is_browser=True), name, given)
        except Exception as error:
            status, body = _explained(error)
            return status, "application/json", body.encode()
        return 200, answer.media_type, answer.content

    def watch(
        self, number: int, name: str, arguments: str, token: str | None, tell: Callable[[str | None], None]
    ) -> None:
        """Tells each answer, or a refusal, and last of all None."""

        async def relay() -> None:
            try:
                answers = await follow(self.hall, Caller(token, is_browser=True), name, json.loads(arguments))
                async with contextlib.aclosing(answers):
                    async for answer in answers:
                        tell(answer.content.decode())
            except Exception as error:
                tell(_explained(error)[1])

        def end(_: object) -> None:
            del self._watches[number]
            tell(None)

        self._watches[number] = asyncio.ensure_future(relay())
        self._watches[number].add_done_callback(end)

    def stop(self, number: int) -> None:
        if number in self._watches:
            self._watches[number].cancel()

    def changed_elsewhere(self, table_id: str) -> None:
        """Later requests wait until this tab has caught up."""
        reload = asyncio.ensure_future(self.hall.reload(table_id))
        self._reloads.add(reload)
        reload.add_done_callback(self._reloads.discard)


def _explained(error: Exception) -> tuple[int, str]:
    status, body = explained(error)
    if not isinstance(error, PlazaError):
        log.error("An operation failed.", exc_info=error)
        body["detail"] = FAULT
    return status, json.dumps(body)
