# compiled
"""What a game tells the bots: rules of thumb, and how good a position is."""

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.state import State
from plaza.core.view import View

# A search this short sees mostly luck, and with no head start for its first thought it would play worse than that.
SHORT: Final = 300  # iterations
SHORT_HEAD_START: Final = 0.4


@final
class Plan:
    """What a search compares: one or more of the mover's moves in a row, with no chance between them."""

    def __init__(self, moves: list[int], handicap: float) -> None:
        self.moves = moves
        self.handicap = handicap  # the wins held against it for looking worse, so that a little luck cannot choose it


class Heuristic:
    """One for each game. It is only ever given samples, and keeps nothing between calls that could change a result."""

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        """A quick, sensible move that reads only what the mover knows. `easy` plays it, and so do rollouts."""
        raise NotImplementedError

    def act(self, state: State, rng: Random, buffer: Actions) -> None:
        """Make that move, and any that were planned with it."""
        state.advance(self.choose(state, rng, buffer))

    def guesser(self, view: View, rng: Random) -> "Guesser":
        return Guesser(view, rng, self, self)

    def candidates(self, state: State, buffer: Actions) -> None:
        """Add the moves worth searching: the legal ones less duplicates and plain blunders. Reads as `choose` does."""
        state.list_actions(buffer)

    def plans(self, state: State, rng: Random, iterations: i64) -> list[Plan]:
        """What a search of that length should compare, with the first thought first."""
        instinct, candidates = self.choose(state, rng, Actions()), Actions()
        self.candidates(state, candidates)
        handicap = max(self.head_start(), SHORT_HEAD_START if iterations < SHORT else 0.0)
        return [Plan([instinct], 0.0)] + [Plan([move], handicap) for move in candidates.as_list() if move != instinct]

    def head_start(self) -> float:
        """The handicap of every candidate but the first thought."""
        return 0.0

    def settled(self, state: State, from_round: i64, from_turn: i64) -> bool:
        """Whether a rollout that began in that round and turn may stop here and take `value`."""
        return state.round_number() > from_round

    def value(self, state: State, seat: i64) -> float:
        """The seat's chance of winning, from 0 to 1, in a game that is not over. Asked only where `settled`."""
        raise NotImplementedError


@final
class Careless(Heuristic):
    """Makes any legal move that often, and otherwise the other heuristic's."""

    def __init__(self, otherwise: Heuristic, slips: float) -> None:
        self.otherwise = otherwise
        self.slips = slips

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        if rng.random() < self.slips:
            return state.random_action(rng, buffer)
        return self.otherwise.choose(state, rng, buffer)


class Guesser:
    """Guesses what a search cannot see: the hidden cards, and how each other seat will play.

    This one finds every state that agrees with the view as likely as the rules do, and takes each other seat to play
    as the searcher does, or else plainly.
    """

    def __init__(self, view: View, rng: Random, own: Heuristic, plain: Heuristic) -> None:
        self.view = view
        self.rng = rng
        self.own = own
        self.plain = plain
        self.seats: i64 = view.game.players
        self.lag: i64 = 1  # how many guesses are worth one independent sample

    def guess(self) -> State:
        return self.view.imagine(self.rng)

    def players(self) -> list[Heuristic]:
        """For one guess, by seat."""
        return [self.own if seat == self.view.viewer else self.player_at(seat) for seat in range(self.seats)]

    def player_at(self, seat: i64) -> Heuristic:
        return self.own if self.own is self.plain or self.rng.randrange(2) else self.plain
