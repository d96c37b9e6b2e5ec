"""Company: the waiting room, links, colours and stand-ins. Stand-ins add {kind: "seat"} to the log."""

from plaza.core.words import Json
from plaza.tables import seating
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import Arguments, Name, Word
from plaza.tables.operations.calls import Answer, Player, Visit
from plaza.tables.stored import HUMAN, Colour
from plaza.tables.tokens import key_of, new_token


class OneSeat(Arguments):
    seat: int


class Sitting(OneSeat):
    name: Name


class Naming(Arguments):
    name: Name


class Kind(OneSeat):
    kind: Word  # "human" frees the seat; a bot's name fills it


class ColourChoice(Arguments):
    colour: Colour


async def take_seat(visit: Visit, asked: Sitting) -> Json:
    """Anyone with the table's id may take a free seat. The token is given only this once."""
    token, member = new_token(), visit.caller.member_of(visit.table.header.setup.club)
    await visit.room.change(lambda table: seating.sit(table, asked.seat, asked.name, key_of(token), member))
    return {"token": token}


async def reset_seat(visit: Visit, asked: Kind) -> Answer:
    """In the waiting room, the host frees a seat or fills it with a bot. A person may give up their own."""
    header = visit.table.header
    if asked.kind != HUMAN or header.seat_of(visit.key) != asked.seat:
        await visit.check_host(header.setup.host_key)
    visit.hall.bots.check_offered([asked.kind])
    return await visit.change(lambda table: seating.reset(table, asked.seat, asked.kind))


async def rename(player: Player, asked: Naming) -> Answer:
    """In the waiting room."""
    player.hall.remarks.spend(player.key)
    return await player.change(lambda table: seating.change_name(table, player.seat, asked.name))


async def start(visit: Visit) -> Answer:
    """The host starts a full table that was made with `waits_for_host`."""
    await visit.check_host(visit.table.header.setup.host_key)
    return await visit.change(seating.start)


async def choose_colour(player: Player, asked: ColourChoice) -> Answer:
    """At any time, any of the `colours` of games.list that no other person has."""
    player.hall.remarks.spend(player.key)
    return await player.change(lambda table: seating.choose_colour(table, player.seat, asked.colour))


async def away(visit: Visit) -> Json:
    """{seat, seconds_left} until others may hand the seat on turn to a bot; `seconds_left` is null if it is present.

    `turn_seconds_left` is the turn's clock, or null. Ask again whenever the turn or a seat's `connected` changes.
    """
    return {
        "seat": visit.table.header.to_move,
        "seconds_left": visit.room.away_seconds_left(visit.hall.opened),
        "turn_seconds_left": visit.room.turn_seconds_left(),
    }


async def hand_over(player: Player, asked: OneSeat) -> Answer:
    """Hands a seat to `hard`: your own at any time, another's once its away time is up. Sets the seat's `stand_in`."""
    hall = player.hall
    hall.remarks.spend(player.key)
    return await player.change(
        lambda table: seating.hand_over(table, asked.seat, player.seat, player.room.away_seconds_left(hall.opened))
    )


async def resign(player: Player) -> Answer:
    """For good: `hard` plays on for the others, and the seat's `forfeit` says why."""
    return await player.change(lambda table: seating.forfeit(table, player.seat, "resigned"))


async def come_back(player: Player) -> Answer:
    """Takes your own seat back from the bot, once its `turns_until_back` is 0."""
    return await player.change(lambda table: seating.come_back(table, player.seat))


async def link(visit: Visit) -> Json:
    """{link, qr, shared}: the table's link for friends and spectators, and its QR code as an <img>'s src."""
    return await _link(visit, "")


async def private_link(player: Player) -> Json:
    """The same with `#seat=TOKEN`, which moves the seat to another device. Browsers never send a fragment."""
    return await _link(player, f"#seat={player.caller.token}")


async def _link(visit: Visit, fragment: str) -> Json:
    house = visit.hall.house
    url = f"{house.table_link}{visit.table.header.id}{fragment}"
    return {"link": url, "qr": await visit.have_done(Work.CHORE, qr_code, url), "shared": house.is_shared}


def qr_code(url: str) -> str:
    import segno  # a host with no distant players can do without it

    return segno.make_qr(url).svg_data_uri(scale=6, light="#fff")
