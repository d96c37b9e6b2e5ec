"""Following a game from one seat, by what that seat saw and no more.

The running state is right in all that is public and in the seat's own cards. Its other cards are stand-ins, which each
game arranges so that the next move can be made.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from plaza.core.errors import IllegalMove, PlazaError, RecordError, quoted
from plaza.core.history import ACTION_SHIFT, MOVER_BITS, VEILED
from plaza.core.seats import CHANCE
from plaza.core.state import State
from plaza.core.text import capital
from plaza.core.view import View

if TYPE_CHECKING:
    from plaza.core.game import Game

S = TypeVar("S", bound=State)
Sight = Mapping[str, Any]  # one entry of `view.seen`
MOST_SCORE = 10**6


class Choice(NamedTuple):
    """A button."""

    group: str
    label: str
    value: Any
    colour: str = ""


class Question(NamedTuple):
    text: str
    choices: list[Choice]  # each value is a sight


class Follower(Generic[S]):
    """This one serves a game with no hidden moves."""

    starts_late: ClassVar[str] = ""  # what a seat's score counts, in a game that can be taken up at any round
    is_open: ClassVar[bool] = False  # any seat's move can be made on the table, through its own eyes

    def __init__(self, game: "Game", seat: int | None) -> None:
        self.game, self.seat = game, seat
        self.state = cast(S, game.new_state())
        self.viewer = self.state.viewer_of(seat)
        self.waiting: int | None = None  # a move that cannot be made until more has been seen
        self.on_move: Callable[[], object] = lambda: None

    @classmethod
    def seen_in(cls, view: View) -> list[dict[str, Any]]:
        return [{"mover": mover, "move": move} for mover, move in view.history]

    def view(self) -> View:
        if self.waiting is not None:
            raise PlazaError(
                f"The list stops short. {self.question([f'Seat {n}' for n in range(self.game.players)]).text}"
            )
        return self.state.view(self.seat)

    def see_all(self, seen: Iterable[Sight]) -> None:
        for index, sight in enumerate(seen):
            try:
                self.see(sight)
            except PlazaError as error:
                raise RecordError(f"Entry {index + 1}, {quoted(sight)}, is refused: {error}", index) from error

    def see(self, sight: Sight) -> None:
        if not isinstance(sight, Mapping):
            raise PlazaError("An entry is an object, as in view.seen.")
        if self.waiting is not None:
            self.complete(self.waiting, sight)
        elif "start" in sight:
            self._start(sight["start"])
        elif not isinstance(move := sight.get("move"), str):
            raise PlazaError("A move is due here.")
        elif self.state.to_move is None:
            raise IllegalMove("The game is over.", "end")
        elif sight.get("mover", self.state.mover) != self.state.mover:
            raise IllegalMove(
                f"It is for {'chance' if self.state.mover == CHANCE else f'seat {self.state.mover}'} to move.", "turn"
            )
        elif not move.endswith(" ?"):
            self.make(self.game.action_of(move))
        elif self.unseen_move() == move:
            self.make_unseen(sight)
        else:
            raise IllegalMove("This seat sees that move, so it must name it.", "turn")

    def pass_unseen(self) -> None:
        """Makes the moves of which there is nothing to enter."""
        while self.waiting is None and (move := self.unseen_move()) and not self.shows_a_back():
            self.make_unseen({"move": move})

    def question(self, names: list[str]) -> Question:
        """What happened next, where the game is not over."""
        view = self.state.view(self.state.mover)
        labels = (self.game.words.label(view, action, names) for action in view.legal)
        choices = [
            self.choice(capital(move.split()[0]), label, move)
            for move, label in zip(view.legal_moves(), labels, strict=True)
        ]
        return Question(f"What did {names[self.state.mover]} do?", choices)

    # What each game defines.

    def make(self, action: int) -> None:
        self.state.apply(action)
        self.on_move()

    def unseen_move(self) -> str | None:
        """The next move with a `?`, if its last word is hidden from the seat."""
        return None

    def shows_a_back(self) -> bool:
        return False

    def make_unseen(self, sight: Sight) -> None:
        raise NotImplementedError

    def complete(self, action: int, sight: Sight) -> None:
        """Takes in what the waiting move waits for."""
        raise NotImplementedError

    def start(self, rounds_played: int, scores: list[int]) -> None:
        raise NotImplementedError

    # For those.

    @staticmethod
    def choice(group: str, label: str, move: str, colour: str = "") -> Choice:
        return Choice(group, label, {"move": move}, colour)

    def step_veiled(self, stand_in: int) -> None:
        """So that the end of the game, which shows every move, does not show a stand-in."""
        self.state.step(stand_in)
        past, veil = self.state.past, self.game.notation.veils[stand_in]
        past[len(past) - 1] = veil << ACTION_SHIFT | past[len(past) - 1] & MOVER_BITS | VEILED
        self.on_move()

    def others(self) -> Iterator[int]:
        return (seat for seat in range(self.game.players) if seat != self.seat)

    def _start(self, start: Any) -> None:
        if not self.starts_late or len(self.state.past) or self.state.round_number():
            raise PlazaError("Only the first entry of a card game can say where it starts.")
        round, scores = (start.get(key) if isinstance(start, Mapping) else None for key in ("round", "scores"))
        is_sound = isinstance(scores, list) and len(scores) == self.game.players
        if not (
            is_sound
            and all(type(n) is int and abs(n) < MOST_SCORE for n in (round, *(scores or ())))
            and cast(int, round) > 0
        ):
            raise PlazaError("A start has a 'round', from 1, and the 'scores' so far: a whole number for each seat.")
        self.start(cast(int, round) - 1, cast(list[int], scores))
