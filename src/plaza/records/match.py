"""A game in progress, with chance's moves played for you."""

from librt.random import Random

from plaza.core.actions import Actions
from plaza.core.game import Game
from plaza.core.randomness import mix, seeded, whole_seed
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.records.record import Record


def chance_action(state: State, seed: int | None) -> int:
    """Chance's next move: from a `whole_seed` and the game's key for it, or else from the system's randomness."""
    rng = seeded(None) if seed is None else Random(mix(seed, state.chance_key()))
    return state.random_chance(rng, Actions())


class Match:
    """Always at a seat's decision, or over. One seed gives the same deals and dice whatever is played."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self._start(game.new_state(), seed)

    @classmethod
    def resume(cls, record: Record, upto: int | None = None, seed: int | None = None) -> "Match":
        """Go on from a record, or from its first `upto` moves, chance's included."""
        match = cls.__new__(cls)
        match._start(record.replay(upto), seed)
        return match

    @property
    def game(self) -> Game:
        return self._state.game

    @property
    def state(self) -> State:
        """For reading: make moves with `play`."""
        return self._state

    @property
    def record(self) -> Record:
        """The game so far, as a snapshot."""
        return Record.of(self._state)

    def play(self, move: str) -> None:
        """Make a seat's move, and then chance's. A refused move changes nothing."""
        self._state.play(move)
        self._play_chance()

    def _start(self, state: State, seed: int | None) -> None:
        self._state = state
        self._seed = None if seed is None else whole_seed(seed)
        self._play_chance()

    def _play_chance(self) -> None:
        while self._state.mover == CHANCE:
            self._state.step(chance_action(self._state, self._seed))
