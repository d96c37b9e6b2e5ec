"""uvicorn's quick HTTP parser, with the limits on a request's head and on pipelining that only its slow one has.

The slow one, h11, would need none of this, but adds about 13% to the server's CPU a move.
"""

from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from plaza.server.http import limits


class LimitedParser(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None while a body is being read
    _running: RequestResponseCycle | None = None

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > limits.HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's address and headers are too long.")

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= limits.REQUESTS_AHEAD:
            raise OverflowError  # the parser stops, and uvicorn answers 400
        self._head_bytes = None
        super().on_headers_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._running:  # uvicorn tells only the last of several pipelined requests
            self._running.disconnected = True
        super().connection_lost(exc)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()
