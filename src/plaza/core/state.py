# compiled
"""The true position of a game, secrets included."""

import operator
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import members_of
from plaza.core.errors import MalformedMove, PlazaError, quoted
from plaza.core.fields import frozen, restore_state
from plaza.core.history import entry_of, mover_in, redacted
from plaza.core.options import is_whole
from plaza.core.parts import Part
from plaza.core.randomness import seeded
from plaza.core.seats import CHANCE, EVERYONE, NOBODY, SPECTATOR

if TYPE_CHECKING:
    from plaza.core.game import Game
    from plaza.core.view import View


class State(Part):
    """A position, made by `game.new_state()`. It holds no random generator and no deck order."""

    def __init__(self, game: "Game", mover: i64) -> None:
        self.game = game
        self.mover = mover  # a seat, CHANCE or NOBODY
        self.past = vec[i64]()

    # The public interface.

    @property
    def to_move(self) -> int | None:
        """A seat, `plaza.CHANCE`, or None once the game is over."""
        return None if self.mover == NOBODY else self.mover

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats in ascending order; empty until the game is over."""
        return tuple(members_of(self.winning_seats())) if self.mover == NOBODY else ()

    @property
    def hit_limit(self) -> bool:
        """Whether a safety limit ended the game."""
        return self.ended_by_limit()

    def tallies(self) -> list[dict[str, int]]:
        """Each seat's named figures."""
        raise NotImplementedError

    def payoffs(self) -> list[float]:
        """What each seat gains, which is 0 until the end. The winners share 1, unless a game has stakes of its own."""
        winners = self.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.game.players)]

    def legal_actions(self) -> list[int]:
        """The legal moves by number, ascending."""
        return self.actions().as_list()

    def legal_moves(self) -> list[str]:
        """The legal moves in the game's notation, chance's included."""
        names = self.game.notation.names
        return [names[action] for action in self.legal_actions()]

    def chance_outcomes(self) -> dict[str, float]:
        """Each of chance's moves with its probability; empty unless chance is to move."""
        names = self.game.notation.names
        return {names[action]: odds for action, odds in self.chance_odds()}

    def play(self, move: object) -> None:
        """Make a move in place. A refused move changes nothing."""
        self.apply(self.game.notation.action_of(move))

    def apply(self, action: object) -> None:
        """Make a move by its number. A refused move changes nothing."""
        number = action if isinstance(action, int) else whole_action(action)
        if not (0 <= number < 1 << 30 and self.mover != NOBODY and self.allows(number)):
            raise self.game.refusal(self, number)
        self.step(number)

    def playout(self, seed: object) -> int:
        """Play uniformly random moves, and chance's by their odds, to the end. Returns how many the seats made."""
        rng = seeded(seed)
        buffer = Actions()
        decisions: i64 = 0
        while self.mover != NOBODY:
            if self.mover == CHANCE:
                self.step_by_chance(rng, buffer)
            else:
                self.step(self.random_action(rng, buffer))
                decisions += 1
        return decisions

    def copy(self) -> "State":
        """An independent copy."""
        twin = self.fork()
        twin.past = self.past[:]
        return twin

    def view(self, seat: object) -> "View":
        """What a seat knows now, as a snapshot. None is a spectator."""
        viewer = self.viewer_of(seat)
        view = self.game.view_of(self, viewer)
        view.past = redacted(self.past, viewer, self.game.notation.veils, self.mover == NOBODY)
        return view

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_state, (self.game, frozen(self))

    def __repr__(self) -> str:
        return f"<State of {self.game!r} after {len(self.past)} moves>"

    # Internal: shared by all games.

    def regrow(self, name: str, items: vec[i64]) -> None:
        self.past = items

    def actions(self) -> Actions:
        buffer = Actions()
        if self.mover != NOBODY:
            self.list_actions(buffer)
        return buffer

    def chance_odds(self) -> list[tuple[int, float]]:
        if self.mover != CHANCE:
            return []
        actions = self.legal_actions()
        total = sum([int(self.weight(action)) for action in actions])
        return [(action, int(self.weight(action)) / total) for action in actions]

    def viewer_of(self, seat: object) -> i64:
        if seat is None:
            return SPECTATOR
        if is_whole(seat):
            number = seat if isinstance(seat, int) else whole_action(seat)
            if 0 <= number < self.game.players:
                return number
        raise PlazaError(f"{quoted(seat)} is not a seat: use 0 to {self.game.players - 1}, or None for a spectator.")

    def last_move_since_chance(self, seat: i64) -> int | None:
        """Its place in the history."""
        for place in range(i64(len(self.past)) - 1, -1, -1):
            mover = mover_in(self.past[place])
            if mover in (seat, CHANCE):
                return place if mover == seat else None
        return None

    def step(self, action: i64) -> None:
        """Make a legal move and write it in the history."""
        self.past = append(self.past, entry_of(self.mover, action, self.witnesses(action)))
        self.advance(action)

    # Internal: what each game defines. None of the first group is called once the game is over.

    def list_actions(self, buffer: Actions) -> None:
        """Add the mover's legal actions, chance's too, in ascending order."""
        raise NotImplementedError

    def advance(self, action: i64) -> None:
        """Make a legal move and set `mover`. Searches call this directly, so it never touches the history."""
        raise NotImplementedError

    def witnesses(self, action: i64) -> i64:
        """The seats that will see the last word of this move."""
        return EVERYONE

    def weight(self, action: i64) -> i64:
        """How many equally likely ways lead to this legal chance move."""
        return 1

    def chance_key(self) -> i64:
        """Names the coming chance move (round, verb, count) so that a seed deals alike whatever was played."""
        raise NotImplementedError

    def fork(self) -> "State":
        """An independent copy without the history."""
        raise NotImplementedError

    def winning_seats(self) -> i64:
        """The winners of a game that is over, as a mask."""
        raise NotImplementedError

    def ended_by_limit(self) -> bool:
        return False

    def round_number(self) -> i64:
        """From 0, and unchanged by the move that ends the game. A game without rounds has one."""
        return 0

    def turn_number(self) -> i64:
        """How many turns (or tricks) the whole game has finished."""
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        """The seat's standing in the whole game, in the game's own unit; more is better."""
        raise NotImplementedError

    # Internal: a game overrides these where it has a quicker way to the same result.

    def allows(self, action: i64) -> bool:
        return self.actions().holds(action)

    def step_by_chance(self, rng: Random, buffer: Actions) -> None:
        """Make chance's moves by their odds, and write them in the history, until chance has none."""
        while self.mover == CHANCE:
            self.step(self.random_chance(rng, buffer))

    def random_action(self, rng: Random, buffer: Actions) -> i64:
        buffer.clear()
        self.list_actions(buffer)
        return buffer.pick(rng)

    def random_chance(self, rng: Random, buffer: Actions) -> i64:
        buffer.clear()
        self.list_actions(buffer)
        total: i64 = 0
        for index in range(buffer.count):
            total += self.weight(buffer.items[index])
        ticket = rng.randrange(total)
        chosen: i64 = -1
        while ticket >= 0:
            chosen += 1
            ticket -= self.weight(buffer.items[chosen])
        return buffer.items[chosen]


def whole_action(action: object) -> int:
    """NumPy's integers are welcome, though they are not `int`s."""
    try:
        return operator.index(cast(SupportsIndex, action))
    except TypeError as error:
        raise MalformedMove(f"An action is a whole number, not {quoted(action)}.") from error
