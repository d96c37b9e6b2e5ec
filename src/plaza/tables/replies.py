"""What a reader is told of a game: at a table, in a lesson or in a replay. All of the game comes from their view.

web/types.js has the same shapes for the pages, and a test holds it to these.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any, NotRequired, TypedDict, cast

from plaza.core.game import Game
from plaza.core.options import Value
from plaza.core.seats import SPECTATOR
from plaza.core.view import View
from plaza.core.words import Json, names_for
from plaza.games import game_class
from plaza.tables import asking_back
from plaza.tables.names import names_of
from plaza.tables.play import last_gesture, undoable_by
from plaza.tables.stored import Header, Seat, Settings
from plaza.tables.table import Table


class Entry(TypedDict):
    """One line of the log. A game adds what its page needs in order to show a move."""

    n: int
    seat: int
    move: str | None
    text: str
    kind: NotRequired[str]
    moves: NotRequired[int]
    said: NotRequired[str]
    notes: NotRequired[list[str]]
    quiet: NotRequired[bool]
    round_end: NotRequired[Any]


class SeatSeen(TypedDict):
    name: str
    kind: str
    colour: str
    taken: bool
    connected: bool
    stand_in: str | None
    turns_until_back: int
    forfeit: str | None


class EditionSeen(TypedDict):
    name: str


class GoalSeen(TypedDict):
    text: str
    marks: Sequence[Any]


class StandingSeen(TypedDict):
    stage: str
    counted: str
    scores: Sequence[int]


class Setting(TypedDict):
    """The same for every reader."""

    game: str
    title: str
    options: dict[str, Value]
    edition: EditionSeen | None
    teams: Sequence[Sequence[int]]
    seats: list[SeatSeen]


class Sight(TypedDict):
    """What one reader is told of the position, beside the view itself."""

    version: int
    seat: int | None
    to_move: int | None
    started: bool
    over: bool
    prompt: str
    legal_moves: list[str]
    labels: dict[str, str]
    controls: Any
    forced: bool
    undo: int
    last_gesture: int
    may_ask_back: bool
    goal: GoalSeen | None
    has_secrets: bool


class Scene(Setting, Sight):
    """The reply."""

    view: Any
    log: list[Entry]


class AskedBackSeen(TypedDict):
    seat: int
    awaited: list[int]


class Company(TypedDict):
    """What a live table adds to it."""

    id: str
    log_length: int
    settings: Settings
    stand_in_turns: int
    rated: bool
    rematch: str | None
    asked_back: AskedBackSeen | None
    trouble: str | None


class Summary(TypedDict):
    """A table in the lobby's list."""

    id: str
    game: str
    title: str
    edition: EditionSeen | None
    seats: list[SeatSeen]
    seat: int | None
    started: bool
    over: bool
    to_move: int | None
    your_turn: bool
    winners: Sequence[int]
    at_club: bool
    rated: bool
    rematch: str | None
    updated: float
    standing: StandingSeen | None


def move_entry(number: int, before: View, after: View, names: Sequence[str]) -> Entry:
    mover, move = after.move_at(-1)
    return cast(Entry, {"n": number, "seat": mover, "move": move, **after.game.words.narrate(before, after, names)})


# A live table's reply is made in parts, so that its readers can share them.


def live_setting(table: Table, connected: Container[int]) -> Setting:
    header = table.header
    return _setting(table.game, _seats(header.seats, table.names, connected, header.over), header.setup.edition_name)


def live_company(table: Table, trouble: str | None) -> Company:
    header, asked = table.header, asking_back.open_request(table)
    return {
        "asked_back": {"seat": asked.seat, "awaited": asking_back.awaited(table)} if asked else None,
        "id": header.id,
        "log_length": header.log_length,
        "settings": header.setup.settings,
        "stand_in_turns": header.setup.settings.stand_in_turns,
        "rated": header.is_rated,
        "rematch": header.rematch,
        "trouble": trouble,
    }


def live_common(table: Table) -> Json:
    """The keys of `view` that are no reader's own. All readers get them, so they come from a spectator's view."""
    game = table.game
    return game.words.common_dict(game.view_of(table.state, SPECTATOR))


def live_sight(table: Table, view: View, names: Sequence[str]) -> Sight:
    header, words, seat = table.header, view.game.words, view.seat
    # While a stand-in plays, its seat's holder only watches.
    may_move = seat is not None and header.to_move == seat and not header.bot_to_move
    sight = _sight(view, names, may_move, header.started)
    sight["version"], sight["has_secrets"] = header.version, words.has_secrets(view)
    sight["forced"], sight["may_ask_back"] = may_move and words.is_forced(view), asking_back.may_ask(table, seat)
    if undo := undoable_by(table, seat):
        sight["undo"], sight["last_gesture"] = undo, last_gesture(table, seat)
    return sight


def summary(header: Header, key: str | None, connected: Container[int]) -> Summary:
    seat = header.seat_of(key)
    return {
        "id": header.id,
        "game": header.setup.game,
        "title": game_class(header.setup.game).title,
        "edition": _edition(header.setup.edition_name),
        "seats": _seats(header.seats, names_of(header.seats), connected, header.over),
        "seat": seat,
        "started": header.started,
        "over": header.over,
        "to_move": header.to_move,
        "your_turn": seat is not None and seat == header.to_move and not header.bot_to_move,
        "winners": header.winners,
        "at_club": header.setup.club is not None,
        "rated": header.is_rated,
        "rematch": header.rematch,
        "updated": header.updated,
        "standing": cast(StandingSeen, header.standing._asdict()) if header.standing else None,
    }


# A lesson or a replay is at no table. Everyone is present, and nothing plays itself, is taken back or is covered.


def staged_setting(game: Game, seats: Sequence[Seat], edition_name: str | None = None) -> Setting:
    taken = [replace(seat, key="", stand_in=None) for seat in seats]
    return _setting(game, _seats(taken, names_of(seats), range(len(seats)), over=True), edition_name)


def staged(view: View, setting: Setting, log: list[Entry], may_move: bool = False) -> Scene:
    names = names_for(view, [seat["name"] for seat in setting["seats"]])
    return {**setting, **_sight(view, names, may_move), "view": view.as_dict(), "log": log}


def replayed(view: View, setting: Setting) -> Scene:
    """Whoever looks through a seat's eyes need not be its player, so nobody is "You"."""
    names = [seat["name"] for seat in setting["seats"]]
    return {**setting, **_sight(view, names, may_move=False), "view": view.as_dict(), "goal": None, "log": []}


def _setting(game: Game, seats: list[SeatSeen], edition_name: str | None) -> Setting:
    return {
        "game": game.name,
        "title": game.title,
        "options": game.options,
        "edition": _edition(edition_name),
        "teams": game.teams,
        "seats": seats,
    }


def _sight(view: View, names: Sequence[str], may_move: bool, started: bool = True) -> Sight:
    words, seat, to_move = view.game.words, view.seat, view.to_move if started else None
    goal = words.goal(view, names) if seat is not None and to_move is not None else None
    labels = words.labels(view, names) if may_move else {}
    return {
        "version": len(view.past),
        "seat": seat,
        "to_move": to_move,
        "started": started,
        "over": started and to_move is None,
        "prompt": words.prompt(view, names) if started else "Waiting for play to start.",
        "legal_moves": list(labels),
        "labels": labels,
        "controls": words.controls(view, names) if started else {},
        "forced": False,
        "undo": 0,
        "last_gesture": 0,
        "may_ask_back": False,
        "goal": {"text": goal.text, "marks": goal.marks} if goal else None,
        "has_secrets": False,
    }


def _seats(seats: Sequence[Seat], names: list[str], connected: Container[int], over: bool) -> list[SeatSeen]:
    return [
        {
            "name": name,
            "kind": seat.kind,
            "colour": seat.colour,
            "taken": not seat.is_free,
            "connected": number in connected,
            "stand_in": seat.stand_in,
            "turns_until_back": 0 if over else seat.turns_until_back,
            "forfeit": seat.forfeit,
        }
        for number, (seat, name) in enumerate(zip(seats, names, strict=True))
    ]


def _edition(name: str | None) -> EditionSeen | None:
    return {"name": name} if name else None
