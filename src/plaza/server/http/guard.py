"""What every request passes first: Host, Origin, size and time. And the headers that every response gets."""

import asyncio
import functools
from collections import Counter
from collections.abc import Callable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from plaza.core.errors import quoted
from plaza.server.http import limits
from plaza.server.http.address import Address
from plaza.server.http.errors import error_response
from plaza.tables.errors import Refusal

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # a table's address lets anyone watch
    (b"cross-origin-resource-policy", b"same-origin"),
]
# A hand must not rest in a cache. Pages may, but are checked each time, so that an upgrade shows at once.
DATA_HEADERS = [*HEADERS, (b"cache-control", b"no-store")]
PAGE_HEADERS = [*HEADERS, (b"cache-control", b"no-cache")]
LARGE_REPLY_BYTES = 256 * 1024


class Guard:
    def __init__(self, app: ASGIApp, address: Address, on_large_reply: Callable[[], None]) -> None:
        self._app = app
        self._address = address
        self._on_large_reply = on_large_reply
        self._answers_to = functools.lru_cache(maxsize=32)(address.answers_to)
        self._unfinished: Counter[str | None] = Counter()  # the bytes that each sender has left waiting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        try:
            _check_head(scope)
            self._check_sender(headers)
            if scope["type"] == "http":
                receive = _again(await self._body(scope, int(headers.get(b"content-length", 0)), receive), receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # a 403, as it was never accepted
            return await error_response(refusal)(scope, receive, self._sender(scope, send))
        await self._app(scope, receive, self._sender(scope, send))

    def _check_sender(self, headers: dict[bytes, bytes]) -> None:
        host, origin = headers.get(b"host", b"").decode("latin-1"), headers.get(b"origin")
        if not self._answers_to(host):
            detail = f"This server does not answer to {quoted(host)}. Start it with --share, or with --public-url."
            raise Refusal(403, "wrong_host", detail)
        if origin is not None and not self._address.trusts(origin.decode("latin-1"), host):
            detail = "A page from another site may not use this server. Behind a proxy, start it with --public-url."
            raise Refusal(403, "wrong_origin", detail)

    async def _body(self, scope: Scope, declared: int, receive: Receive) -> bytes:
        """Stops at the limits, whether or not a length was declared. (Starlette's own limit answers in plain text.)"""
        sender, body, counted = scope["client"] and scope["client"][0], bytearray(), 0
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                while max(declared, len(body)) <= limits.BODY_BYTES:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise Refusal(400, "cut_short", "The request was cut short.")
                    body += message.get("body", b"")
                    if not message.get("more_body") and len(body) <= limits.BODY_BYTES:
                        return bytes(body)
                    self._unfinished[sender] += len(body) - counted
                    counted = len(body)
                    if self._unfinished[sender] > limits.UNFINISHED_BODY_BYTES:
                        raise Refusal(429, "too_many_requests", "Too many of your requests are unfinished.")
        except TimeoutError as error:
            raise Refusal(408, "too_slow", f"A request must arrive within {limits.BODY_SECONDS} seconds.") from error
        finally:
            body.clear()  # a refusal's traceback would keep it
            if sender in self._unfinished:
                self._unfinished -= Counter({sender: counted})
        raise Refusal(413, "too_large", f"A request's body may have at most {limits.BODY_BYTES // 1024} KB.")

    def _sender(self, scope: Scope, send: Send) -> Send:
        added = DATA_HEADERS if scope["path"].startswith(("/api/", "/ui/")) else PAGE_HEADERS

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)
            if len(message.get("body") or message.get("text") or "") > LARGE_REPLY_BYTES:
                self._on_large_reply()

        return send_guarded


def _check_head(scope: Scope) -> None:
    """The parser stops only a head that is still unfinished at the limit."""
    size = len(scope["raw_path"]) + len(scope["query_string"]) + sum(len(k) + len(v) + 4 for k, v in scope["headers"])
    if size > limits.HEAD_BYTES:
        detail = f"A request's address and headers may have at most {limits.HEAD_BYTES // 1024} KB."
        raise Refusal(400, "too_large", detail)


def _again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
