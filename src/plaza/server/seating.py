"""Who sits where: the waiting room, stand-ins, and lost seats."""

import secrets
import time
from dataclasses import replace

from plaza.server.errors import Refusal
from plaza.server.stored import HUMAN, Claim, Colour, Event, Header
from plaza.server.table import Table

STAND_IN = "hard"


def sit(table: Table, number: int, name: str, key: str) -> Table:
    if not table.seat(number).is_free:
        raise Refusal(409, "seat_taken", f"Seat {number} is taken by {table.names[number]}.")
    return table.with_seat(number, name=name, key=key).dealt_if_full()


def reset(table: Table, number: int, kind: str) -> Table:
    """Frees a seat in the waiting room, or fills it with a bot."""
    if table.header.started:
        raise Refusal(409, "already_started", "Play has started, so the seats are settled.")
    return table.with_seat(number, kind=kind, name="", key=None).dealt_if_full()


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
    if asker == number:
        text = f"{name} handed their seat to the {STAND_IN} bot."
    elif number == table.header.to_move and seconds_left == 0:
        text = f"{name} was away, so {table.names[asker]} handed their seat to the {STAND_IN} bot."
    else:
        seconds = table.header.setup.settings.away_seconds
        raise Refusal(403, "not_away", f"{name} has not been on turn and away for {seconds:,} seconds.")
    return table.with_seat(number, stand_in=STAND_IN, left=asker == number).with_remark(Event("seat", number, text))


def come_back(table: Table, number: int) -> Table:
    if not table.seat(number).stand_in:
        return table
    return _present(table, number).with_remark(Event("seat", number, f"{table.names[number]} took their seat back."))


def ask_for(table: Table, number: int, key: str, connected: bool) -> Table:
    """Starts a claim to a lost seat, in place of any earlier one."""
    _check_in_play(table, number)
    if connected:
        raise Refusal(409, "seat_in_use", f"{table.names[number]} is connected, so that seat is not lost.")
    if not judges(table.header, number):
        raise Refusal(409, "nobody_to_agree", "Nobody else at this table can agree, so use the seat's private link.")
    return table.with_seat(number, claim=Claim(key, f"{secrets.randbelow(10_000):04}"))


def answer(table: Table, number: int, judge: int, code: str, agree: bool) -> Table:
    """Anyone seated can refuse a claim, the seat's own holder included. The last agreement grants it."""
    claim = table.seat(number).claim
    if claim is None or claim.code != code:
        raise Refusal(409, "no_such_claim", "That request for the seat has been answered or replaced.")
    if not agree:
        return table.with_seat(number, claim=None)
    needed = judges(table.header, number)
    if judge not in needed:
        raise Refusal(403, "not_a_judge", "Only the other people who are still playing can agree.")
    agreed = tuple(sorted({*claim.agreed, judge}))
    if not set(needed) <= set(agreed):
        return table.with_seat(number, claim=replace(claim, agreed=agreed))
    text = f"{table.names[number]}’s seat was reclaimed on another device, with everyone’s agreement."
    return _present(table, number).with_seat(number, key=claim.key, claim=None).with_remark(Event("seat", number, text))


def judges(header: Header, number: int) -> list[int]:
    """Who must agree to a claim. Handing a person's seat to a bot does not take away their say."""
    return [other for other in header.people if other != number and not header.seats[other].left]


def _present(table: Table, number: int) -> Table:
    table = table.with_seat(number, stand_in=None, left=False)
    return table.with_header(waiting_since=time.time()) if number == table.header.to_move else table


def _check_in_play(table: Table, number: int) -> None:
    if table.seat(number).kind != HUMAN:
        raise Refusal(409, "not_a_person", f"Seat {number} is a bot's.")
    if table.header.to_move is None:
        raise Refusal(409, "not_in_play", "The game is over." if table.header.over else "Play has not started.")
