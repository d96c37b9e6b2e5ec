"""The class that a game's author writes."""

import os
import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from plaza.core.foreign import Foreign
from plaza.core.options import Option
from plaza.editions.schema import Schema
from plaza.plugins.engine import PluginView


class Rules(Foreign, ABC):
    """A game in plain Python. An instance is one position, secrets included.

    `__init__` sets up the table before the first move. It is given `players`, `edition` and each option, where it has
    a parameter of that name. The docstring's first paragraph is the lobby's tagline, and the rest is the rules page.
    """

    title: ClassVar[str] = ""  # the entry point's name, unless given
    player_counts: ClassVar[Sequence[int]] = (2,)
    options: ClassVar[Sequence[Option]] = ()
    moves: Sequence[str]  # every move that a seat could ever make
    chance_moves: Sequence[str] = ()  # every deal, roll and showing
    most_moves: int = 10_000  # chance's included. A game that has not ended by then is a draw.

    # The rules.

    @abstractmethod
    def to_move(self) -> int | None:
        """A seat, `plaza.CHANCE`, or None once the game is over."""

    @abstractmethod
    def legal_moves(self) -> Iterable[str]:
        """What the mover may do. A chance move that is listed twice, or counted twice in a dict, is twice as likely."""

    @abstractmethod
    def play(self, move: str) -> None:
        """Make a move, which is always a legal one."""

    @abstractmethod
    def winners(self) -> Iterable[int]:
        """The winning seats of a game that is over; none for a draw."""

    # What a seat may see.

    @abstractmethod
    def sees(self, seat: int, move: str) -> bool:
        """Whether the seat will see the last word of this move, which is about to be made. A mover always does."""

    @abstractmethod
    def view(self, seat: int | None) -> Mapping[str, Any]:
        """The position as the seat knows it, in dicts, lists, text and numbers. None is a spectator."""

    # All the rest is optional. Plaza uses a method here only where a game defines it.

    payoff_range: tuple[float, float]  # the least and the most that `payoffs` gives
    zero_sum: ClassVar[bool] = False
    schema: ClassVar[Schema | None] = None  # components as data
    web: ClassVar[str | os.PathLike[str] | None] = None  # a folder whose files stand in for the plain table's

    def payoffs(self) -> Sequence[float]:
        """What each seat gains from a game that is over. Bots and learners then play for this, and not for the win."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        """The seat's standing so far, for the lab's margins and comebacks, and for the final scores."""
        raise NotImplementedError

    def rule_of_thumb(self, rng: random.Random) -> str:
        """A quick, sensible move that reads only what the mover knows. `easy` plays it, and so do rollouts."""
        raise NotImplementedError

    def imagine(self, view: PluginView, rng: random.Random) -> None:
        """Turn this opening position into a random one that agrees with the view, sooner than Plaza could find one."""
        raise NotImplementedError

    # Words are made from the reader's view alone, so that they cannot leak. `view.sight` is what `view()` gave.
    # None leaves the words to Plaza.

    @staticmethod
    def label(view: PluginView, move: str) -> str | None:
        """A legal move as a button offers it."""
        raise NotImplementedError

    @staticmethod
    def prompt(view: PluginView) -> str | None:
        """One line that tells the mover what to do."""
        raise NotImplementedError

    @staticmethod
    def narrate(view: PluginView, who: str | None, move: str) -> str | None:
        """The log's sentence for a move, from the view before it. `who` is None for chance. An unseen word is `?`."""
        raise NotImplementedError

    @staticmethod
    def why_not(view: PluginView, move: str) -> str | None:
        """Why the mover may not make that move."""
        raise NotImplementedError


def defines(kind: type[Rules], hook: str) -> bool:
    return getattr(kind, hook) is not getattr(Rules, hook)
