"""A bot's move, as a thinker works it out."""

from time import monotonic

from plaza.bots import BUILT_IN, bot
from plaza.bots.levels import ISMCTS_ITERATIONS
from plaza.bots.visitors import BotError, checked_choice
from plaza.core.build import COMPILED
from plaza.core.errors import OptionError
from plaza.core.view import View

# Uncompiled, an iteration takes about a hundred times as long. The smaller budgets have less to spare.
UNCOMPILED_DIVISORS = {"medium": 3, "hard": 20, "ismcts": 25}


def budget(name: str, view: View) -> dict[str, int]:
    """A bot's settings at the table: uncompiled, a search does less, so that the table stays playable."""
    usual = {**view.game.iterations, "ismcts": ISMCTS_ITERATIONS}.get(name)
    as_usual = COMPILED or view.game.from_outside  # which is plain Python either way
    return {} if as_usual or usual is None else {"iterations": max(1, usual // UNCOMPILED_DIVISORS[name])}


def choose(name: str, seed: int, view: View) -> tuple[str, float]:
    """The move, and how many seconds it took to find."""
    try:
        player = bot(name, seed, **(budget(name, view) if name in BUILT_IN else {}))
    except OptionError as error:
        raise BotError(str(error)) from error
    began = monotonic()
    return str(checked_choice(name, player, view)), monotonic() - began
