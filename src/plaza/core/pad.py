"""A score pad for a game played with the box. The game's own rules do its sums."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from plaza.core.following import Choice

Line = tuple[str, int]  # of a seat's working


class Holding(NamedTuple):
    """What was entered for one seat in one round: its score, or else what lay on the table."""

    score: int | None = None
    zones: Mapping[str, Sequence[str]] = {}
    counts: Mapping[str, int] = {}


class Scored(NamedTuple):
    scores: list[int]
    working: list[list[Line]]


class Pad(ABC):
    """It is given the rounds in order."""

    zones: ClassVar[Mapping[str, str]]  # where a seat's cards may lie, each with its name
    counts: ClassVar[Mapping[str, str]] = {}  # and what else it may hold
    totals_name: ClassVar[str] = "Total"
    takes_own_cards: ClassVar[bool] = False

    def __init__(self, game: Any) -> None:
        self.game = game

    @abstractmethod
    def cards(self) -> list[Choice]:
        """Each value is what a zone holds."""

    @abstractmethod
    def score(self, holdings: Sequence[Holding]) -> Scored: ...

    @abstractmethod
    def totals(self) -> list[int]: ...

    @abstractmethod
    def winners(self) -> Sequence[int]:
        """None until the game is over."""

    def notes(self, names: Sequence[str]) -> list[str]:
        """On how the game stands, and what comes next."""
        return []
