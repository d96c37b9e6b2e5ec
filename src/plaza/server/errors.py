"""Every error reaches a client as {"detail": "a sentence", "code": "a_word"}."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from plaza.core.errors import EditionError, IllegalMove, MalformedMove, OptionError, PlazaError, quoted

_CODES = {
    IllegalMove: "illegal_move",
    MalformedMove: "malformed_move",
    OptionError: "bad_option",
    EditionError: "bad_edition",
}
_HEADERS: Mapping[int, Mapping[str, str]] = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": "10"},
}


class Refusal(PlazaError):
    """A request that is turned down, having changed nothing."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code


def explained(error: Exception) -> tuple[int, dict[str, str]]:
    """The status and the body for any error."""
    if isinstance(error, Refusal):
        return error.status, {"detail": str(error), "code": error.code}
    if isinstance(error, PlazaError):
        rule = {"rule": error.rule} if isinstance(error, IllegalMove) else {}
        return 422, {"detail": str(error), "code": _CODES.get(type(error), "invalid_request"), **rule}
    if isinstance(error, RequestValidationError):
        return 422, {"detail": _complaint(error), "code": "invalid_request"}
    if isinstance(error, HTTPException) and error.status_code == 400:  # FastAPI's word for bytes that are not text
        return 422, {"detail": "The body cannot be read as JSON.", "code": "invalid_request"}
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        return status, {"detail": f"{status.description}.", "code": status.name.lower()}
    return 500, {"detail": "The server met a fault of its own. Its console has the details.", "code": "server_fault"}


def error_response(error: Exception) -> JSONResponse:
    status, body = explained(error)
    return JSONResponse(body, status, error.headers if isinstance(error, HTTPException) else _HEADERS.get(status))


async def handle(_: HTTPConnection, error: Exception) -> JSONResponse:
    return error_response(error)


def _complaint(error: RequestValidationError) -> str:
    first = error.errors()[0]
    part, *path = first["loc"]
    if first["type"] == "json_invalid":
        return f"The body is not valid JSON: {first['ctx']['error']}."
    if not path:
        return f"The {part} must be a JSON object" + (", sent as application/json." if part == "body" else ".")
    return f"{quoted('.'.join(map(str, path)))} in the {part}: {first['msg'].removeprefix('Value error, ')}."
