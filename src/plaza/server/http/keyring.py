"""Carries a browser's tokens from one port of its own machine to another, as its storage is each port's own.

They are in a cookie that no script can read, and that the browser sends to this path alone. The server keeps nothing.
"""

import base64
import contextlib
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter
from starlette.requests import Request
from starlette.responses import Response

from plaza.server.http.requests import json_object
from plaza.tables.operations.arguments import checked

PATH = "/ui/plaza-keyring"
COOKIE = "plaza-keyring"
MOST_BYTES = 3000  # as JSON; a browser drops a cookie of over 4,096 once it is encoded
LIFETIME = 400 * 86400  # the most that browsers allow

Token = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]


class Tokens(BaseModel):
    token: Token | None = None
    also: list[Token] = Field([], max_length=8)
    host_token: Token | None = None
    rematch: Token | None = None


class Changes(BaseModel):
    tables: dict[Token, Tokens | None] = Field({}, max_length=1)  # None forgets one


KEYRING = TypeAdapter(dict[Token, Tokens])


async def exchange(request: Request) -> Response:
    """Replies with all that the cookie now holds: the latest tables that fit."""
    changes, kept = checked(Changes, json_object(await request.body())).tables, {}
    with contextlib.suppress(ValueError):  # a cookie is anyone's to spoil
        kept = KEYRING.validate_json(base64.urlsafe_b64decode(request.cookies.get(COOKIE, "")))
    kept = {table: tokens for table, tokens in kept.items() if table not in changes}
    kept |= {table: tokens for table, tokens in changes.items() if tokens}
    while len(content := KEYRING.dump_json(kept, exclude_defaults=True)) > MOST_BYTES:
        del kept[next(iter(kept))]
    response = Response(content, media_type="application/json")
    if changes:
        value = base64.urlsafe_b64encode(content).decode()
        response.set_cookie(COOKIE, value, LIFETIME, path=PATH, httponly=True, samesite="strict")
    return response
