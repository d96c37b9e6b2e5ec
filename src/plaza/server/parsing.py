"""uvicorn's quick HTTP parser, with the limit on a request's head that only its slow one has."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from plaza.server import limits


class LimitedParser(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None while a body is being read

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > limits.HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's address and headers are too long.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()
