# compiled
"""Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012)."""

import math
from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from plaza.bots.rollouts import share_of_win
from plaza.core.actions import Actions
from plaza.core.bits import first, has
from plaza.core.heuristic import Heuristic
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.state import State
from plaza.core.view import View

EXPLORATION: Final = 0.7  # the usual constant for rewards from 0 to 1


@final
@mypyc_attr(acyclic=True)
class Node:
    """A seat's move. Chance has no nodes: its outcomes are drawn afresh on each visit."""

    def __init__(self, mover: i64, action: i64) -> None:
        self.mover = mover
        self.action = action
        self.visits = 0.0
        self.available = 0.0  # the parent's visits in which this move was legal
        self.wins = 0.0
        self.worth = 0.0  # the wins, or a game's own payoffs scaled to run from 0 to 1
        self.children = vec[Node]()

    def bound(self) -> float:
        return self.worth / self.visits + EXPLORATION * math.sqrt(math.log(self.available) / self.visits)

    def child(self, mover: i64, action: i64) -> "Node | None":
        for index in range(i64(len(self.children))):
            if self.children[index].action == action and self.children[index].mover == mover:
                return self.children[index]
        return None


@final
class Tree:
    def __init__(self, view: View, rng: Random, heuristic: Heuristic | None = None) -> None:
        """Rollouts follow the heuristic, or without one are random."""
        self.view: Final = view
        self.heuristic = heuristic
        self.pays: bool = view.game.pays
        self.rng: Final = rng
        self.team_size: i64 = len(view.game.teams[0])
        self.root = Node(NOBODY, 0)
        self.legal: Final = Actions()
        self.untried: Final = Actions()

    def grow(self, iterations: i64) -> None:
        for _ in range(iterations):
            state = self.view.imagine(self.rng)
            path: list[Node] = []
            node = self.root
            in_tree = True
            while state.mover != NOBODY:
                if state.mover == CHANCE:
                    state.advance(state.random_chance(self.rng, self.legal))
                elif in_tree:
                    node = self.descend(node, state)
                    in_tree = node.visits > 0.0
                    path.append(node)
                    state.advance(node.action)
                elif self.heuristic is None:
                    state.advance(state.random_action(self.rng, self.legal))
                else:
                    state.advance(self.heuristic.choose(state, self.rng, self.legal))
            self.credit(path, state)

    def credit(self, path: list[Node], end: State) -> None:
        winners = end.winning_seats()
        winners_share = share_of_win(end, first(winners), self.team_size) if winners else 0.0
        worths = worths_of(end) if self.pays else None
        for visited in path:
            share = winners_share if has(winners, visited.mover) else 0.0
            visited.visits += 1.0
            visited.wins += share
            visited.worth += share if worths is None else worths[visited.mover]

    def descend(self, node: Node, state: State) -> Node:
        """A move not yet tried from here, or else the legal one with the best upper confidence bound."""
        self.legal.clear()
        self.untried.clear()
        state.list_actions(self.legal)
        best, highest = node, -1.0
        for index in range(self.legal.count):
            action = self.legal.items[index]
            child = node.child(state.mover, action)
            if child is None:
                self.untried.add(action)
                continue
            child.available += 1.0
            # The logarithm is slow, and of no use when the move is forced or another is untried.
            bound = child.bound() if self.legal.count > 1 and not self.untried.count else 0.0
            if bound > highest:
                best, highest = child, bound
        if self.untried.count:
            best = Node(state.mover, self.untried.pick(self.rng))
            best.available = 1.0
            node.children = append(node.children, best)
        return best

    def most_visited(self) -> int:
        best = self.root.children[0]
        for child in self.root.children:
            if (child.visits, child.worth) > (best.visits, best.worth):
                best = child
        return best.action


def worths_of(end: State) -> list[float]:
    least, most = end.game.payoff_range
    return [(payoff - least) / (most - least) for payoff in end.payoffs()]
