# compiled
"""What one seat knows. Pages, bots, logs and observations get this and never the state."""

from typing import Any

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.fields import frozen, restore_view
from plaza.core.history import action_in, fingerprint, is_veiled, mover_in
from plaza.core.parts import Part
from plaza.core.randomness import seeded
from plaza.core.seats import NOBODY, SPECTATOR
from plaza.core.state import State


class View(Part):
    """A snapshot, made by `state.view(seat)`. A game's view copies, by name, each thing that the seat may know."""

    def __init__(self, state: State, viewer: i64, lasting: bool = True) -> None:
        """Unless `lasting`, it is a glimpse for an observation: it shares the state's parts, and lists no moves."""
        self.game = state.game
        self.viewer = viewer  # a seat or SPECTATOR
        self.mover = state.mover
        self.round = state.round_number()
        self.turn = state.turn_number()
        self.winners = state.winners
        self.hit_limit = state.ended_by_limit()
        self.legal: list[int] = state.legal_actions() if lasting and viewer == state.mover else []
        self.past = vec[i64]()  # `State.view` fills this in, redacted

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator."""
        return None if self.viewer == SPECTATOR else self.viewer

    @property
    def to_move(self) -> int | None:
        """A seat, `plaza.CHANCE`, or None once the game is over."""
        return None if self.mover == NOBODY else self.mover

    @property
    def history(self) -> list[tuple[int, str]]:
        """Every (mover, move) from the start, with `?` for each word that this seat has not seen."""
        return [self.move_at(index) for index in range(len(self.past))]

    @property
    def seen(self) -> list[dict[str, Any]]:
        """All that this seat saw, ready for `json.dumps`. `game.view_from` makes the view again from it."""
        return self.game.follower_class().seen_in(self)

    def legal_actions(self) -> list[int]:
        """This seat's legal moves by number; empty unless it is to move."""
        return self.legal.copy()

    def legal_moves(self) -> list[str]:
        """This seat's legal moves; empty unless it is to move."""
        names = self.game.notation.names
        return [names[action] for action in self.legal]

    def as_dict(self) -> dict[str, Any]:
        """The present position, ready for `json.dumps`."""
        return self.game.words.as_dict(self)

    def sample(self, seed: object) -> State:
        """A state that agrees with all that this seat knows, made from the view alone."""
        state = self.imagine(seeded(seed))
        state.past = self.past[:]
        return state

    def __str__(self) -> str:
        return self.game.words.as_text(self)

    def __repr__(self) -> str:
        return f"<View of {self.game!r} for seat {self.seat} after {len(self.past)} moves>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.game == other.game and bool(frozen(self) == frozen(other))

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_view, (self.game, frozen(self))

    # Internal.

    def regrow(self, name: str, items: vec[i64]) -> None:
        self.past = items

    def fingerprint(self) -> i64:
        return fingerprint(self.past)

    def move_at(self, index: int) -> tuple[int, str]:
        """One entry of `history`, without spelling out the others."""
        entry = self.past[index]
        move = self.game.notation.names[action_in(entry)]
        return int(mover_in(entry)), move.rpartition(" ")[0] + " ?" if is_veiled(entry) else move

    def imagine(self, rng: Random) -> State:
        """A sample without its history. Each game defines this."""
        raise NotImplementedError
