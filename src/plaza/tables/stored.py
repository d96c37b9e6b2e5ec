"""What is kept of a table: a header, and a log that only grows.

These classes are the stored format. A new field needs a default, so that older tables still open.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from plaza.core.options import Value
from plaza.core.words import Standing

HUMAN = "human"
STAND_IN_TURNS = 3
Colour = Literal["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink"]


@dataclass(frozen=True)
class Settings:
    """Fixed when a table is made, and shown to everyone."""

    chat: bool
    hints: bool
    away_seconds: Annotated[int, Field(ge=1)]

    @property
    def stand_in_turns(self) -> int:
        """How long a seat that is handed over by choice stays away. A stand-in for one move would be a hint."""
        return 0 if self.hints else STAND_IN_TURNS


@dataclass(frozen=True)
class Seat:
    kind: str  # HUMAN, or a bot's name
    colour: Colour
    name: str = ""
    key: str | None = None
    stand_in: str | None = None  # the bot that plays for an absent person, or for a bot that failed
    left: bool = False  # the person asked for the stand-in, so a rematch does not deal them in
    turns_until_back: int = 0  # how many more turns the stand-in must play
    counted_turn: int = -1  # the number of the last turn that counted towards those

    @property
    def bot(self) -> str | None:
        """The bot that makes this seat's moves, if one does."""
        return self.stand_in or (None if self.kind == HUMAN else self.kind)

    @property
    def is_free(self) -> bool:
        return self.kind == HUMAN and self.key is None


@dataclass(frozen=True)
class Setup:
    game: str
    options: dict[str, Value]
    rules_version: int
    edition_name: str | None  # None for the edition that comes with the game
    settings: Settings
    host_key: str
    bot_seed: int


@dataclass(frozen=True)
class AskedBack:
    seat: int
    place: int  # of the move, in the game
    allowed_by: tuple[int, ...] = ()


@dataclass(frozen=True)
class Header:
    """Enough to list a table in the lobby without replaying it."""

    id: str
    setup: Setup
    seats: tuple[Seat, ...]
    updated: float  # seconds since 1970, as is the next
    waiting_since: float  # when the turn began, or the seat on turn was last known to be present
    version: int = 0
    log_length: int = 0
    to_move: int | None = None  # None before the start and after the end
    winners: tuple[int, ...] = ()
    undoable: int = 0  # how many of the last moves their mover may take back
    rematch: str | None = None
    gestures: tuple[int, ...] = ()  # what `undoable` was as each of the mover's gestures began
    standing: Standing | None = None
    waits_for_host: bool = False  # to press Start, even once every seat is taken
    asked_back: AskedBack | None = None

    @property
    def started(self) -> bool:
        return self.to_move is not None or (self.is_full and not self.waits_for_host)

    @property
    def is_full(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    @property
    def over(self) -> bool:
        return self.started and self.to_move is None

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.seats[self.to_move].bot

    @property
    def unattended(self) -> bool:
        """Whether the game is in play with a bot in every seat, be it a stand-in."""
        return self.to_move is not None and all(seat.bot for seat in self.seats)

    @property
    def people(self) -> list[int]:
        """The seats that somebody holds a token for."""
        return [number for number, seat in enumerate(self.seats) if seat.key]

    def seat_of(self, key: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if key and seat.key == key:
                return number
        return None


class Event(NamedTuple):
    """One entry of the log, secrets and all."""

    kind: Literal["move", "undo", "chat", "seat", "bot_fault"]
    seat: int
    text: str  # the move, or what was said, or a sentence on what happened; for an undo, how many moves
