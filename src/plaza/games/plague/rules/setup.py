# compiled
"""All that is settled before the first deal: the players, the options and the printed numbers."""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import size
from plaza.core.parts import Fixed
from plaza.games.plague.rules.deck import PRINCESS, Deck
from plaza.games.plague.rules.moves import PlagueVerbs


@final
class Settings(Fixed):
    """`numbers` holds the edition's constants and the options that count something."""

    def __init__(
        self, deck: Deck, verbs: PlagueVerbs, players: i64, numbers: dict[str, int], narrow_princess: bool
    ) -> None:
        self.deck: Final = deck
        self.verbs: Final = verbs
        self.players = players
        self.rounds_to_win: i64 = numbers["rounds_to_win"]
        self.hand_size: i64 = numbers["hand_size"]
        self.princess_factor: i64 = numbers["princess_factor"]
        self.alchemist_factor: i64 = numbers["alchemist_plague_factor"]
        self.narrow_princess = narrow_princess  # she guards only a pile that she doubled, and doubles none twice
        self.deals = verbs.listed(verbs.deal, deck.in_play)  # a round's first

    def greatest_multiple(self) -> int:
        """Of one pile's VP, if every Princess doubles it."""
        doublings = 1 if self.narrow_princess else min(size(self.deck.with_power[PRINCESS]), self.hand_size - 1)
        return int(int(self.princess_factor) ** max(1, int(doublings)))
