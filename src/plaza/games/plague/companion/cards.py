"""Plague's cards as buttons."""

from collections.abc import Sequence

from plaza.core.following import Choice
from plaza.core.text import capital
from plaza.games.plague.components.cards import ARMIES, Card
from plaza.games.plague.text.page_data import sorted_cards


def choices_of(cards: Sequence[Card], members: int) -> list[Choice]:
    """Each value is the card's id."""
    return [
        Choice(capital(card.suit), f"{card.cv} {card.title or ''}".strip(), card.id, card.suit)
        if card.suit in (*ARMIES, "plague")
        else Choice("Others", capital(card.suit), card.id)
        for card in sorted_cards(cards, members)
    ]
