"""Mounts the tables' operations: the public ones at their documented routes, and all of them by name under /ui."""

import functools

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Lifespan

from plaza.core.errors import PlazaError
from plaza.server.http import api, live, openapi
from plaza.server.http.errors import handle
from plaza.server.http.front import Front
from plaza.server.http.pages import add_pages
from plaza.server.http.requests import json_object, token_in
from plaza.server.people import operations
from plaza.server.people.desk import Desk
from plaza.tables.operations import operation_named


def make_app(desk: Desk, lifespan: Lifespan[Starlette]) -> Starlette:
    front, hall = Front(desk), desk.hall
    routes = [
        Route("/ui/{operation}", functools.partial(_by_name, front), methods=["POST"]),
        *(Route(each.path, functools.partial(each.answer, front), methods=[each.method]) for each in api.ROUTES),
        WebSocketRoute("/ui/{operation}", functools.partial(live.serve, hall)),
        WebSocketRoute(api.SOCKET, functools.partial(live.serve, hall)),
        Route("/health", functools.partial(_health, desk)),
        Route("/openapi.json", lambda _: JSONResponse(openapi.description())),
    ]
    handlers = dict.fromkeys((PlazaError, HTTPException, Exception), handle)
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)
    app.router.redirect_slashes = False
    add_pages(app)
    return app


async def _by_name(front: Front, request: Request) -> Response:
    """The arguments are the body. Where the body is a file, the others are the query."""
    name, body = request.path_params["operation"], await request.body()
    if name in operations.OPERATIONS:
        return await front.about_people(request, name, json_object(body))
    given = {**request.query_params, "content": body} if operation_named(name).takes_file else json_object(body)
    answer = await front.at_the_tables(request, token_in(request), name, given)
    return Response(answer.content, media_type=answer.media_type)


async def _health(desk: Desk, _: Request) -> Response:
    """A 503 if the database does not answer, or its last commit failed."""
    await desk.store.check_health()
    return JSONResponse({"status": "busy" if desk.gauge.is_full else "ok"})
