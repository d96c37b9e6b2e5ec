"""The table page's routes for company: links, the waiting room, stand-ins and lost seats.

One that changes the table replies as a move does. Stand-ins and reclaimed seats add {kind: "seat"} to the log.
"""

import asyncio

import segno
from fastapi import APIRouter, Request, Response

from plaza.core.words import Json
from plaza.server import seating
from plaza.server.routes.bodies import Body, Word
from plaza.server.routes.visit import Anyone, Player, address_of, check_host, hall_of, sender_of
from plaza.server.stored import HUMAN, Colour
from plaza.server.tokens import key_of, new_token

router = APIRouter(prefix="/ui/tables/{id}")


class Kind(Body):
    kind: Word  # "human" frees the seat; a bot's name fills it


class ColourChoice(Body):
    colour: Colour


class Answer(Body):
    code: Word
    agree: bool


@router.get("/link")
async def link(visit: Anyone, request: Request) -> Json:
    """{link, qr, shared}: the table's link for friends and spectators, and its QR code as an <img>'s src."""
    return await _link(request, visit.room.table.header.id)


@router.get("/private-link")
async def private_link(visit: Player, request: Request) -> Json:
    """The same with `#seat=TOKEN`, which moves the seat to another device. Browsers never send a fragment."""
    return await _link(request, f"{visit.room.table.header.id}#seat={visit.token}")


@router.put("/seats/{seat}")
async def reset_seat(visit: Anyone, seat: int, body: Kind, request: Request) -> Response:
    """In the waiting room, the host frees a seat or fills it with a bot. A person may give up their own."""
    header = visit.room.table.header
    if body.kind != HUMAN or header.seat_of(visit.key) != seat:
        check_host(header, visit.token)
    hall_of(request).bots.check_offered([body.kind if n == seat else s.kind for n, s in enumerate(header.seats)])
    return await visit.change(lambda table: seating.reset(table, seat, body.kind))


@router.put("/colour")
async def choose_colour(visit: Player, body: ColourChoice, request: Request) -> Response:
    """At any time, any of /ui/games' `colours` that no other person has. It shows as the seat's `colour`."""
    hall_of(request).remarks.spend(visit.key)
    return await visit.change(lambda table: seating.choose_colour(table, visit.seat, body.colour))


@router.get("/away")
async def away(visit: Anyone, request: Request) -> Json:
    """{seat, seconds_left} until others may hand the seat on turn to a bot; `seconds_left` is null if it is present.

    The whole time is the table's `settings.away_seconds`. Ask again whenever the turn or a seat's `connected` changes.
    """
    room = visit.room
    return {"seat": room.table.header.to_move, "seconds_left": room.away_seconds_left(hall_of(request).opened)}


@router.post("/seats/{seat}/stand-in")
async def hand_over(visit: Player, seat: int, request: Request) -> Response:
    """Hands a seat to `hard`: your own at any time, another's once its away time is up. Sets the seat's `stand_in`."""
    hall = hall_of(request)
    hall.remarks.spend(visit.key)
    return await visit.change(
        lambda table: seating.hand_over(table, seat, visit.seat, visit.room.away_seconds_left(hall.opened))
    )


@router.delete("/stand-in")
async def come_back(visit: Player) -> Response:
    """Takes your own seat back from the bot."""
    return await visit.change(lambda table: seating.come_back(table, visit.seat))


@router.post("/seats/{seat}/claim")
async def claim(visit: Anyone, seat: int, request: Request) -> Json:
    """Asks for a lost seat, and replies {token, code}. The table's `claims` gains {seat, code, waiting_for}.

    Show the code, so that the others can check who is asking, and watch as a spectator until the claim leaves
    `claims`. Then the token either holds the seat, in place of the old one, or gets a 401 because somebody refused.
    """
    hall_of(request).remarks.spend(sender_of(request))
    room, token = visit.room, new_token()
    table = await room.change(lambda table: seating.ask_for(table, seat, key_of(token), seat in room.connected()))
    made = table.seat(seat).claim
    return {"token": token, "code": made and made.code}


@router.post("/seats/{seat}/claim/answer")
async def answer_claim(visit: Player, seat: int, body: Answer) -> Response:
    """Each seat in the claim's `waiting_for` agrees, or any seat refuses."""
    return await visit.change(lambda table: seating.answer(table, seat, visit.seat, body.code, body.agree))


async def _link(request: Request, ending: str) -> Json:
    address = address_of(request)
    url = f"{address.public}/t/{ending}"
    code = await asyncio.to_thread(segno.make_qr, url)
    return {"link": url, "qr": code.svg_data_uri(scale=6, light="#fff"), "shared": address.is_shared}
