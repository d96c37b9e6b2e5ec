"""What a reader is told of a table. All that concerns the game comes from that reader's view."""

from collections.abc import Container

from plaza.core.view import View
from plaza.core.words import Json, names_for
from plaza.games import game_class
from plaza.server.names import names_of
from plaza.server.play import undoable_by
from plaza.server.stored import Header
from plaza.server.table import Table


def shared_part(table: Table, connected: Container[int]) -> Json:
    """The keys that are the same for every reader."""
    header, game = table.header, table.game
    return {
        "id": header.id,
        "game": game.name,
        "title": game.title,
        "options": game.options,
        "edition": header.setup.edition_name and {"name": header.setup.edition_name},
        "settings": header.setup.settings,
        "teams": game.teams,
        "seats": _seats(header, table.names, connected),
        "stand_in_turns": header.setup.settings.stand_in_turns,
        "started": header.started,
        "over": header.over,
        "version": header.version,
        "to_move": header.to_move,
        "rematch": header.rematch,
        "log_length": header.log_length,
    }


def own_part(table: Table, view: View) -> Json:
    header, words = table.header, table.game.words
    names = names_for(view, table.names)
    # While a stand-in plays, its seat's holder only watches.
    can_move = header.to_move is not None and header.to_move == view.seat and not header.bot_to_move
    moves = view.legal_moves() if can_move else []
    return {
        "seat": view.seat,
        "view": view.as_dict(),
        "legal_moves": moves,
        "labels": {move: words.label(view, action, names) for move, action in zip(moves, view.legal, strict=False)},
        "prompt": words.prompt(view, names) if header.started else "Waiting for every seat to be taken.",
        "controls": words.controls(view, names) if header.started else {},
        "forced": can_move and words.is_forced(view),
        "undo": undoable_by(table, view.seat),
        "has_secrets": words.has_secrets(view),
    }


def _seats(header: Header, names: list[str], connected: Container[int]) -> list[Json]:
    return [
        {
            "name": name,
            "kind": seat.kind,
            "taken": not seat.is_free,
            "connected": number in connected,
            "colour": seat.colour,
            "stand_in": seat.stand_in,
            "turns_until_back": header.turns_until_back(number),
        }
        for number, (seat, name) in enumerate(zip(header.seats, names, strict=True))
    ]


def summary(header: Header, key: str | None, connected: Container[int]) -> Json:
    seat = header.seat_of(key)
    return {
        "id": header.id,
        "game": header.setup.game,
        "title": game_class(header.setup.game).title,
        "edition": header.setup.edition_name and {"name": header.setup.edition_name},
        "seats": _seats(header, names_of(header.seats), connected),
        "seat": seat,
        "started": header.started,
        "over": header.over,
        "your_turn": seat is not None and seat == header.to_move and not header.bot_to_move,
        "winners": header.winners,
        "rematch": header.rematch,
        "updated": header.updated,
    }
