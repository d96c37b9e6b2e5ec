"""Taking back a move that is final, which every other person at the table must allow."""

from dataclasses import replace

from plaza.tables.errors import Refusal
from plaza.tables.stored import AskedBack, Event
from plaza.tables.table import Table, taken_back


def ask(table: Table, seat: int) -> Table:
    place = _last_move(table, seat)
    if place is None:
        raise Refusal(409, "cannot_undo", "A move is final once a card has been drawn or a die rolled after it.")
    if not _yet_to_allow(table, AskedBack(seat, place)):
        raise Refusal(409, "cannot_undo", "Only other people can allow a take-back, and none is playing.")
    if open_request(table):
        raise Refusal(409, "already_asked", "A take-back has been asked for already.")
    table.check_room_in_log()
    remark = Event("seat", seat, f"{table.names[seat]} asked to take back a move.")
    return table.with_header(asked_back=AskedBack(seat, place)).with_remark(remark)


def may_ask(table: Table, seat: int | None) -> bool:
    if seat is None or _last_move(table, seat) is None or open_request(table):
        return False
    return any(other.key and not other.stand_in and number != seat for number, other in enumerate(table.header.seats))


def answer(table: Table, seat: int, allows: bool) -> Table:
    """The asker may withdraw by refusing. All that was played since goes back too."""
    asked = open_request(table)
    if asked is None or (allows and seat not in _yet_to_allow(table, asked)):
        raise Refusal(409, "not_asked", "No take-back is waiting for your answer.")
    word = "allowed" if allows else "withdrew" if seat == asked.seat else "refused"
    table = table.with_remark(Event("seat", seat, f"{table.names[seat]} {word} the take-back."))
    asked = replace(asked, allowed_by=(*asked.allowed_by, seat))
    if not allows or _yet_to_allow(table, asked):
        return table.with_header(asked_back=asked if allows else None)
    count = len(table.state.past) - asked.place
    state, settled = taken_back(table.state, count, table.settled)
    return replace(table, settled=settled).moved(state, [Event("undo", asked.seat, str(count))])


def open_request(table: Table) -> AskedBack | None:
    """One lapses at a draw, a roll, the end, or its asker's next move."""
    asked = table.header.asked_back
    return asked if asked and _last_move(table, asked.seat) == asked.place else None


def awaited(table: Table) -> list[int]:
    asked = open_request(table)
    return _yet_to_allow(table, asked) if asked else []


def _yet_to_allow(table: Table, asked: AskedBack) -> list[int]:
    header = table.header
    present = (seat for seat in header.people if not header.seats[seat].stand_in)
    return [seat for seat in present if seat != asked.seat and seat not in asked.allowed_by]


def _last_move(table: Table, seat: int) -> int | None:
    header = table.header
    return None if header.to_move is None or header.seats[seat].stand_in else table.state.last_move_since_chance(seat)
