"""Plague's moves by name, in the order of the numbers in `Settings`."""

from collections.abc import Sequence

from plaza.core.notation import Notation
from plaza.games.plague.components import Card
from plaza.games.plague.settings import MOST_PLAYERS

USAGE = {
    "play": "play CARD",
    "double": "double PILE",
    "swap": "swap PILE",
    "cover": "cover PILE",
    "keep": "keep",
    "top": "top CARD",
    "lead": "lead SEAT",
    "deal": "deal CARD",
}


def notation_of(cards: Sequence[Card], hand_size: int) -> Notation:
    seat_moves = [
        *(f"play {card.id}" for card in cards),
        *(f"{verb} {pile + 1}" for verb in ("double", "swap", "cover") for pile in range(hand_size)),
        "keep",
        *(f"top {card.id}" for card in cards),
        *(f"lead {seat}" for seat in range(MOST_PLAYERS)),
    ]
    return Notation(seat_moves, [f"deal {card.id}" for card in cards], USAGE)
