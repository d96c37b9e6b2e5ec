"""What a game tells the lab: its words for length and score, its cards, and what to count as a game goes by."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

# The state before a move, and the move's words. It is one state, moved on in place.
Step = tuple[Any, list[str]]


class Pack(NamedTuple):
    """Cards whose figures are judged against each other's."""

    title: str
    names: Mapping[str, str]  # by id
    holding: str  # completes "a seat that ... the card": "is dealt"
    use: str  # completes "how often the card ...": "wins its trick"
    dealt: bool  # chance picks the holder, so that a high win rate is the card's doing and not its buyer's
    families: Mapping[str, Sequence[str]] = {}  # like cards, by their plural, which are tested together too


def families_of(members: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """From pairs of a family and a card's id. One card is no family."""
    families: dict[str, list[str]] = {}
    for family, card in members:
        families.setdefault(family, []).append(card)
    return {family: cards for family, cards in families.items() if len(cards) > 1}


class Counts:
    """One game's counts. A card is its pack's title and its id."""

    def __init__(self) -> None:
        self.held: Counter[tuple[str, str, int]] = Counter()  # the card, and the seat
        self.offered: Counter[tuple[str, str]] = Counter()  # chances to use the card
        self.used: Counter[tuple[str, str]] = Counter()
        self.events: Counter[str] = Counter()


class Stats(ABC):
    """Each game's `stats.STATS`, made with the game. It reads true states, as no figure goes back to a player."""

    turn: ClassVar[str]  # what `State.turn_number` counts, in the plural
    score: ClassVar[str]  # what `State.score` counts, in the plural
    usual_games: ClassVar[int]  # what `easy` bots play in about 20 seconds on two cores
    events: ClassVar[Mapping[str, str]]  # the label of each key in `Counts.events`

    @abstractmethod
    def packs(self) -> list[Pack]: ...

    @abstractmethod
    def kind_of(self, words: list[str]) -> str:
        """A seat's move as one of a few kinds, named for people: "Swap with a Mercenary"."""

    @abstractmethod
    def count(self, steps: Iterable[Step]) -> Counts:
        """Follows one whole game, chance's moves included."""
