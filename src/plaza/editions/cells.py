"""One cell, from what a person typed or a spreadsheet stored to the value that the game reads."""

import datetime
import math
import operator
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from plaza.core.edition import Cell
from plaza.core.errors import quoted, unknown
from plaza.core.options import is_whole
from plaza.editions.limits import MOST_TEXT
from plaza.editions.schema import Column

# Soft hyphens, zero-width spaces and direction marks arrive with pasted text, and nobody can see them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_JOINER = re.compile("[-_ \u2010-\u2015\u2212]")
_NUMBER = re.compile(r"[-+]? ?[0-9]{1,12}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[-+]? ?[1-9][0-9]{0,2}[.,]000")
_SHEET_ERROR = re.compile(r"#(?:REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|#NAME\?|#N/A|Err:5\d\d")
# A spreadsheet would run text that starts with one of these, unless an apostrophe comes first.
_FORMULA_LIKE = re.compile(r"'*[-=+@]")


class Unreadable(NamedTuple):
    """Stands for a cell whose value the file does not hold. It is a problem only in a column that the game reads."""

    reason: str


def sheet_error(code: str) -> Unreadable:
    return Unreadable(f"The spreadsheet left the error {code[:20]} here. Mend its formula, or type the value.")


def tidy(value: object) -> str:
    """A cell as text, without stray or invisible spaces."""
    if isinstance(value, float) and math.isfinite(value) and abs(value - round(value)) < 1e-9:
        value = round(value)  # formulas leave 2.9999999999999996
    text = "" if value is None else str(value)
    if not text.isascii():
        text = _normal("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def _normal(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Not of a long text, which no name is: sorting a run of accents takes the square of its length."""
    return unicodedata.normalize(form, text) if len(text) <= 5 * MOST_TEXT else text


def plain(name: object) -> str:
    """What is left of a name once case, spaces, hyphens and underscores are set aside."""
    return _JOINER.sub("", _normal("NFKC", tidy(name))).casefold()


def as_sheet_text(value: object) -> object:
    """A cell for a CSV file, such that no spreadsheet takes it for a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA_LIKE.match(value) else value


def from_sheet_text(text: str) -> str:
    text = text.replace("_x000D_", " ")  # a workbook's carriage return, which some converters leave spelt out
    return text[1:] if text.startswith("'") and _FORMULA_LIKE.match(text) else text


class Spellings:
    """Makes `LAKE` and `Lake` the word that was met first, so that letter case never splits one thing into two."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], str] = {}

    def learn(self, column: Column, values: Iterable[Cell]) -> None:
        for value in values:
            if isinstance(value, str):
                self.settled(column, value)

    def settled(self, column: Column, text: str) -> str:
        # Ids refer to each other across tables; text is only ever compared within its column.
        scope = "" if column.kind == "id" else column.name
        return self._known.setdefault((scope, text.casefold()), text)


def read_cell(column: Column, value: Any, spellings: Spellings) -> Cell:
    """Raises ValueError with a message for the person who filled the cell in."""
    text = _text(value)
    if not text:
        if column.blank:
            return None
        raise ValueError(f"This cell is empty, but needs {expected(column)}.")
    if column.kind == "number":
        return _number(column, text)
    if column.kind == "choice":
        choice = next((choice for choice in column.choices if plain(choice) == plain(text)), None)
        if choice is None:
            hint = " Or leave the cell empty." if column.blank else ""
            raise ValueError(unknown(column.name, text, column.choices) + hint)
        return choice
    if column.kind == "id":
        text = _DASH.sub("-", text)
        if not re.fullmatch(r"[\w-]{1,40}", text):
            raise ValueError(f"{quoted(text)} is not {expected(column)}.")
    return spellings.settled(column, text)


def expected(column: Column) -> str:
    return {
        "number": f"a whole number from {column.least} to {column.most}",
        "choice": f"one of {', '.join(column.choices)}",
        "id": "an id: one word of up to 40 letters, digits and hyphens",
        "text": f"text of up to {MOST_TEXT} characters",
    }[column.kind]


def _text(value: Any) -> str:
    if isinstance(value, Unreadable):
        raise ValueError(value.reason)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        raise ValueError(f"The spreadsheet holds a date or time here ({value}). Clear the cell’s format and retype it.")
    if is_whole(value):
        value = operator.index(value)
        if abs(value) >= 10**40:
            raise ValueError("This number is far too large.")
    elif value is not None and not isinstance(value, str | float | bool):
        raise ValueError(f"A cell holds a number or text, not a {type(value).__name__}.")
    text = tidy(value)
    if len(text) > MOST_TEXT:
        raise ValueError(f"This cell has {len(text):,} characters, and the limit is {MOST_TEXT}.")
    if _UNPRINTABLE.search(text):
        raise ValueError(f"{quoted(text)} holds a character that cannot be shown. Retype it.")
    if _SHEET_ERROR.fullmatch(text):
        raise ValueError(sheet_error(text).reason)
    return text


def _number(column: Column, text: str) -> int:
    typed = "".join(map(_ascii, _DASH.sub("-", text.removeprefix("'"))))
    number = Decimal(typed.replace(" ", "").replace(",", ".")) if _NUMBER.fullmatch(typed) else None
    if number is not None and _GROUPED.fullmatch(typed):
        raise ValueError(f"{quoted(text)} could mean {number:.0f} or {number * 1000:.0f}. Leave out the separator.")
    if number is None or number != int(number) or not column.least <= number <= column.most:
        hint = " Save the formula’s value in its place." if text.startswith("=") else ""
        raise ValueError(f"{quoted(text)} is not {expected(column)}.{hint}")
    return int(number)


def _ascii(character: str) -> str:
    """Full-width digits and signs, but not ², which is more likely a footnote."""
    return unicodedata.normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else character
