"""Moving, taking back, and talking."""

from collections.abc import Sequence
from dataclasses import replace

from plaza.core.errors import IllegalMove, PlazaError
from plaza.core.history import mover_in
from plaza.core.state import State
from plaza.core.words import Json
from plaza.tables.errors import Refusal
from plaza.tables.stored import HUMAN, Event
from plaza.tables.table import Table, play_chance, taken_back


def make_moves(table: Table, seat: int, version: int, moves: Sequence[str]) -> Table:
    """A person's moves: all of them, or none."""
    _check_version(table, version)
    # A forced move makes itself, so it is taken back with the gesture that led to it.
    follows_on = undoable_by(table, seat) > 0 and table.game.words.is_forced(table.state.view(seat))
    for index, move in enumerate(moves):
        if index and table.events[-1].seat != seat:
            # Otherwise a refused gesture would be a way to look at a card and draw again.
            raise Refusal(422, "chance_between", "Only the last of several moves may be one that chance follows.")
        check_turn(table, seat)
        table = make_move(table, seat, move)
    if follows_on or not table.header.undoable:
        return table
    start = max(0, table.header.undoable - len(moves))
    return table.with_header(gestures=(*(each for each in table.header.gestures if each < start), start))


def make_move(table: Table, seat: int, move: str) -> Table:
    before, state = table.state, table.state.copy()
    state.play(move)
    chance = play_chance(state)
    is_final = (
        chance
        or state.to_move is None
        or state.round_number() != before.round_number()
        or table.header.seats[seat].bot
        or _shows_a_card(table, seat, move)
        or table.header.is_rated  # or a loser could make the game unrated, with nobody's leave
        or (table.header.deadline and table.turn != (state.to_move, state.turn_number()))  # or wind the clock back
    )
    table = table.moved(state, [Event("move", seat, move), *chance], 0 if is_final else undoable_by(table, seat) + 1)
    return _turn_counted(table, seat, before.turn_number()) if table.seat(seat).turns_until_back else table


def _turn_counted(table: Table, number: int, turn: int) -> Table:
    """A stand-in's turn counts when it stops moving, and only once though other seats interrupt it."""
    seat, state = table.seat(number), table.state
    if turn == seat.counted_turn or (state.to_move == number and state.turn_number() == turn):
        return table
    return table.with_seat(number, turns_until_back=seat.turns_until_back - 1, counted_turn=turn)


def undoable_by(table: Table, seat: int | None) -> int:
    """How many moves the seat may take back. Another seat's move ends the run, even if it is itself taken back."""
    count = table.header.undoable
    if not count or seat is None or seat != mover_in(table.state.past[-1]) or table.header.seats[seat].stand_in:
        return 0
    return count


def last_gesture(table: Table, seat: int | None) -> int:
    """How many moves one Undo takes back."""
    count = undoable_by(table, seat)
    return count and count - max((start for start in table.header.gestures if start < count), default=count - 1)


def take_back(table: Table, seat: int, version: int, count: int) -> Table:
    _check_version(table, version)
    allowed = undoable_by(table, seat)
    if count > allowed:
        raise Refusal(
            409,
            "cannot_undo",
            "A move can be taken back only if nothing was drawn or rolled after it, it showed no hidden card to "
            "another person, it ended no round and no timed turn, nobody else has moved since, and it is not rated.",
        )
    table.check_room_in_log()
    state, settled = taken_back(table.state, count, table.settled)
    return replace(table, settled=settled).moved(state, [Event("undo", seat, str(count))], allowed - count)


def why_not(state: State, move: str) -> Json:
    """`detail` is None if the mover may make that move."""
    try:
        state.copy().play(move)
    except PlazaError as error:
        return {"detail": str(error), "rule": error.rule if isinstance(error, IllegalMove) else None}
    return {"detail": None, "rule": None}


def say(table: Table, seat: int, words: str) -> Table:
    if not table.header.setup.settings.chat:
        raise Refusal(403, "chat_off", "Chat is off at this table.")
    if not table.header.started:
        raise Refusal(409, "not_started", "Chat opens when play starts.")
    table.check_room_in_log()
    return table.with_remark(Event("chat", seat, words))


def check_turn(table: Table, seat: int) -> None:
    header = table.header
    if not header.started:
        raise Refusal(403, "not_started", "Play has not started.")
    if header.to_move is None:
        raise Refusal(403, "game_over", "The game is over.")
    if header.to_move != seat:
        raise Refusal(403, "out_of_turn", f"It is {table.names[header.to_move]}’s turn, not yours.")
    if header.seats[seat].forfeit:
        raise Refusal(403, "handed_over", "You are out of this game, and a bot plays on for the others.")
    if header.bot_to_move:
        raise Refusal(403, "handed_over", "A bot is playing for you. Take your seat back first.")


def _check_version(table: Table, version: int) -> None:
    if version != table.header.version:
        detail = f"The table is at version {table.header.version}, not {version}. Read it again, and then choose."
        raise Refusal(409, "stale_version", detail)


def _shows_a_card(table: Table, seat: int, move: str) -> bool:
    """A bot may be shown one: it chooses from the position alone, so it forgets what is taken back."""
    game = table.game
    shown_to = game.words.shown_to(table.state.view(seat), game.action_of(move))
    return any(table.header.seats[other].kind == HUMAN for other in shown_to)
