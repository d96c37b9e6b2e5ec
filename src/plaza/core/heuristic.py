# compiled
"""What a game tells the bots: rules of thumb, and how good a position is."""

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.state import State
from plaza.core.view import View


class Guesser:
    """Draws a search's samples. This one finds every state that agrees with the view as likely as the rules do."""

    def __init__(self, view: View, rng: Random) -> None:
        self.view = view
        self.rng = rng
        self.lag: i64 = 1  # how many guesses are worth one independent sample

    def guess(self) -> State:
        return self.view.imagine(self.rng)


class Heuristic:
    """One for each game. It is only ever given samples, and keeps nothing between calls that could change a result."""

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        """A quick, sensible move that reads only what the mover knows. `easy` plays it, and so do rollouts."""
        raise NotImplementedError

    def rivals(self) -> "Heuristic":
        """How a search expects the other seats to play."""
        return self

    def guesser(self, view: View, rng: Random) -> Guesser:
        return Guesser(view, rng)

    def candidates(self, state: State, buffer: Actions) -> None:
        """Add the moves worth searching: the legal ones less duplicates and plain blunders. Reads as `choose` does."""
        state.list_actions(buffer)

    def plans_turns(self) -> bool:
        """Whether a search compares whole turns. Then a seat may learn nothing in its turn but by chance's moves."""
        return False

    def outcome(self, state: State, seat: i64) -> object:
        """Where `plans_turns`: all that the seat can change in its turn, as a key that equivalent orders share."""
        raise NotImplementedError

    def head_start(self) -> float:
        """The wins that a search credits to its first thought, so that a few lucky rollouts cannot oust it."""
        return 0.0

    def handicap(self, state: State, action: i64) -> float:
        """The wins that a search holds against a candidate that looks worse at first sight."""
        return 0.0

    def settled(self, state: State, from_round: i64, from_turn: i64) -> bool:
        """Whether a rollout that began in that round and turn may stop here and take `value`."""
        return state.round_number() > from_round

    def value(self, state: State, seat: i64) -> float:
        """The seat's chance of winning, from 0 to 1, in a game that is not over. Asked only where `settled`."""
        raise NotImplementedError
