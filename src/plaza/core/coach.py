"""What a game tells the coach: the things that a move may change, each with the words for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from plaza.core.view import View

V = TypeVar("V", bound=View)
T = TypeVar("T")
Moves = Sequence[int]  # one seat's, in a row


@dataclass(frozen=True)
class Measure(Generic[T]):
    """`clause` has `{a}` and `{b}` for the better move's figure and the other's, or `{gap}`; and `{other}`."""

    topic: str  # a reason has at most one sentence on each
    clause: str
    read: Callable[[T], float]
    unit: str | None = None  # of one, and after a bar of several. None counts how often something happens
    sign: int = 1  # -1 where less is better
    gives_away: bool = False  # it names something of the better move


class Coach(ABC, Generic[V, T]):
    """`T` is its notes on one way in which a guess at the hidden cards was played on."""

    samples: ClassVar[int]

    @abstractmethod
    def follow(self, view: V, state: Any, moves: Iterator[int]) -> T:
        """`moves` gives each seat's move just before it is made in `state`. Read as far as is of interest."""

    @abstractmethod
    def measures(self, view: V, better: Moves, other: Moves) -> Iterator[Measure[T]]:
        """The most telling first."""
