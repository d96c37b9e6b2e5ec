"""An operation's caller and arguments, as HTTP brings them."""

import json
from typing import Any

from starlette.requests import HTTPConnection

from plaza.tables.errors import Refusal
from plaza.tables.operations.calls import Caller


def caller_of(connection: HTTPConnection, token: str | None) -> Caller:
    client = connection.scope["client"]
    return Caller(token, client and client[0], is_browser="origin" in connection.headers)


def token_in(connection: HTTPConnection) -> str | None:
    """A proxy that asks for a password takes `Authorization` for itself, so there is a second header."""
    scheme, _, token = connection.headers.get("authorization", "basic").partition(" ")
    if scheme.lower() == "basic":
        return connection.headers.get("plaza-token")
    if scheme.lower() != "bearer":
        raise Refusal(401, "bad_token", "Send a token as 'Authorization: Bearer TOKEN'.")
    return token.strip()


def json_object(content: str | bytes, part: str = "body") -> dict[str, Any]:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError) as error:
        reason = f": {error.msg}" if isinstance(error, json.JSONDecodeError) else ""
        raise Refusal(422, "invalid_request", f"The {part} is not valid JSON{reason}.") from error
    if not isinstance(value, dict):
        raise Refusal(422, "invalid_request", f"The {part} must be a JSON object.")
    return value
