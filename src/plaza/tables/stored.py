"""What is kept of a table: a header, and a log that only grows.

These classes are the stored format. A new field needs a default, so that older tables still open.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from plaza.core.options import Value
from plaza.core.words import Standing

HUMAN = "human"
STAND_IN_TURNS = 3
RATED_BOTS = ("beginner", "easy", "medium", "hard")
Colour = Literal["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink"]
Forfeit = Literal["resigned", "time"]


@dataclass(frozen=True)
class Settings:
    """Fixed when a table is made, and shown to everyone."""

    chat: bool
    hints: bool
    away_seconds: Annotated[int, Field(ge=1)]
    turn_seconds: int | None = None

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
    forfeit: Forfeit | None = None  # why the stand-in keeps the seat to the end
    member: str | None = None  # who sits here, if they are of the table's club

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
    club: str | None = None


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
    updated: float  # seconds since 1970
    waiting_since: float  # by `Clock.running`: when the turn began, or the seat on turn was last known to be present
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
    taken_back: bool = False  # whether any move has been
    deadline: float | None = None  # of the turn, by `Clock.running`

    def but(self, **changes: Any) -> "Header":
        """As `dataclasses.replace`, which takes ten times as long, and every move would call more than once."""
        header = object.__new__(Header)
        vars(header).update(vars(self), **changes)
        assert len(vars(header)) == len(vars(self)), f"{changes} names no field"
        return header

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
    def due(self) -> float | None:
        """The deadline, while it is a person's."""
        return None if self.bot_to_move else self.deadline

    @property
    def unattended(self) -> bool:
        """Whether the game is in play with a bot in every seat, be it a stand-in."""
        return self.to_move is not None and all(seat.bot for seat in self.seats)

    @property
    def people(self) -> list[int]:
        """The seats that somebody holds a token for."""
        return [number for number, seat in enumerate(self.seats) if seat.key]

    @property
    def is_rated(self) -> bool:
        """At a club, with no help and the usual components, between rated bots and members who have a seat each."""
        setup = self.setup
        if not setup.club or setup.settings.hints or setup.edition_name or self.taken_back:
            return False
        members = [seat.member for seat in self.seats if seat.kind == HUMAN and not seat.is_free]
        kinds = {seat.kind for seat in self.seats}
        return None not in members and len(set(members)) == len(members) and kinds <= {HUMAN, *RATED_BOTS}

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
