"""The kinds of option that a game may offer."""

import numbers
import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from plaza.core.errors import OptionError, quoted, unknown

Value = int | str


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    name: str
    default: Value
    label: str
    help: str
    advanced: bool = False  # a safety limit or the like, which a lobby keeps out of the way
    house_rule: bool = False  # any value but the default reads the rulebook another way, or departs from it

    @abstractmethod
    def checked(self, value: Any) -> Value:
        """The value as the game keeps it."""

    def from_text(self, text: str) -> Value:
        """The value that a command line spells."""
        return self.checked(text)

    def as_dict(self) -> dict[str, Any]:
        return {"kind": type(self).__name__.lower(), **asdict(self)}


@dataclass(frozen=True, kw_only=True)
class Count(Option):
    """A whole number, 1 or more."""

    most: int = 1_000_000_000  # keeps the engine's sums far inside 64 bits
    most_at_table: int  # a server's tighter limit, as it stores every move

    def checked(self, value: Any) -> int:
        if not is_whole(value) or not 1 <= operator.index(value) <= self.most:
            raise OptionError(f"{self.name} must be a whole number from 1 to {self.most:,}, not {quoted(value)}.")
        return operator.index(value)

    def from_text(self, text: str) -> int:
        return self.checked(int(text) if re.fullmatch(r"\s*-?[0-9]{1,18}\s*", text) else text)


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    """One of a few words. `choices` maps each to its label."""

    choices: Mapping[str, str]

    def checked(self, value: Any) -> str:
        if not isinstance(value, str) or value not in self.choices:
            raise OptionError(unknown(f"choice of {self.name}", value, self.choices))
        return value


@dataclass(frozen=True, kw_only=True)
class Modules(Option):
    """`all`, `none`, or some of `choices` joined by commas or `+`."""

    choices: Mapping[str, str]

    def checked(self, value: Any) -> str:
        if not isinstance(value, str):
            example = "+".join(list(self.choices)[:2])
            raise OptionError(f"{self.name} must be text such as 'all', 'none' or {example!r}, not {quoted(value)}.")
        self.chosen(value)
        return value

    def chosen(self, value: str) -> set[str]:
        if value in ("all", "none"):
            return set(self.choices) if value == "all" else set()
        words = [word.strip() for word in re.split("[,+]", value)]
        for word in words:
            if word not in self.choices:
                raise OptionError(
                    f"{unknown(f'{self.name} module', word, self.choices)} Or give 'all' or 'none' alone."
                )
        return set(words)


def is_whole(value: object) -> bool:
    """True for NumPy's integers too, and False for a bool. A plain `int` is spared the slow abstract check."""
    return type(value) is int or (isinstance(value, numbers.Integral) and not isinstance(value, bool))


def find_option(offered: Sequence[Option], name: str) -> Option:
    for option in offered:
        if option.name == name:
            return option
    raise OptionError(unknown("option", name, [option.name for option in offered]))


def filled_options(offered: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    checked = {name: find_option(offered, name).checked(value) for name, value in given.items()}
    return {option.name: checked.get(option.name, option.default) for option in offered}
