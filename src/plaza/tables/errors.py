"""Every error reaches a client as a status, as in HTTP, and {"detail": "a sentence", "code": "a_word"}."""

from plaza.core.errors import EditionError, IllegalMove, MalformedMove, OptionError, PlazaError

_CODES = {
    IllegalMove: "illegal_move",
    MalformedMove: "malformed_move",
    OptionError: "bad_option",
    EditionError: "bad_edition",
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
    return 500, {"detail": "The server met a fault of its own. Its console has the details.", "code": "server_fault"}
