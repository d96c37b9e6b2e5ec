"""Mounts the tables' operations: the public ones at their documented routes, and all of them by name under /ui."""

import functools

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Lifespan

from plaza.core.errors import PlazaError
from plaza.server.http import api, keyring, live, openapi
from plaza.server.http.errors import handle
from plaza.server.http.pages import add_pages
from plaza.server.http.requests import caller_of, json_object, token_in
from plaza.tables.hall import Hall
from plaza.tables.operations import operation_named, perform


def make_app(hall: Hall, lifespan: Lifespan[Starlette]) -> Starlette:
    routes = [
        Route(keyring.PATH, keyring.exchange, methods=["POST"]),
        Route("/ui/{operation}", functools.partial(_by_name, hall), methods=["POST"]),
        *(Route(each.path, functools.partial(each.answer, hall), methods=[each.method]) for each in api.ROUTES),
        WebSocketRoute("/ui/{operation}", functools.partial(live.serve, hall)),
        WebSocketRoute(api.SOCKET, functools.partial(live.serve, hall)),
        Route("/openapi.json", lambda _: JSONResponse(openapi.description())),
    ]
    handlers = dict.fromkeys((PlazaError, HTTPException, Exception), handle)
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=lifespan)
    app.router.redirect_slashes = False
    add_pages(app)
    return app


async def _by_name(hall: Hall, request: Request) -> Response:
    """The arguments are the body. Where the body is a file, the others are the query."""
    name, body = request.path_params["operation"], await request.body()
    given = {**request.query_params, "content": body} if operation_named(name).takes_file else json_object(body)
    answer = await perform(hall, caller_of(request, token_in(request)), name, given)
    return Response(answer.content, media_type=answer.media_type)
