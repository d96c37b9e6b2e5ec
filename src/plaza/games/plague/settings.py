# compiled
"""All that is settled before the first deal: the printed numbers, and where each verb's move numbers start."""

from typing import Final, cast, final

from mypy_extensions import i64

from plaza.core.bits import first, rest, size
from plaza.core.parts import Fixed
from plaza.games.plague.deck import PRINCESS, Deck

MOST_PLAYERS: Final = 6


@final
class Settings(Fixed):
    def __init__(
        self,
        deck: Deck,
        players: i64,
        rounds_to_win: i64,
        hand_size: i64,
        princess_factor: i64,
        alchemist_factor: i64,
        narrow_princess: bool,
    ) -> None:
        self.deck = deck
        self.players = players
        self.rounds_to_win = rounds_to_win
        self.hand_size = hand_size
        self.princess_factor = princess_factor
        self.alchemist_factor = alchemist_factor
        self.narrow_princess = narrow_princess  # she guards only a pile that she doubled, and doubles none twice
        # A move's number is its verb's plus its card, pile or seat. `play` starts at 0.
        self.double = deck.count
        self.swap = self.double + hand_size
        self.cover = self.swap + hand_size
        self.keep = self.cover + hand_size
        self.top = self.keep + 1
        self.lead = self.top + deck.count
        self.deal = self.lead + MOST_PLAYERS
        self.numbers: list[object] = list(range(self.deal + deck.count))  # as objects, so that none is boxed again
        self.deals = self.listed(self.deal, deck.in_play)  # a round's first

    def greatest_multiple(self) -> int:
        """Of one pile's VP, if every Princess doubles it."""
        doublings = 1 if self.narrow_princess else min(size(self.deck.with_power[PRINCESS]), self.hand_size - 1)
        return int(int(self.princess_factor) ** max(1, int(doublings)))

    def listed(self, verb: i64, cards: i64) -> list[int]:
        """The numbers of a verb's moves for a set of cards."""
        numbers, count = self.numbers, size(cards)
        moves = numbers[:count]
        for index in range(count):
            moves[index] = numbers[verb + first(cards)]
            cards = rest(cards)
        return cast(list[int], moves)
