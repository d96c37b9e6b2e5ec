"""The table page's routes for company: links, the waiting room and stand-ins.

One that changes the table replies as a move does. Stand-ins add {kind: "seat"} to the log.
"""

import asyncio

import segno
from fastapi import APIRouter, Request, Response

from plaza.core.words import Json
from plaza.server import seating
from plaza.server.routes.bodies import Body, Word
from plaza.server.routes.visit import Anyone, Player, address_of, check_host, hall_of
from plaza.server.stored import HUMAN, Colour

router = APIRouter(prefix="/ui/tables/{id}")


class Kind(Body):
    kind: Word  # "human" frees the seat; a bot's name fills it


class ColourChoice(Body):
    colour: Colour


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
        check_host(header.setup.host_key, visit.token)
    hall_of(request).bots.check_offered([body.kind])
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
    """Takes your own seat back from the bot, once its `turns_until_back` is 0."""
    return await visit.change(lambda table: seating.come_back(table, visit.seat))


async def _link(request: Request, ending: str) -> Json:
    address = address_of(request)
    url = f"{address.public}/t/{ending}"
    code = await asyncio.to_thread(segno.make_qr, url)
    return {"link": url, "qr": code.svg_data_uri(scale=6, light="#fff"), "shared": address.is_shared}
