"""The two ways of moving: a program's single move, which is public, and a page's gesture."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import Field, ValidationError

from plaza.server import limits, play
from plaza.server.routes.bodies import Body, Version, Word
from plaza.server.routes.shapes import TOKEN_NEEDED, TableSeen, errors
from plaza.server.routes.visit import Player, player


class QuickRoute(APIRoute):
    """Gathers `visit` and `body` itself. FastAPI's general way of doing so is about an eighth of a move's cost."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        general, shape = super().get_route_handler(), get_type_hints(self.endpoint)["body"]

        async def handle(request: Request) -> Response:
            visit = await player(request.path_params["id"], request)
            try:
                body = shape.model_validate_json(await request.body())
            except ValidationError:
                return await general(request)  # so that the complaint reads as it does on every route
            response: Response = await self.endpoint(visit, body)
            return response

        return handle


router = APIRouter(route_class=QuickRoute)


class Move(Body):
    version: Version
    move: Word


class Gesture(Body):
    version: Version
    moves: list[Word] = Field(min_length=1, max_length=limits.MOVES_AT_ONCE)


@router.post(
    "/api/tables/{id}/moves", response_model=TableSeen, responses=errors(401, 403, 404, 409), openapi_extra=TOKEN_NEEDED
)
async def make_move(visit: Player, body: Move) -> Response:
    """Replies with the table and the new log entries, once the move and the chance moves after it are on disk."""
    return await visit.change(lambda table: play.make_moves(table, visit.seat, body.version, [body.move]))


@router.post("/ui/tables/{id}/moves", include_in_schema=False)
async def make_gesture(visit: Player, body: Gesture) -> Response:
    """Several moves, all or none. Chance may follow only the last."""
    return await visit.change(lambda table: play.make_moves(table, visit.seat, body.version, body.moves))
