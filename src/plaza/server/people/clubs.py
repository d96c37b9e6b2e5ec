"""A club: its link and members, its tables and history, and its shelf."""

import json

from plaza.core.errors import OptionError
from plaza.core.words import Json
from plaza.games import game_class, game_names
from plaza.server.people import ratings
from plaza.server.people.desk import Asker
from plaza.server.storage.clubs import Club
from plaza.server.storage.database import Database
from plaza.server.storage.shelves import Item
from plaza.tables.errors import Refusal
from plaza.tables.operations import companion
from plaza.tables.operations.arguments import Arguments, EditionName, Word
from plaza.tables.operations.calls import Call, Caller
from plaza.tables.operations.seats import qr_code
from plaza.tables.replies import summary
from plaza.tables.stored import Header

CLUBS_A_PERSON = 20
MEMBERS_A_CLUB = 500
GAMES_A_PAGE = 50


class NewClub(Arguments):
    name: EditionName


class Invitation(Arguments):
    invitation: Word


class OneClub(Arguments):
    club: Word


class Page(OneClub):
    pages: int = 1


class Leaving(OneClub):
    member: Word | None = None  # another, whom the keeper removes


class OnePad(OneClub):
    game: Word
    pad: Word  # adding one again replaces it


class PlayedPad(OnePad, companion.PadSoFar):
    pass


def club_of(asker: Asker, club_id: str) -> Club:
    club = asker.desk.store.clubs.get(club_id)
    if club is None or club.id not in asker.desk.store.people.clubs(asker.person.id):
        raise Refusal(403, "not_a_member", "Only its members can see a club. Ask one of them for its link.")
    return club


async def make(asker: Asker, asked: NewClub) -> Json:
    asker.check_invited()
    asker.desk.new_people.spend(asker.sender)
    _check_may_join(asker)
    return {"club": (await asker.stored(asker.database.clubs.add, asked.name, asker.person.id)).id}


async def peek(asker: Asker, asked: Invitation) -> Json:
    """What a link shows before its reader joins."""
    club, member = _invited_to(asker, asked), asker.member
    return {"name": club.name, "club": club.id if member and club.id in member.clubs else None}


async def join(asker: Asker, asked: Invitation) -> Json:
    club = _invited_to(asker, asked)
    _check_may_join(asker)
    if len(asker.desk.store.clubs.members(club.id)) >= MEMBERS_A_CLUB:
        raise Refusal(429, "club_full", f"A club may have {MEMBERS_A_CLUB} members.")
    await asker.stored(asker.database.clubs.join, club.id, asker.person.id)
    return {"club": club.id}


async def link(asker: Asker, asked: OneClub) -> Json:
    address = f"{asker.desk.site}/club.html#join={club_of(asker, asked.club).invitation}"
    return {"link": address, "qr": qr_code(address), "shared": asker.desk.hall.house.is_shared}


async def leave(asker: Asker, asked: Leaving) -> Json:
    """Removing another changes the link too, or they could come straight back."""
    club, clubs = club_of(asker, asked.club), asker.database.clubs
    if asked.member not in (None, asker.person.id):
        if next(iter(asker.desk.store.clubs.members(club.id))) != asker.person.id:
            raise Refusal(403, "keeper_only", "Only the club’s keeper can remove a member.")
        await asker.stored(clubs.change_link, club.id)
    await asker.stored(clubs.leave, club.id, asked.member or asker.person.id)
    return {}


async def read(asker: Asker, asked: Page) -> Json:
    return await asker.desk.store.aside(_page, club_of(asker, asked.club), asker.person.id, asked.pages)


async def add_pad(asker: Asker, asked: PlayedPad) -> Json:
    """The engine does its sums again, so the history has the rules' result."""
    club, hall = club_of(asker, asked.club), asker.desk.hall
    sheet = await companion.pad(Call(hall, Caller(sender=asker.sender)), asked)
    if not sheet["winners"]:
        raise OptionError("Only a finished game joins a club’s history.")
    scores = [each["scores"] for each in sheet["rounds"]]
    played = {"names": asked.names, "scores": scores, "winners": sheet["winners"], "updated": asker.now}
    content = json.dumps({**played, "totals": sheet["totals"], "totals_name": sheet["form"]["totals_name"]})
    await hall.store.check_space()
    hall.kilobytes.spend(asker.sender, len(content) / 1024)
    item = Item(asker.person.id, club.id, "pad", asked.game, asked.pad, content)
    await asker.stored(asker.database.shelves.put, item)
    return {}


async def remove_pad(asker: Asker, asked: OnePad) -> Json:
    await asker.stored(asker.database.shelves.take, asker.person.id, asked.club, "pad", asked.game, asked.pad)
    return {}


def _invited_to(asker: Asker, asked: Invitation) -> Club:
    if club := asker.desk.store.clubs.inviting(asked.invitation):
        return club
    raise Refusal(404, "no_such_club", "That link is incomplete, or the club has a new one. Ask a member for it.")


def _check_may_join(asker: Asker) -> None:
    if not asker.person.name:
        raise OptionError("Give your name first.")
    if len(asker.desk.store.people.clubs(asker.person.id)) >= CLUBS_A_PERSON:
        raise Refusal(429, "too_many_clubs", f"One person may be in {CLUBS_A_PERSON} clubs.")


def _page(database: Database, club: Club, reader: str, pages: int) -> Json:
    members, merges = database.clubs.members(club.id), database.people.merges()
    headers = [header for header in database.at_club(club.id) if header.setup.game in game_names()]
    items = [item for item in database.shelves.of_club(club.id) if item.game in game_names()]
    rated = ratings.ratings_of(headers, merges)
    own_keys = {holding.key for holding in database.holdings.of(reader)}

    def line(header: Header) -> Json:
        key = next((seat.key for seat in header.seats if seat.key in own_keys), None)
        return {**summary(header, key, ()), "rated": ratings.counts(header) if header.over else header.is_rated}

    def shelved(item: Item) -> Json:
        by = {"by": members.get(item.person), "mine": item.person == reader}
        return {"game": item.game, "title": game_class(item.game).title, "name": item.name, **by}

    history = [line(header) for header in headers if header.over]
    history += [{**shelved(item), **json.loads(item.content)} for item in items if item.kind == "pad"]
    history.sort(key=lambda game: game["updated"], reverse=True)
    return {
        "name": club.name,
        "you": reader,
        "members": [{"id": member, "name": name} for member, name in members.items()],
        "tables": [line(header) for header in reversed(headers) if not header.over],
        "history": history[: pages * GAMES_A_PAGE],
        "games": len(history),
        "editions": [shelved(item) for item in items if item.kind == "edition"],
        "ratings": {game: {each: found[each] for each in found if each in members} for game, found in rated.items()},
    }
