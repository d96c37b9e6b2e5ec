"""The event loop for Windows.

asyncio's default there closes the listener after any failure to accept, as when a phone leaves in mid-handshake. Its
selector loop can start no process and watch only 512 sockets. So this is the default loop, made to accept again.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accepted = tuple[socket.socket, Any]

# ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, ERROR_CONNECTION_ABORTED and WSAENOTCONN
_PEER_LEFT = (64, 121, 1236, 10057)
PAUSE_SECONDS = 0.1


def has_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _PEER_LEFT


async def next_connection(accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0 if has_left(error) else PAUSE_SECONDS)  # a lack of sockets takes time to pass


def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """This loop would print a traceback for each visitor who leaves abruptly."""
    if not has_left(context.get("exception")):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop
