"""Plato 3000's cards, as people name them and as the rules read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from plaza.core.edition import Edition
from plaza.core.text import listed
from plaza.games.plato3000.rules.deck import NONE, Deck

# In the order of the numbers in `deck`.
KINDS = ("theory", "job", "engine")
THEORY_POWERS = ("physics", "metaphysics", "utopia")
JOB_POWERS = ("mechanic", "farmer", "fisherman", "merchant", "philosopher", "historian", "priest", "soldier")
POWERS = (None, *THEORY_POWERS, *JOB_POWERS)


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    kind: str
    power: str | None
    points: int | None
    copies: int
    name: str  # 'Farmer', or 'Merchant (3)' where a title has several rows
    rank: int  # its place in a sorted hand: Jobs first, each together, then Theories, then Engines

    @property
    def plural(self) -> str:
        if self.title.endswith("man"):
            return self.title.removesuffix("man") + "men"
        return self.title if self.title.endswith("s") else self.title + "s"


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def cards_of(edition: Edition, decks: int) -> tuple[Card, ...]:
    titles = [row["title"] for row in edition["cards"]]
    return tuple(
        Card(
            row["id"],
            row["title"],
            row["kind"],
            row["power"],
            row["points"],
            row["copies"] * decks,
            row["title"] if titles.count(row["title"]) == 1 else f"{row['title']} ({signed(row['points'])})",
            ("job", "theory", "engine").index(row["kind"]) * len(titles) + titles.index(row["title"]),
        )
        for row in edition["cards"]
    )


def named(cards: Iterable[Card]) -> str:
    """'a Farmer', '2 Farmers and an Engine (−2)'."""
    lots: dict[str, list[Card]] = {}
    for card in cards:
        lots.setdefault(card.id, []).append(card)
    return listed([_copies(lot[0], len(lot)) for lot in lots.values()])


def _copies(card: Card, count: int) -> str:
    if count > 1:
        return f"{count} {card.plural}{card.name.removeprefix(card.title)}"
    return card.name if card.kind == "theory" else f"{'an' if card.name[0].upper() in 'AEIOU' else 'a'} {card.name}"


def jobs_of(cards: Sequence[Card]) -> list[str]:
    return list(dict.fromkeys(card.title for card in cards if card.kind == "job"))


def deck_of(cards: Sequence[Card]) -> Deck:
    jobs = jobs_of(cards)
    return Deck(
        [KINDS.index(card.kind) for card in cards],
        [jobs.index(card.title) if card.kind == "job" else NONE for card in cards],
        [POWERS.index(card.power) for card in cards],
        [card.points or 0 for card in cards],
        [card.copies for card in cards],
    )


def opening_sets(cards: Sequence[Card], edition: Edition) -> list[list[int]]:
    """Every way to begin each Job: its cards in row order, then Engines."""
    engines = [row for row, card in enumerate(cards) if card.kind == "engine"]
    return [
        list(mix)
        for job in jobs_of(cards)
        for size in range(edition.constant("priest_job_size"), edition.constant("job_size") + 1)
        for mix in combinations_with_replacement([r for r, c in enumerate(cards) if c.title == job] + engines, size)
        if mix[0] not in engines
    ]
