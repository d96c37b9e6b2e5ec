"""A game that is at no table, in the shape that the table's page draws."""

from collections.abc import Iterable, Sequence

from plaza.core.game import Game
from plaza.core.state import State
from plaza.core.words import Json, names_for
from plaza.server.names import names_of
from plaza.server.stored import Seat


def setting(game: Game, seats: Sequence[Seat]) -> Json:
    """What stays the same from move to move."""
    return {
        "game": game.name,
        "title": game.title,
        "options": game.options,
        "teams": game.teams,
        "seats": [
            {"name": name, "kind": seat.kind, "colour": seat.colour, "taken": True, "connected": True}
            for seat, name in zip(seats, names_of(seats), strict=True)
        ],
        "started": True,
        "forced": False,
        "undo": 0,
    }


def scene(state: State, seat: int | None, names: Sequence[str], playable: bool = False) -> Json:
    view, words = state.view(seat), state.game.words
    known = names_for(view, names)
    actions = view.legal if playable else []
    labels = {state.game.move_of(action): words.label(view, action, known) for action in actions}
    return {
        "seat": seat,
        "to_move": view.to_move,
        "over": view.to_move is None,
        "view": view.as_dict(),
        "prompt": words.prompt(view, known),
        "legal_moves": list(labels),
        "labels": labels,
        "controls": words.controls(view, known),
    }


def told(state: State, moves: Iterable[str], seat: int | None, names: Sequence[str]) -> list[Json]:
    """Plays the moves in place, and returns their log entries as that seat reads them."""
    view, entries = state.view(seat), []
    known = names_for(view, names)
    for move in moves:
        number = len(state.past)
        state.play(move)
        before, view = view, state.view(seat)
        mover, seen = view.move_at(-1)
        entries.append({"n": number, "seat": mover, "move": seen, **state.game.words.narrate(before, view, known)})
    return entries
