"""Puts the routes together."""

from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from plaza.core import build
from plaza.core.errors import PlazaError
from plaza.server.address import Address
from plaza.server.connections import Connections
from plaza.server.errors import handle
from plaza.server.guard import Guard
from plaza.server.hall import Hall
from plaza.server.routes import api, at_table, editions, hints, lessons, live, lobby, moves, replays, seats
from plaza.server.routes.pages import add_pages

PRIVATE_ROUTERS = (
    at_table.router,
    editions.router,
    hints.router,
    lessons.router,
    lobby.router,
    replays.router,
    seats.router,
)


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        # Tokens are declared by hand, as FastAPI's HTTPBearer would take a mistyped header for a spectator's.
        schema = super().openapi()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return schema


def make_app(hall: Hall, address: Address, connections: Connections) -> ASGIApp:
    app = App(
        title="Plaza",
        version=build.version(),
        docs_url=None,  # both viewers load scripts from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        lifespan=lambda _: hall.open(),
        exception_handlers=dict.fromkeys((PlazaError, RequestValidationError, HTTPException, Exception), handle),
    )
    app.state.hall, app.state.address = hall, address
    for router in (moves.router, api.router, live.router):  # tried in order, so the busiest is first
        app.include_router(router)
    for router in PRIVATE_ROUTERS:
        app.include_router(router, include_in_schema=False)
    add_pages(app)
    return Guard(app, address, connections.drop_unread)
