"""Errors as responses."""

from collections.abc import Mapping
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from plaza.tables.errors import explained

_HEADERS: Mapping[int, Mapping[str, str]] = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": "10"},
}


def error_response(error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        known = HTTPStatus(error.status_code)
        return JSONResponse({"detail": f"{known.description}.", "code": known.name.lower()}, known, error.headers)
    status, body = explained(error)
    return JSONResponse(body, status, _HEADERS.get(status))


async def handle(_: HTTPConnection, error: Exception) -> JSONResponse:
    return error_response(error)
