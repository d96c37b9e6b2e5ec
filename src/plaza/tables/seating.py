"""Who sits where: the waiting room, stand-ins, and lost seats."""

from dataclasses import replace

from plaza.core.text import counted
from plaza.tables.errors import Refusal
from plaza.tables.stored import HUMAN, Colour, Event, Forfeit
from plaza.tables.table import Table

STAND_IN = "hard"


def sit(table: Table, number: int, name: str, key: str, member: str | None = None) -> Table:
    if not table.seat(number).is_free:
        raise Refusal(409, "seat_taken", f"{table.names[number]} has that seat.")
    return table.with_seat(number, name=name, key=key, member=member).dealt_if_full()


def reset(table: Table, number: int, kind: str) -> Table:
    """Frees a seat in the waiting room, or fills it with a bot."""
    _check_waiting(table)
    if kind != HUMAN and table.seat(number).key:
        raise Refusal(409, "seat_taken", f"{table.names[number]} has just taken that seat.")
    return table.with_seat(number, kind=kind, name="", key=None, member=None).dealt_if_full()


def change_name(table: Table, number: int, name: str) -> Table:
    _check_waiting(table)
    return table.with_seat(number, name=name)


def start(table: Table) -> Table:
    _check_waiting(table)
    if not table.header.is_full:
        raise Refusal(409, "seat_free", "Every seat needs a person or a bot first.")
    return table.with_header(waits_for_host=False).dealt_if_full()


def choose_colour(table: Table, number: int, colour: Colour) -> Table:
    """A bot or a free seat that has the colour swaps with the chooser."""
    for other, seat in enumerate(table.header.seats):
        if seat.colour == colour and other != number:
            if seat.key:
                raise Refusal(409, "colour_taken", f"{table.names[other]} has {colour}.")
            table = table.with_seat(other, colour=table.seat(number).colour)
    return table.with_seat(number, colour=colour)


def hand_over(table: Table, number: int, asker: int, seconds_left: float | None) -> Table:
    """`seconds_left` is what remains of the away time of the seat on turn, or None while it is present."""
    _check_in_play(table, number)
    if table.seat(number).stand_in:
        return table
    name = table.names[number]
    if asker == number and table.header.is_rated:
        raise Refusal(409, "rated", "A bot cannot play for you in a rated game. Resign, or play on.")
    if asker == number:
        text = f"{name} handed their seat to the {STAND_IN} bot."
    elif number == table.header.to_move and seconds_left == 0:
        text = f"{name} was away, so {table.names[asker]} handed their seat to the {STAND_IN} bot."
    else:
        seconds = table.header.setup.settings.away_seconds
        raise Refusal(403, "not_away", f"{name} has not been on turn and away for {seconds:,} seconds.")
    if table.header.is_rated:
        return forfeit(table, number, "time")
    table.check_room_in_log()
    left = asker == number
    turns = table.header.setup.settings.stand_in_turns if left else 0
    table = table.with_seat(number, stand_in=STAND_IN, left=left, turns_until_back=turns, counted_turn=-1)
    return table.with_remark(Event("seat", number, text))


def forfeit(table: Table, number: int, why: Forfeit) -> Table:
    _check_in_play(table, number)
    if table.seat(number).forfeit:
        return table
    deed = "resigned" if why == "resigned" else "ran out of time"
    text = f"{table.names[number]} {deed}, so the {STAND_IN} bot plays on in their seat."
    table = table.with_seat(number, stand_in=STAND_IN, left=True, turns_until_back=0, forfeit=why)
    return table.with_remark(Event("seat", number, text))


def come_back(table: Table, number: int) -> Table:
    if table.seat(number).forfeit:
        raise Refusal(409, "forfeited", "You are out of this game, and a bot plays on for the others.")
    if not table.seat(number).stand_in:
        return table
    if (turns := table.seat(number).turns_until_back) and not table.header.over:
        detail = f"Hints are off at this table, so the bot plays {counted(turns, 'more turn')} before you come back."
        raise Refusal(409, "too_soon", detail)
    table = table.with_seat(number, stand_in=None, left=False, turns_until_back=0)
    return table.with_remark(Event("seat", number, f"{table.names[number]} took their seat back."))


def change_key(table: Table, old: str, new: str) -> Table:
    """For whoever keeps the data, and nobody else: no request can move a seat, as that would show its hand."""
    number = table.header.seat_of(old)
    if number is None:
        return table
    table = table.with_seat(number, key=new)
    text = f"Whoever runs this server made a new link to {table.names[number]}’s seat."
    return table.with_remark(Event("seat", number, text)) if table.header.started else table


def erase(table: Table, key: str, nobodys_key: str) -> Table:
    """Takes a person's name and words out of a table that others still have. If play goes on, they resign."""
    number = table.header.seat_of(key)
    if number is None:
        return table
    if not table.header.started:
        return reset(table, number, HUMAN)
    if not table.header.over:
        table = forfeit(table, number, "resigned")
    name = table.seat(number).name
    events = tuple(
        Event("seat", number, "This was deleted.")
        if (event.kind in ("chat", "seat") and event.seat == number) or (event.kind == "seat" and name in event.text)
        else event
        for event in table.events
    )
    return replace(table, events=events).with_seat(number, name="", key=nobodys_key)


def _check_waiting(table: Table) -> None:
    if table.header.started:
        raise Refusal(409, "already_started", "Play has started, so the seats are settled.")


def _check_in_play(table: Table, number: int) -> None:
    if table.seat(number).kind != HUMAN:
        raise Refusal(409, "not_a_person", "That seat is a bot's.")
    if table.header.to_move is None:
        raise Refusal(409, "not_in_play", "The game is over." if table.header.over else "Play has not started.")
