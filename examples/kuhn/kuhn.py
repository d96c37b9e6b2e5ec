"""Kuhn poker for Plaza. docs/new-game.md builds this file step by step."""

from plaza import CHANCE
from plaza.plugins import PluginView, Rules

DECK = ("J", "Q", "K")  # from low to high
NAMES = {"J": "jack", "Q": "queen", "K": "king"}


class Kuhn(Rules):
    """The smallest poker: three cards, one bet, and room to bluff.

    Each player puts a chip in the pot, and is dealt one card from a jack, a queen and a king.

    In turn, you pass or bet one chip. Facing a bet, you call it by betting too, or you pass and give up the pot.

    If both pass or both bet, the higher card takes the pot.
    """

    title = "Kuhn poker"
    moves = ("pass", "bet")
    chance_moves = ("deal J", "deal Q", "deal K")

    def __init__(self) -> None:
        self.cards: list[str] = []
        self.bids: list[str] = []
        self.stakes = [1, 1]

    def to_move(self) -> int | None:
        if len(self.cards) < 2:
            return CHANCE
        settled = len(self.bids) >= 2 and self.bids != ["pass", "bet"]
        return None if settled else len(self.bids) % 2

    def legal_moves(self) -> list[str]:
        if self.to_move() == CHANCE:
            return [f"deal {card}" for card in DECK if card not in self.cards]
        return ["pass", "bet"]

    def play(self, move: str) -> None:
        if move.startswith("deal"):
            self.cards.append(move.removeprefix("deal "))
            return
        if move == "bet":
            self.stakes[len(self.bids) % 2] += 1
        self.bids.append(move)

    def winners(self) -> list[int]:
        """Whoever has staked more, as the other gave up; or else the higher card."""
        return [max((0, 1), key=lambda seat: (self.stakes[seat], DECK.index(self.cards[seat])))]

    def sees(self, seat: int, move: str) -> bool:
        return not move.startswith("deal") or seat == len(self.cards)

    def view(self, seat: int | None) -> dict[str, object]:
        over = self.to_move() is None
        cards = {holder: [card if holder == seat or over else "?"] for holder, card in enumerate(self.cards)}
        return {"card": {0: [], 1: []} | cards, "stake": dict(enumerate(self.stakes)), "pot": sum(self.stakes)}

    payoff_range = (-2, 2)
    zero_sum = True

    def payoffs(self) -> list[int]:
        [winner] = self.winners()
        chips = self.stakes[1 - winner]
        return [chips if seat == winner else -chips for seat in (0, 1)]

    @staticmethod
    def label(view: PluginView, move: str) -> str:
        if view.sight["pot"] == 3:  # there is a bet to answer
            return "Call" if move == "bet" else "Fold"
        return "Bet a chip" if move == "bet" else "Check"

    @staticmethod
    def narrate(view: PluginView, who: str | None, move: str) -> str:
        if who is None:
            return "A card was dealt face down." if move == "deal ?" else f"The {NAMES[move[-1]]} was dealt."
        if view.sight["pot"] == 3:
            return f"{who} called." if move == "bet" else f"{who} folded."
        return f"{who} bet a chip." if move == "bet" else f"{who} checked."
