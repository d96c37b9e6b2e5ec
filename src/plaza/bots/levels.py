"""The built-in bots. A choice depends on the seed and the view alone, so budgets count iterations, never seconds."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence

from librt.random import Random

from plaza.bots.fallback import Branch, TreeSearch
from plaza.bots.halving import Halving, Rating
from plaza.bots.ismcts import Tree
from plaza.core.actions import Actions
from plaza.core.errors import OptionError, PlazaError, quoted
from plaza.core.options import is_whole
from plaza.core.randomness import mix, whole_seed
from plaza.core.view import View

# Compiled code holds the GIL and ignores Ctrl-C, so a search comes back here after this many iterations.
CHUNK = 64


class BuiltIn(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self.seed = whole_seed(seed)

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise PlazaError(f"A bot chooses from a view, as in state.view(seat), not from {quoted(view)}.")
        legal = view.legal
        if not legal:
            whose = "a spectator's" if view.seat is None else f"seat {view.seat}'s"
            raise PlazaError(f"This view is {whose}, which is not to move, so there is nothing to choose.")
        return view.game.notation.names[legal[0] if len(legal) == 1 else self.decide(view, self.rng_for(view))]

    def rng_for(self, view: View) -> Random:
        return Random(mix(self.seed, view.fingerprint()))

    @abstractmethod
    def decide(self, view: View, rng: Random) -> int:
        """One of two or more legal actions."""


class Uniform(BuiltIn):
    def decide(self, view: View, rng: Random) -> int:
        return view.legal[rng.randrange(len(view.legal))]


class Easy(BuiltIn):
    """The game's rules of thumb. They are given a sample, so they could not peek even by mistake."""

    def decide(self, view: View, rng: Random) -> int:
        if view.game.easy_iterations:
            return Medium(self.seed, view.game.easy_iterations).decide(view, rng)
        return view.game.heuristic.choose(view.imagine(rng), rng, Actions())


class Search(BuiltIn):
    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        super().__init__(seed)
        if iterations is not None and not (is_whole(iterations) and 1 <= iterations <= 10**9):
            raise OptionError(f"iterations must be a whole number from 1 to a billion, not {quoted(iterations)}.")
        self.iterations = None if iterations is None else operator.index(iterations)


class Ismcts(Search):
    """Plain information-set Monte Carlo tree search, with random rollouts: the baseline for research."""

    def decide(self, view: View, rng: Random) -> int:
        tree = Tree(view, rng)
        iterations = self.iterations or 1000
        for done in range(0, iterations, CHUNK):
            tree.grow(min(CHUNK, iterations - done))
        return tree.most_visited()


class Medium(Search):
    """Compares the moves by playing each out, by the rules of thumb, on the same sampled deals."""

    level = "medium"

    def decide(self, view: View, rng: Random) -> int:
        return self._search(view, rng).ratings()[0].action

    def rate(self, view: View) -> Sequence[Rating | Branch]:
        """The moves that were searched, the chosen one first, each with the seat's estimated chance of winning."""
        search = self._search(view, self.rng_for(view))
        while search.sharpen(CHUNK):
            pass
        return search.ratings()

    def would_choose(self, view: View, action: int) -> bool:
        """Quicker than choosing, since it stops once that move is out of the running."""
        search = self._begin(view, self.rng_for(view))
        while any(rating.action == action for rating in search.alive) and search.run(CHUNK):
            pass
        return search.ratings()[0].action == action

    def _search(self, view: View, rng: Random) -> Halving | TreeSearch:
        search = self._begin(view, rng)
        while search.run(CHUNK):
            pass
        return search

    def _begin(self, view: View, rng: Random) -> Halving | TreeSearch:
        game = view.game
        heuristic = game.expert if self.level in game.expert_levels else game.heuristic
        kind = TreeSearch if game.from_outside else Halving
        return kind(heuristic, view, rng, self.iterations or game.iterations[self.level])


class Hard(Medium):
    """A longer search alone soon gains nothing, so it also takes the game's expert."""

    level = "hard"
