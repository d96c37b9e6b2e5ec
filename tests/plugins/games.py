"""Games as other people would write them, each with no more than it needs."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from plaza import CHANCE
from plaza.plugins import Choice, Column, Constant, Count, Rules, Schema, Table

HERE = Path(__file__).parent
LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


class TicTacToe(Rules):
    """Three in a row.

    Take turns to mark a square. Three marks in a line win, and a full board is a draw.
    """

    title = "Tic-tac-toe"
    moves = tuple(f"mark {square}" for square in "123456789")
    most_moves = 9

    def __init__(self):
        self.marks = {}

    def to_move(self):
        return None if self.winners() or len(self.marks) == 9 else len(self.marks) % 2

    def legal_moves(self):
        return [move for move in self.moves if move[-1] not in self.marks]

    def play(self, move):
        self.marks[move[-1]] = len(self.marks) % 2

    def winners(self):
        marks = self.marks
        return {marks[a] for a, b, c in LINES if a in marks and marks[a] == marks.get(b) == marks.get(c)}

    def sees(self, seat, move):
        return True

    def view(self, seat):
        board = [["✕◯"[self.marks[square]] if square in self.marks else square for square in row] for row in LINES[:3]]
        return {"board": board, "mark": {0: "✕", 1: "◯"}}


class Pig(Rules):
    """Roll as long as you dare."""

    player_counts = range(2, 5)
    options = (Count(name="target", default=20, label="Target", help="Points that win.", most_at_table=200),)
    moves = ("roll", "hold")
    chance_moves = tuple(f"die {pips}" for pips in range(1, 7))
    __slots__ = ("banked", "rolling")  # some of its fields are slots, and the rest in its __dict__

    def __init__(self, players, target):
        self.banked, self.target, self.seat, self.at_risk, self.rolling = [0] * players, target, 0, 0, False

    def to_move(self):
        return None if max(self.banked) >= self.target else CHANCE if self.rolling else self.seat

    def legal_moves(self):
        return self.chance_moves if self.rolling else self.moves if self.at_risk else ["roll"]

    def play(self, move):
        self.rolling = move == "roll"
        if move in ("hold", "die 1"):
            self.banked[self.seat] += self.at_risk if move == "hold" else 0
            self.seat, self.at_risk = (self.seat + 1) % len(self.banked), 0
        elif not self.rolling:
            self.at_risk += int(move[-1])

    def winners(self):
        return [self.banked.index(max(self.banked))]

    def sees(self, seat, move):
        return True

    def view(self, seat):
        return {"banked": dict(enumerate(self.banked)), "at_risk": self.at_risk, "target": self.target}


class FullPig(Pig):
    """Pig with every hook."""

    options = (
        *Pig.options,
        Choice(name="start", default="first", label="Start", help="Who.", choices={"first": "First", "last": "Last"}),
    )
    schema = Schema(
        game="full_pig",
        default=HERE / "edition",
        tables=[Table("faces", "The die.", [Column("id", "id", "The pips."), Column("sides", "number", "How many.")])],
        constants=[Constant("head_start", "Each seat's points at the start.", 0, 10)],
    )
    web = HERE / "web"

    def __init__(self, players, target, start, edition):
        super().__init__(players, target)
        self.banked = [edition["constants"]["head_start"]] * players
        self.faces = edition["faces"]
        self.seat = 0 if start == "first" else players - 1

    def legal_moves(self):
        return {f"die {face['id']}": face["sides"] for face in self.faces} if self.rolling else super().legal_moves()

    def score(self, seat):
        return self.banked[seat]

    def rule_of_thumb(self, rng):
        return "hold" if self.at_risk >= min(20, self.target - self.banked[self.seat]) else "roll"

    @staticmethod
    def label(view, move):
        return f"Bank {view.sight['at_risk']}" if move == "hold" else None

    @staticmethod
    def prompt(view):
        return "Roll again, or bank?" if view.sight["at_risk"] else "Roll the die."

    @staticmethod
    def narrate(view, who, move):
        return f"{who} banked {view.sight['at_risk']}." if move == "hold" else None

    @staticmethod
    def why_not(view, move):
        return "There is nothing to bank yet."


@dataclass
class Throws(Rules):
    """Rock, paper, scissors: the secret is a seat's own move."""

    moves = ("throw rock", "throw paper", "throw scissors")
    thrown: list[str] = field(default_factory=list)

    def to_move(self):
        return len(self.thrown) if len(self.thrown) < 2 else None

    def legal_moves(self):
        return self.moves

    def play(self, move):
        self.thrown.append(move)

    def winners(self):
        first, second = map(self.moves.index, self.thrown)
        return [[], [0], [1]][(first - second) % 3]

    def sees(self, seat, move):
        return False

    def view(self, seat):
        return {"yours": self.thrown[seat] if seat is not None and seat < len(self.thrown) else None}


class Urn(Rules):
    """Guess the first of two marbles, on seeing the second."""

    moves = ("guess red", "guess blue")
    chance_moves = ("draw red", "draw blue")

    def __init__(self):
        self.urn, self.moved = Counter({"draw red": 3, "draw blue": 2}), []

    def to_move(self):
        return [CHANCE, CHANCE, 0, None][len(self.moved)]

    def legal_moves(self):
        return self.urn if len(self.moved) < 2 else self.moves

    def play(self, move):
        self.urn[move] -= 1
        self.moved.append(move)

    def winners(self):
        return [0 if self.moved[0].split()[1] == self.moved[2].split()[1] else 1]

    def sees(self, seat, move):
        return bool(self.moved)

    def view(self, seat):
        return {"second": self.moved[1:2]}


CARDS = [rank + suit for suit in "♠♥♦♣" for rank in "23456789TJQKA"]


class Whist(Rules):
    """Follow suit, and take the most tricks."""

    player_counts = (4,)
    options = (Count(name="hand", default=5, label="Hand", help="Cards each.", most=13, most_at_table=13),)
    moves = tuple(f"play {card}" for card in CARDS)
    chance_moves = tuple(f"deal {card}" for card in CARDS)

    def __init__(self, hand):
        self.deck, self.undealt = CARDS[:], 4 * hand
        self.hands, self.trick, self.tricks, self.leader = [[], [], [], []], [], [0] * 4, 0

    def to_move(self):
        return CHANCE if self.undealt else (self.leader + len(self.trick)) % 4 if any(self.hands) else None

    def legal_moves(self):
        if self.undealt:
            return [f"deal {card}" for card in self.deck]
        hand = self.hands[self.to_move()]
        following = [card for card in hand if self.trick and card[1] == self.trick[0][1]]
        return [f"play {card}" for card in following or hand]

    def play(self, move):
        verb, card = move.split()
        if verb == "deal":
            self.deck.remove(card)
            self.hands[-self.undealt % 4].append(card)
            self.undealt -= 1
            return
        self.hands[self.to_move()].remove(card)
        self.trick.append(card)
        if len(self.trick) == 4:
            best = max((card for card in self.trick if card[1] == self.trick[0][1]), key=CARDS.index)
            self.leader, self.trick = (self.leader + self.trick.index(best)) % 4, []
            self.tricks[self.leader] += 1

    def winners(self):
        return [seat for seat in range(4) if self.tricks[seat] == max(self.tricks)]

    def sees(self, seat, move):
        return not self.undealt or seat == -self.undealt % 4

    def view(self, seat):
        return {
            "cards": dict(enumerate(map(len, self.hands))),
            "tricks": dict(enumerate(self.tricks)),
            "on the table": self.trick,
            "your hand": [] if seat is None else sorted(self.hands[seat], key=CARDS.index),
        }
