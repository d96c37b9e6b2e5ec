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
from plaza.core.heuristic import Heuristic
from plaza.core.options import is_whole
from plaza.core.randomness import mix, whole_seed
from plaza.core.view import View

# Compiled code holds the GIL and ignores Ctrl-C, so a search comes back here after this many iterations.
CHUNK = 64
SLIPS = 0.25  # of a beginner's moves, in a game that does not know a newcomer's mistakes
ISMCTS_ITERATIONS = 1000
FEWEST_SAMPLES = 8  # for each move's value, however many moves share the budget


def _movers(view: View) -> View:
    if not isinstance(view, View):
        raise PlazaError(f"A bot chooses from a view, as in state.view(seat), not from {quoted(view)}.")
    if not view.legal:
        whose = "a spectator's" if view.seat is None else f"seat {view.seat}'s"
        raise PlazaError(f"This view is {whose}, which is not to move, so there is nothing to choose.")
    return view


class BuiltIn(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self.seed = whole_seed(seed)

    def choose(self, view: View) -> str:
        legal = _movers(view).legal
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


class Beginner(BuiltIn):
    """Makes a newcomer's mistakes. In a game from outside it is `easy`, but now and then moves without looking."""

    def decide(self, view: View, rng: Random) -> int:
        if view.game.beginner is None:
            return (Uniform if rng.random() < SLIPS else Easy)(self.seed).decide(view, rng)
        return view.game.beginner.choose(view.imagine(rng), rng, Actions())


class Search(BuiltIn):
    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        super().__init__(seed)
        if iterations is not None and not (is_whole(iterations) and 1 <= iterations <= 10**9):
            raise OptionError(f"iterations must be a whole number from 1 to a billion, not {quoted(iterations)}.")
        self.iterations = None if iterations is None else operator.index(iterations)

    def values(self, view: View) -> dict[str, float]:
        """The seat's estimated chance of winning after each legal move, the highest first."""
        tried = sorted(self.try_every_move(_movers(view), self.rng_for(view)), key=lambda move: -move.chance())
        return {view.game.move_of(move.action): move.chance() for move in tried}

    @abstractmethod
    def try_every_move(self, view: View, rng: Random) -> Sequence[Rating | Branch]: ...


class Ismcts(Search):
    """Plain information-set Monte Carlo tree search, with random rollouts: the baseline for research."""

    def decide(self, view: View, rng: Random) -> int:
        tree = Tree(view, rng)
        iterations = self.iterations or ISMCTS_ITERATIONS
        for done in range(0, iterations, CHUNK):
            tree.grow(min(CHUNK, iterations - done))
        return tree.most_visited()

    def try_every_move(self, view: View, rng: Random) -> Sequence[Rating | Branch]:
        return _finished(TreeSearch(None, view, rng, self.iterations or ISMCTS_ITERATIONS)).ratings()


class Medium(Search):
    """Compares the moves by playing each out, by the rules of thumb, on the same sampled deals."""

    level = "medium"

    def decide(self, view: View, rng: Random) -> int:
        return _finished(self._begin(view, rng)).ratings()[0].action

    def rate(self, view: View) -> Sequence[Rating | Branch]:
        """The moves that were searched, the chosen one first, each with the seat's estimated chance of winning."""
        search = self.searched(view)
        while search.sharpen(CHUNK):
            pass
        return search.ratings()

    def searched(self, view: View) -> Halving | TreeSearch:
        return _finished(self._begin(view, self.rng_for(view)))

    def would_choose(self, view: View, action: int) -> bool:
        """Quicker than choosing, since it stops once that move is out of the running."""
        search = self._begin(view, self.rng_for(view))
        while any(rating.action == action for rating in search.alive) and search.run(CHUNK):
            pass
        return search.ratings()[0].action == action

    def try_every_move(self, view: View, rng: Random) -> Sequence[Rating | Branch]:
        """None is dropped, so that all are valued on the same samples."""
        if view.game.from_outside:
            return _finished(self._begin(view, rng)).ratings()
        search = Halving(self._heuristic(view), view, rng, 0, every_move=True)
        for _ in range(max(FEWEST_SAMPLES, self._budget(view) // len(view.legal))):
            search.compare(search.alive)
        return search.alive

    def _begin(self, view: View, rng: Random) -> Halving | TreeSearch:
        kind = TreeSearch if view.game.from_outside else Halving
        return kind(self._heuristic(view), view, rng, self._budget(view))

    def _heuristic(self, view: View) -> Heuristic:
        return view.game.heuristic

    def _budget(self, view: View) -> int:
        return self.iterations or view.game.iterations[self.level]


class Hard(Medium):
    """The same search, but the game's expert plays and judges its rollouts."""

    level = "hard"

    def _heuristic(self, view: View) -> Heuristic:
        return view.game.expert


def _finished(search: Halving | TreeSearch) -> Halving | TreeSearch:
    while search.run(CHUNK):
        pass
    return search
