"""Three players of Plague."""

from abc import ABC, abstractmethod

import plaza
from benchmarks.strangers.plague_odds import Odds
from benchmarks.strangers.plague_table import TRUMPED_BY, Card, Table, ahead, strongest, worst_plague

SCORING_POWERS = ("mercenary", "princess", "alchemist")


class Player(ABC):
    """Answers the powers' questions, and leaves the choice of a card to the style."""

    def choose(self, view: plaza.View) -> str:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        table = Table(view)
        if table.phase == "play":
            return f"play {self.play(table, [table.deck.cards[move.split()[1]] for move in moves]).id}"
        return max(moves, key=lambda move: self.answer(table, move))

    @abstractmethod
    def play(self, table: Table, cards: list[Card]) -> Card: ...

    def spite(self, table: Table, rival: int) -> float:
        """What a rival's loss of 1 VP is worth in one's own VP."""
        return 1 / len(table.rivals)

    def answer(self, table: Table, move: str) -> float:
        verb, _, word = move.partition(" ")
        if verb == "keep":
            return 0
        if verb == "top":
            return table.deck.cards[word].vp
        if verb == "lead":  # the seat on the left, so as to play last
            return int(word) == table.rivals[0]
        piles = {pile["number"]: (seat, pile["vp"]) for seat, piles in enumerate(table.piles) for pile in piles}
        owner, vp = piles[int(word)]
        _, trick = piles[max(piles)]
        if verb == "cover":
            return -vp
        if verb == "double":  # on a tie, the guard decides
            return vp * (table.deck.constants["princess_factor"] - 1) - trick + 0.5
        return (vp - trick) * (1 + self.spite(table, owner))


def takings(table: Table, odds: Odds, card: Card, trick: list[Card], later: list[int]) -> float:
    """The VP to expect from a card of the trick, which a later plague may spoil."""
    wins = odds.stands(card, trick, later)
    if not wins:
        return 0.0
    seat = table.played_by.get(card, table.seat)
    worth: float = table.worth(seat, card, trick)
    if later and (plagues := odds.unseen["plague"]):
        spoiled = table.worth(seat, card, [*trick, plagues[len(plagues) // 2]])
        worth += odds.plagued(trick, later) * (spoiled - worth)
    return wins * worth


class Grabber(Player):
    """Goes for the most VP from the trick in front of it, and remembers nothing."""

    def play(self, table: Table, cards: list[Card]) -> Card:
        odds = Odds(table, counting=False)

        def appeal(card: Card) -> float:
            gain = takings(table, odds, card, [*table.trick, card], table.still_to_play)
            if card.suit == "plague":
                return gain - 0.2 * card.vp
            if card.suit not in TRUMPED_BY:
                return gain - 2
            # Any trick is better than none, and middling cards are the ones that win good tricks.
            takes = ahead([*table.trick, card]) is card and gain > 0
            return gain + 0.5 * takes - 0.25 * min(card.cv, card.vp) - 0.5 * (card.power is not None)

        return max(cards, key=appeal)


class Dodger(Player):
    """Takes the tricks that look safe, ducks the rest, and saves its plagues for the leader."""

    def spite(self, table: Table, rival: int) -> float:
        return 1.0 if rival == table.leader() else 0.2

    def play(self, table: Table, cards: list[Card]) -> Card:
        odds = Odds(table, counting=True)
        return (
            self.safe_win(table, odds, cards)
            or self.strike(table, cards)
            or max(cards, key=lambda card: self.duck(table, odds, card))
        )

    def safe_win(self, table: Table, odds: Odds, cards: list[Card]) -> Card | None:
        gains = {}
        for card in cards:
            trick, later = [*table.trick, card], table.still_to_play
            if odds.stands(card, trick, later) > 0.35 and odds.plagued(trick, later) < 0.3:
                gains[card] = takings(table, odds, card, trick, later)
        best = max(gains, key=lambda card: gains[card], default=None)
        return best if best and gains[best] + self.denied(table) >= 3 and gains[best] >= 0 else None

    def denied(self, table: Table) -> float:
        """The good of keeping this trick from whoever has it now."""
        if not table.trick:
            return 0.0
        winner = ahead(table.trick)
        seat = table.played_by[winner]
        return self.spite(table, seat) * table.worth(seat, winner, table.trick)

    def strike(self, table: Table, cards: list[Card]) -> Card | None:
        """A plague for the leader's trick; for anyone's if it is rich, or if time is short."""
        plagues = [card for card in cards if card.suit == "plague" and ahead([*table.trick, card]) is not card]
        if not plagues or worst_plague(table.trick):
            return None
        winner = ahead(table.trick)
        seat = table.played_by[winner]
        if winner.suit == "cleric" or winner.power == "mercenary":
            return None
        if seat == table.leader() or len(table.hand) <= len(plagues) + 3:
            return min(plagues, key=lambda card: card.vp)
        return max(plagues, key=lambda card: card.vp) if table.worth(seat, winner, table.trick) >= 7 else None

    def duck(self, table: Table, odds: Odds, card: Card) -> float:
        """Loses least now, and empties a short suit of the cards that could be stuck with a plague."""
        gain = takings(table, odds, card, [*table.trick, card], table.still_to_play)
        gain *= 2 if gain < 0 else 1
        if card.suit == "plague":
            return gain + (-0.1 * card.vp if len(table.hand) <= 4 else -1.5)
        if card.suit not in TRUMPED_BY:
            return gain - 3
        length = sum(other.suit == card.suit for other in table.hand)
        return gain - 0.4 * length - 0.1 * card.vp - (card.power in SCORING_POWERS)


class Counter(Player):
    """Counts the cards and the voids, and weighs what a card does now against what it could do later."""

    def spite(self, table: Table, rival: int) -> float:
        behind = table.tallies[table.leader()]["vp"] - table.tallies[rival]["vp"]
        return min(1.0, 1.5 / len(table.rivals)) / (1 + max(0, behind) / 8)

    def play(self, table: Table, cards: list[Card]) -> Card:
        odds = Odds(table, counting=True)
        return max(cards, key=lambda card: self.now(table, odds, card) - self.later(table, odds, card))

    def now(self, table: Table, odds: Odds, card: Card) -> float:
        trick, later = [*table.trick, card], table.still_to_play
        value, open_to_later = 0.0, 1.0
        for winner in dict.fromkeys((ahead(trick), strongest(trick))):
            gain = takings(table, odds, winner, trick, later)
            wins = odds.stands(winner, trick, later)
            open_to_later -= wins
            if winner is not card:
                value -= gain * self.spite(table, table.played_by[winner])
            else:
                value += gain
                if card.power == "mercenary":  # what it takes, a rival loses
                    stolen = table.worth(table.seat, card, trick) - table.face_value(card, trick)
                    value += wins * stolen / len(table.rivals)
        if later:  # whoever overtakes does so with a higher card, which is worth less
            plague = worst_plague(trick)
            theirs = plague.vp if plague else 2 + 0.5 * strongest(trick).vp
            value -= open_to_later * theirs * sum(self.spite(table, seat) for seat in later) / len(later)
        return value

    def later(self, table: Table, odds: Odds, card: Card) -> float:
        """What keeping the card is worth."""
        time = min(1.0, (len(table.hand) - 1) / 4)
        if card.suit == "plague":  # a weapon early, a burden late
            return -card.vp * (0.4 * time - 0.25)
        if card.suit == "cleric":
            return time * max(3, 0.9 * table.worth(table.seat, card, [card]))
        if card.suit == "fortress":
            return time * 0.3 * card.vp
        worth = table.worth(table.seat, card, [card]) + 3 * (card.power in SCORING_POWERS)
        prey = next(suit for suit, trump in TRUMPED_BY.items() if trump == card.suit)
        in_the_way = sum(other.suit == prey for other in table.hand)
        length = sum(other.suit == card.suit for other in table.hand)
        trumps = 0.6 ** (in_the_way + 1) / length if odds.unseen[prey] else 0.0
        follows = odds.stands(card, [card], table.rivals)
        opens_a_void = 1.0 / length
        return time * (worth * (0.6 * follows + 0.7 * trumps) - opens_a_void)
