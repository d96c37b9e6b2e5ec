"""The errors that a user's mistake raises. Each says what is wrong and what would be right."""

import difflib
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from plaza.core.text import listed

if TYPE_CHECKING:
    from plaza.records.record import Record

_STEERING = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class PlazaError(ValueError):
    """A user's mistake."""


class MalformedMove(PlazaError):
    """Not a move in the game's notation."""


class IllegalMove(PlazaError):
    """A move that the rules forbid now. `rule` is the id of that place in the game's rules page."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.rule)


class OptionError(PlazaError):
    """An unknown game, bot or option, or a value that it does not take."""


class Problem(NamedTuple):
    """One fault in an edition. `row` counts as a spreadsheet does."""

    message: str
    file: str | None = None
    row: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        place = [self.file, self.row and f"row {self.row}", self.column and f"column {self.column}"]
        where = ", ".join(str(part) for part in place if part)
        return printable(f"{where}: {self.message}" if where else self.message)


class EditionError(PlazaError):
    """Components that cannot be read or played. `file`, `row` and `column` locate the first of `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)
        _, self.file, self.row, self.column = problems[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problems,)


class RecordError(PlazaError):
    """A record that cannot be replayed whole.

    `move` is the index of the first bad move, and `valid` the record up to there. Both are None where the fault
    comes before the moves.
    """

    def __init__(self, message: str, move: int | None = None, valid: "Record | None" = None) -> None:
        super().__init__(message)
        self.move = move
        self.valid = valid

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.move, self.valid)


def printable(text: object) -> str:
    """One line with users' words in it, spelling out whatever would steer a terminal or reorder the line."""
    return _STEERING.sub(lambda match: ascii(match[0])[1:-1], str(text))


def quoted(value: object) -> str:
    """A user's value as a message repeats it, cut short so that the message stays readable."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def nearest(word: object, choices: Iterable[str]) -> str | None:
    by_lower = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(str(word)[:100].lower(), by_lower, n=1)
    return by_lower[close[0]] if close else None


def unknown(kind: str, word: object, choices: Iterable[str]) -> str:
    """The message for a name that is not among `choices`."""
    names = list(choices)
    guess = nearest(word, names)
    hint = f" Did you mean {guess!r}?" if guess else ""
    offer = f" Choose from {listed(names, 'or')}." if 0 < len(names) <= 20 else ""
    return f"There is no {kind} called {quoted(word)}.{hint}{offer}"
