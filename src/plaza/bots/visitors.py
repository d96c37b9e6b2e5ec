"""Users' own bots: finding them, and naming them when they go wrong."""

import importlib
import inspect
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plaza.core.errors import OptionError, PlazaError, quoted
from plaza.core.view import View


class BotError(PlazaError):
    """A bot raised, or chose a move that is not legal."""


def visitor(name: str, seed: int | None, settings: Mapping[str, Any]) -> Any:
    module_name, _, class_name = name.partition(":")
    # An installed command, unlike `python`, does not look in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        raise OptionError(f"The bot {name} cannot be imported: {type(error).__name__}: {error}") from error
    kind = getattr(module, class_name, None)
    if not callable(kind):
        raise OptionError(f"The module {module_name} has no class called {class_name!r}.")
    try:
        parameters = inspect.signature(kind).parameters
        made = kind(**settings, **({"seed": seed} if "seed" in parameters else {}))
    except Exception as error:
        raise OptionError(f"The bot {name} cannot be made: {type(error).__name__}: {error}") from error
    if not callable(getattr(made, "choose", None)):
        raise OptionError(f"The bot {name} has no choose(view) method.")
    return made


def checked_choice(name: str, bot: Any, view: View) -> str:
    """The bot's move, or a `BotError` that names it. The caller holds the record so far, and should offer it."""
    try:
        move = bot.choose(view)
    except Exception as error:
        raise BotError(f"The bot {name} in seat {view.seat} raised {type(error).__name__}: {error}") from error
    if not isinstance(move, str) or move not in view.legal_moves():
        legal = ", ".join(view.legal_moves()[:8])
        raise BotError(f"The bot {name} in seat {view.seat} chose {quoted(move)}, which is not legal. Legal: {legal}.")
    return move
