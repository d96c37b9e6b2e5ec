"""Games with one fault each. `SAYS` is part of what their author must be told."""

import random
from typing import ClassVar

from examples.kuhn.kuhn import DECK, Kuhn
from plaza.plugins import Count, Rules
from tests.plugins.games import Pig, Throws, TicTacToe, Whist


class OpenHands(Kuhn):
    SAYS = "its view['seen']['cards'] is"

    def view(self, seat):
        return {"pot": sum(self.stakes), "cards": self.cards}


class ShowsTheDeck(Kuhn):
    SAYS = "A leak."

    def view(self, seat):
        return {**super().view(seat), "left": [card for card in DECK if card not in self.cards]}


class TellsSpectators(Kuhn):
    SAYS = "A leak. A spectator"

    def view(self, seat):
        return super().view(seat or 0)


class LeaksLate(Kuhn):
    SAYS = "A leak. Seat 0"

    def view(self, seat):
        return {**super().view(seat), "bluff": seat == 0 and self.bids == ["pass", "bet"] and self.cards[1] == "J"}


class LeaksByOrder(Kuhn):
    SAYS = "A leak."

    def view(self, seat):
        order = sorted(DECK, key=lambda card: card in self.cards)
        return {**super().view(seat), "ranks": {card: DECK.index(card) for card in order}}


class LeaksByLegalMoves(Kuhn):
    SAYS = "its legal moves is"

    def legal_moves(self):
        return ["pass"] if self.cards[1:] == ["K"] and not self.bids else super().legal_moves()


class LeaksByTurn(Kuhn):
    SAYS = "its view['to_move'] is"

    def to_move(self):
        return 1 if self.cards[1:] == ["K"] and not self.bids else super().to_move()


class LeaksOneOfManyCards(Whist):
    SAYS = "A leak."
    options = (Count(name="hand", default=2, label="Hand", help="Cards each.", most_at_table=2),)

    def view(self, seat):
        return {**super().view(seat), "ace": any("A♠" in hand or "A♥" in hand for hand in self.hands)}


class LogsTheDeal(Kuhn):
    SAYS = "The log tells seat 1 all of 'deal"

    def sees(self, seat, move):
        return True


class LogsTheThrow(Throws):
    SAYS = "The log tells seat 1 all of 'throw"

    def sees(self, seat, move):
        return True


class Peeks(Kuhn):
    SAYS = "its move by rule of thumb"

    def rule_of_thumb(self, rng):
        return "bet" if self.cards[1 - self.to_move()] == "J" else "pass"


class Shuffles(TicTacToe):
    SAYS = "Two new games differ"

    def __init__(self):
        super().__init__()
        self.deck = random.sample(range(100), 100)


class SharesAList(TicTacToe):
    SAYS = "One game changed the start of the next"
    marked: ClassVar[list[str]] = []

    def play(self, move):
        super().play(move)
        self.marked.append(move)

    def view(self, seat):
        return {"marked": len(self.marked)}


class ChangesWhenSeen(TicTacToe):
    SAYS = "Looking at a position changed it"

    def view(self, seat):
        self.looks = getattr(self, "looks", 0) + 1
        return {}


class DropsAField(TicTacToe):
    SAYS = "differs from its position"

    def __getstate__(self):
        return {"marks": {}}


class ListsASet(TicTacToe):
    SAYS = "Two processes differ"
    moves = tuple(set(TicTacToe.moves))


class NeverEnds(Pig):
    SAYS = "did not end in 50 moves"
    most_moves = 50

    def to_move(self):
        return -1 if self.rolling else self.seat


class Freezes(TicTacToe):
    SAYS = "legal_moves() gave nothing"
    most_moves = 100

    def to_move(self):
        return len(self.marks) % 2


class Crashes(TicTacToe):
    SAYS = "It raised ZeroDivisionError: division by zero (faulty.py, line"

    def play(self, move):
        self.marks = 1 / 0


class OffersAStrangeMove(TicTacToe):
    SAYS = "'resign', which is not in moves"

    def legal_moves(self):
        return [*super().legal_moves(), *["resign"] * len(self.marks)]


class NamesOneWinner(TicTacToe):
    SAYS = "winners() must give a list"

    def to_move(self):
        return None if self.marks else 0

    def winners(self):
        return 0


class PaysTooMuch(Kuhn):
    SAYS = "payoffs() must give each seat a number from -1 to 1"
    payoff_range = (-1, 1)


class PaysBoth(Kuhn):
    SAYS = "zero_sum = True, but"

    def payoffs(self):
        return [1, 1]


class ShowsItself(TicTacToe):
    SAYS = "A view holds only"

    def view(self, seat):
        return {"game": self}


class HidesAWholeMove(Kuhn):
    SAYS = "only a move’s last word can be hidden"

    def sees(self, seat, move):
        return False


class HasOneLabel(TicTacToe):
    SAYS = "Two legal moves have one label"
    label = staticmethod(lambda view, move: "Mark")


class ImaginesBadly(Throws):
    SAYS = "A sample disagrees with the view"

    def imagine(self, view, rng):
        self.thrown = ["throw rock"] * len(view.history)


# These cannot even be loaded.


class SeatsEight(Pig):
    REFUSAL = "Plaza seats 2 to 7 players"
    player_counts = range(2, 9)


class SeatsOne(Pig):
    REFUSAL = "Plaza seats 2 to 7 players"
    player_counts = (1, 2)


class Unfinished(Rules):
    REFUSAL = "It lacks legal_moves(), play(), sees(), to_move(), view() and winners()"


class NotRules:
    REFUSAL = "subclass of plaza.plugins.Rules"


class RepeatsAMove(Kuhn):
    REFUSAL = "'bet' is listed twice"
    chance_moves = (*Kuhn.chance_moves, "bet")


class AsksAQuestion(TicTacToe):
    REFUSAL = "A move is words"
    moves = ("mark ?",)


class SpeaksFromTheState(Kuhn):
    REFUSAL = "label() must be a @staticmethod"

    def label(self, view, move):
        return str(self.cards)


class IgnoresAnOption(TicTacToe):
    REFUSAL = "The option 'target' would do nothing"
    options = Pig.options


class PaysAnything(TicTacToe):
    REFUSAL = "needs payoff_range"

    def payoffs(self):
        return [0, 0]


class HoldsAFunction(TicTacToe):
    REFUSAL = "copied by pickling it"

    def __init__(self):
        super().__init__()
        self.order = lambda square: square


class HasFractionalOdds(Kuhn):
    REFUSAL = "Odds are whole numbers"

    def legal_moves(self):
        return dict.fromkeys(self.chance_moves, 1 / 3)


def having(attribute):
    return [name for name, kind in globals().items() if isinstance(kind, type) and attribute in vars(kind)]
