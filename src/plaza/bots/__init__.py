"""Bots for any game. Each is given a view and nothing else, so none can cheat."""

import inspect
from collections.abc import Callable
from typing import Any, Protocol

from plaza.bots.levels import Beginner, Easy, Hard, Ismcts, Medium, Uniform
from plaza.bots.visitors import visitor
from plaza.core.errors import OptionError, unknown
from plaza.core.view import View


class Bot(Protocol):
    """Anything with this method is a bot."""

    def choose(self, view: View) -> str:
        """A legal move for the seat whose view this is."""


BUILT_IN: dict[str, Callable[..., Bot]] = {
    "random": Uniform,
    "beginner": Beginner,
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "ismcts": Ismcts,
}


def bot(name: str, seed: int | None = None, **settings: Any) -> Bot:
    """A built-in bot, or your own as `module:Class`. The searches take `iterations=`."""
    if isinstance(name, str) and ":" in name:
        own: Bot = visitor(name, seed, settings)
        return own
    if not isinstance(name, str) or name not in BUILT_IN:
        raise OptionError(unknown("bot", name, BUILT_IN) + " Name your own as module:Class.")
    known = [setting for setting in inspect.signature(BUILT_IN[name]).parameters if setting != "seed"]
    for setting in settings:
        if setting not in known:
            raise OptionError(unknown(f"setting of the {name} bot", setting, known))
    return BUILT_IN[name](seed, **settings)
