"""What every request passes first: Host, Origin and size. And the headers that every response gets."""

import functools

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from plaza.core.errors import quoted
from plaza.server import limits
from plaza.server.address import Address
from plaza.server.errors import Refusal, error_response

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


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app = app
        self._address = address
        self._answers_to = functools.lru_cache(maxsize=32)(address.answers_to)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        try:
            self._check_sender(headers)
            if scope["type"] == "http":
                receive = await _with_body_read(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # a 403, as it was never accepted
            return await error_response(refusal)(scope, receive, _with_headers(scope, send))
        await self._app(scope, receive, _with_headers(scope, send) if scope["type"] == "http" else send)

    def _check_sender(self, headers: dict[bytes, bytes]) -> None:
        host, origin = headers.get(b"host", b"").decode("latin-1"), headers.get(b"origin")
        if not self._answers_to(host):
            detail = f"This server does not answer to {quoted(host)}. Start it with --share, or with --public-url."
            raise Refusal(403, "wrong_host", detail)
        if origin is not None and not self._address.trusts(origin.decode("latin-1"), host):
            detail = "A page from another site may not use this server. Behind a proxy, start it with --public-url."
            raise Refusal(403, "wrong_origin", detail)


async def _with_body_read(headers: dict[bytes, bytes], receive: Receive) -> Receive:
    """Stops at the limit, whether or not a length was declared. (Starlette's own limit answers in plain text.)"""
    body, more = bytearray(), True
    declared = int(headers.get(b"content-length", 0))
    while True:
        if max(declared, len(body)) > limits.BODY_BYTES:
            raise Refusal(413, "too_large", f"A request's body may have at most {limits.BODY_BYTES // 1024} KB.")
        if not more:
            break
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Refusal(400, "cut_short", "The request was cut short.")
        body += message.get("body", b"")
        more = message.get("more_body", False)
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _with_headers(scope: Scope, send: Send) -> Send:
    added = DATA_HEADERS if scope["path"].startswith(("/api/", "/ui/")) else PAGE_HEADERS

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *added]
        await send(message)

    return send_with_headers
