"""The levels' search in a game with no heuristic to judge a position: a tree, which answers as `Halving` does."""

import math
from typing import NamedTuple

from librt.random import Random

from plaza.bots.ismcts import Tree
from plaza.core.heuristic import Heuristic
from plaza.core.view import View


class Branch(NamedTuple):
    action: int
    visits: float
    wins: float

    @property
    def moves(self) -> list[int]:
        return [self.action]

    def chance(self) -> float:
        return self.wins / self.visits

    def error(self) -> float:
        """With one imagined win and one loss, so that a few equal results are not taken for certainty."""
        share = (self.wins + 1) / (self.visits + 2)
        return math.sqrt(share * (1 - share) / (self.visits + 2))


class TreeSearch:
    def __init__(self, heuristic: Heuristic | None, view: View, rng: Random, iterations: int) -> None:
        self.tree, self.left = Tree(view, rng, heuristic), max(iterations, len(view.legal))
        self.alive = [Branch(action, 0, 0) for action in view.legal]  # a tree drops no move

    def run(self, iterations: int) -> bool:
        self.tree.grow(done := min(iterations, self.left))
        self.left -= done
        return self.left > 0

    def sharpen(self, iterations: int) -> bool:
        return False

    def ratings(self) -> list[Branch]:
        nodes = sorted(self.tree.root.children, key=lambda node: (node.visits, node.worth), reverse=True)
        return [Branch(node.action, node.visits, node.wins) for node in nodes]
