"""Plague's cards, as people name them and as the rules read them."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from plaza.core.edition import Edition
from plaza.games.plague.rules.deck import Deck

# In the order of the numbers in `deck`.
ARMIES = ("red", "green", "blue")
SUITS = (*ARMIES, "plague", "cleric", "fortress")
POWERS = (None, "animal", "princess", "mercenary", "alchemist", "beast")

MODULES = {
    "animals": "Animals",
    "princesses": "Princesses",
    "mercenaries": "Mercenaries",
    "alchemists": "Alchemists",
    "beasts": "Mythical beasts",
    "plagues": "More plagues",
    "fortress": "Fortress",
}
CREATURES = {
    "animal": {"red": "Rat", "green": "Bird", "blue": "Fish"},
    "beast": {"red": "Behemoth", "green": "Ziz", "blue": "Leviathan"},
}


@dataclass(frozen=True)
class Card:
    id: str
    suit: str
    cv: int | None
    vp: int
    power: str | None
    module: str

    @property
    def title(self) -> str | None:
        """The character on the card, if it has one."""
        if self.suit in ("cleric", "fortress"):
            return self.suit.title()
        return self.power and CREATURES.get(self.power, {}).get(self.suit, self.power.title())

    @functools.cached_property
    def rank(self) -> tuple[int, int]:
        """Its place in a sorted hand."""
        return SUITS.index(self.suit), self.cv or 0

    @functools.cached_property
    def name(self) -> str:
        """'red 4', 'red Princess (9)', 'plague 5', 'Cleric'."""
        if self.suit in ("cleric", "fortress"):
            return self.suit.title()
        return f"{self.suit} {self.title} ({self.cv})" if self.power else f"{self.suit} {self.cv}"


def cards_of(edition: Edition, players: int) -> tuple[Card, ...]:
    fortress_vp = edition.constant(f"fortress_vp_{players}")
    return tuple(
        Card(
            row["id"],
            row["suit"],
            row["cv"],
            fortress_vp if row["vp"] is None else row["vp"],
            row["power"],
            row["module"],
        )
        for row in edition["cards"]
    )


def deck_of(cards: Sequence[Card], modules: set[str], fortress_follows: bool) -> Deck:
    return Deck(
        [SUITS.index(card.suit) for card in cards],
        [card.cv or 0 for card in cards],
        [card.vp for card in cards],
        [POWERS.index(card.power) for card in cards],
        sum(1 << index for index, card in enumerate(cards) if card.module == "base" or card.module in modules),
        fortress_follows,
    )
