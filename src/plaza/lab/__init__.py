"""Many games, and what they say about a game's balance. docs/lab.md lists what stays fixed.

The four questions use process pools and a terminal, so they are imported when asked for. The rest runs anywhere.
"""

import importlib
from typing import TYPE_CHECKING, Any

from plaza.lab.playing import BotFailure
from plaza.lab.results import Results

if TYPE_CHECKING:
    from plaza.lab.experiments import compare, simulate, sweep, tune

__all__ = ["BotFailure", "Results", "compare", "simulate", "sweep", "tune"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module("plaza.lab.experiments"), name)
