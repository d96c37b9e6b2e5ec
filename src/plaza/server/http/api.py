"""The public routes, which stay as they are. Each is one of the operations, with some arguments in its address."""

import contextlib
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from plaza.server.http.front import Front
from plaza.server.http.requests import json_object, token_in
from plaza.server.http.shapes import SeatTaken, TableMade, TableSeen
from plaza.tables.operations import OPERATIONS

SOCKET = "/api/tables/{id}/live"
NUMBERS = ("seat", "since")  # the arguments in addresses that are not text


@dataclass(frozen=True)
class PublicRoute:
    method: str
    path: str
    operation: str
    reply: type[BaseModel] | None
    refusals: tuple[int, ...]  # beside 422 and 503
    status: int = 200

    @cached_property
    def query(self) -> list[str]:
        return list(OPERATIONS[self.operation].arguments.model_fields) if self.method == "GET" else []

    async def answer(self, front: Front, request: Request) -> Response:
        # A token is for one table, unless it is an invitation.
        token = token_in(request) if request.path_params or front.desk.config.invite_only else None
        given = json_object(await request.body()) if self.method == "POST" else {}
        addressed = {name: request.query_params[name] for name in self.query if name in request.query_params}
        for name, text in (addressed | request.path_params).items():
            given[name] = text
            if name in NUMBERS:
                with contextlib.suppress(ValueError):  # the operation says what is wrong with it
                    given[name] = int(text)
        answer = await front.at_the_tables(request, token, self.operation, given)
        return Response(answer.content, self.status, media_type=answer.media_type)


ROUTES = (  # tried in order, so the busiest is first
    PublicRoute("POST", "/api/tables/{id}/moves", "table.move", TableSeen, (401, 403, 404, 409)),
    PublicRoute("GET", "/api/tables/{id}", "table.read", TableSeen, (401, 404)),
    PublicRoute("POST", "/api/tables", "table.make", TableMade, (403, 413, 429), status=201),
    PublicRoute("POST", "/api/tables/{id}/seats/{seat}", "seat.take", SeatTaken, (404, 409)),
    PublicRoute("GET", "/api/tables/{id}/record", "table.record", None, (404, 409)),
)
