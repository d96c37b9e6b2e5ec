"""Reading and writing a record's file, as far as its moves."""

import contextlib
import itertools
import json
import re
from pathlib import Path
from typing import Any

from plaza.core.errors import PlazaError, RecordError, quoted
from plaza.core.game import Game
from plaza.core.saving import write_whole
from plaza.games import set_up

FORMAT = "plaza-record"
VERSION = 1
MOST_BYTES = 64 * 2**20  # some three million moves
MOST_DEPTH = 100

_FIELDS = {"game": str, "rules_version": int, "players": int, "options": dict, "edition": dict, "moves": list}
_KINDS = {str: "text", int: "a whole number", dict: "an object", list: "a list"}
# Each repeated part is atomic because, before Python 3.11.5, `*+` keeps the start of a repeat that then fails.
_WHOLE_MOVES = re.compile(r'"moves"\s*:\s*\[(?:\s*"[^"\\\n]*"(?>\s*,\s*"[^"\\\n]*")*+)?')
_ALL_BUT_BRACKETS = re.compile(r'(?s)"(?>[^"\\]+|\\.)*+"?|[^][{}"]+')
_BEYOND_REASON = "This is not a Plaza record: its JSON is nested or numbered beyond reason."


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(f"The file cannot be read: {error.strerror}.") from error
    if len(content) > MOST_BYTES:
        raise RecordError(f"The file is larger than {MOST_BYTES // 2**20} MB, the limit for a record.")
    return content


def write_file(path: Path, text: str) -> None:
    try:
        write_whole(path, text.encode())
    except OSError as error:
        raise RecordError(f"The record cannot be saved as {path}: {error.strerror}.") from error


def parsed(content: str | bytes) -> tuple[Any, str | None]:
    """The file's JSON. Where it breaks off among the moves: what came before, and the damage in words."""
    text = content if isinstance(content, str) else content.decode(json.detect_encoding(content), "replace")
    if not text.strip():
        raise RecordError("The file is empty.")
    if _is_too_deep(text):
        raise RecordError(_BEYOND_REASON)
    try:
        return json.loads(text), None
    except json.JSONDecodeError as error:
        damage = f"its JSON breaks at line {error.lineno}, column {error.colno}"
    except ValueError as error:
        raise RecordError(_BEYOND_REASON) from error
    if moves := _WHOLE_MOVES.search(text):
        with contextlib.suppress(ValueError):
            return json.loads(text[: moves.end()] + "]}"), damage
    raise RecordError(f"The file is cut short, damaged or not a record: {damage}.")


def _is_too_deep(text: str) -> bool:
    """In a browser, a parser that runs out of stack takes Python with it, and raises no `RecursionError`."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return any(depth > MOST_DEPTH for depth in itertools.accumulate(steps))


def game_in(data: Any) -> Game:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f'This is not a Plaza record: it lacks "format": "{FORMAT}".')
    for name, kind in ({"version": int} | _FIELDS).items():
        if name not in data:
            raise RecordError(f"The record has no {name!r}.")
        if type(data[name]) is not kind:
            raise RecordError(f"The record's {name!r} must be {_KINDS[kind]}, not {quoted(data[name])}.")
        if name == "version":
            _check_version(data[name])
    try:
        return set_up(data["game"], data["players"], data["options"], data["edition"], data["rules_version"])
    except PlazaError as error:
        raise RecordError(f"The record's game cannot be set up. {error}") from error


def _check_version(version: int) -> None:
    if version > VERSION:
        raise RecordError(
            f"The record has format version {version}, newer than this release's {VERSION}. Upgrade Plaza."
        )
    if version < 1:
        raise RecordError(f"The record has format version {version}, but versions start at 1.")
