"""The lobby: the games on offer, new tables, and the tables that a browser remembers."""

from dataclasses import replace

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from plaza.core.build import COMPILED
from plaza.core.game import Game
from plaza.core.words import Json
from plaza.games import game_class, game_names, schema_of
from plaza.tables import limits, opening
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Work
from plaza.tables.operations.arguments import Arguments, EditionName, InlineEdition, Options, Word
from plaza.tables.operations.calls import Call
from plaza.tables.replies import summary
from plaza.tables.room import no_such_table
from plaza.tables.tokens import key_of, new_token


class GameChoice(Arguments):
    game: Word
    options: Options = Field(default_factory=dict)
    edition: InlineEdition | None = None

    async def made(self, players: int | None, call: Call) -> Game:
        if self.edition is not None:
            call.hall.new_editions.spend(call.caller.sender)
        return await call.have_done(Work.CHORE, opening.game_for_table, self.game, players, self.options, self.edition)


class Preview(GameChoice):
    players: int | None = None


class TableSettings(Arguments):
    chat: bool | None = Field(default=None, description="By default on, except in team games.")
    hints: bool | None = Field(default=None, description="By default on only where one person plays.")
    away_seconds: int | None = Field(
        default=None,
        ge=1,
        le=366 * 86400,
        description="How long a seat is on turn and away before others may hand it to a bot.",
    )
    turn_seconds: int | None = Field(
        default=None,
        ge=60,
        le=366 * 86400,
        description="The time for each turn, after which a bot plays on in that seat. By default there is no limit.",
    )


class NewTable(GameChoice):
    seats: list[Word] = Field(max_length=16, description='Each is "human", or a bot that the server offers.')
    edition_name: EditionName | None = Field(default=None, description="Shown to everyone at the table.")
    settings: TableSettings = TableSettings()
    waits_for_host: SkipJsonSchema[bool] = False  # for the pages, which have a Start button
    club: SkipJsonSchema[Word | None] = None


class OneTable(Arguments):
    id: Word


class Remembered(OneTable):
    token: Word | None = None


class Summaries(Arguments):
    tables: list[Remembered] = Field(max_length=limits.SUMMARIES_AT_ONCE)


async def games(call: Call) -> Json:
    """`shared` is false while links work on this machine only. `away_seconds` is a new table's default."""
    return {
        "games": [_described(name) for name in game_names()],
        "bots": call.hall.bots.names,
        "compiled": COMPILED,
        "colours": opening.COLOURS,
        "away_seconds": opening.AWAY_SECONDS,
        "shared": call.hall.house.is_shared,
    }


async def preview(call: Call, asked: Preview) -> Json:
    """The components and teams of a table that is not yet made, or a 422 that says why it could not be."""
    game = await asked.made(asked.players, call)
    return {"components": game.words.components(), "teams": game.teams}


async def make_table(call: Call, asked: NewTable) -> Json:
    """Play starts when no seat is free, unless the table waits for its host."""
    hall, sender = call.hall, call.caller.sender
    hall.new_tables.spend(sender)
    if asked.club is not None and not call.caller.member_of(asked.club):
        raise Refusal(403, "not_a_member", "Only its members can open a table at a club.")
    game = await asked.made(len(asked.seats), call)
    hall.bots.check_offered(asked.seats)
    seats, host_token = opening.empty_seats(asked.seats), new_token()
    settings = replace(opening.usual_settings(game, seats), **asked.settings.model_dump(exclude_none=True))
    key, now = key_of(host_token), hall.clock.time()
    table = opening.new_table(
        game, seats, settings, key, now, asked.edition_name, None, asked.waits_for_host, asked.club
    )
    await hall.add(table, sender)
    return {"id": table.header.id, "host_token": host_token}


async def summaries(call: Call, asked: Summaries) -> Json:
    """A line for each table that the browser remembers: those that wait for it first, then the latest.

    Unknown ids are left out, and `damaged` has those that cannot be read. A token that no longer holds a seat gives
    `seat` null.
    """
    headers = await call.hall.store.headers([table.id for table in asked.tables])
    lines = [
        summary(header, table.token and await call.hall.key_for(table.token), room.connected() if room else ())
        for table in asked.tables
        for header, room in [(headers.get(table.id), call.hall.rooms.get(table.id))]
        if header and header.setup.game in game_names()
    ]
    return {
        "tables": sorted(lines, key=lambda line: (line["your_turn"], line["updated"]), reverse=True),
        "damaged": [table_id for table_id, header in headers.items() if header is None],
    }


async def delete_table(call: Call, asked: OneTable) -> Json:
    """With the host's token. The table goes for everyone, even if it is damaged."""
    host_key = await call.hall.store.host_key(asked.id)
    if host_key is None:
        raise no_such_table()
    await call.check_host(host_key)
    header = (await call.hall.store.headers([asked.id])).get(asked.id)
    if header and header.setup.club and header.started:
        raise Refusal(409, "club_table", "A club’s game stays in its history. You can resign it.")
    await call.hall.delete(asked.id)
    return {}


def _companion(kind: type[Game]) -> Json:
    settles_tricks = hasattr(kind.part("companion.pad").PAD, "trick")
    return {"starts_late": kind.follower_class().starts_late, "settles_tricks": settles_tricks}


def _described(name: str) -> Json:
    kind = game_class(name)
    return {
        "name": name,
        "title": kind.title,
        "tagline": kind.tagline,
        "has_puzzles": not kind.from_outside,
        "companion": None if kind.from_outside else _companion(kind),
        "genre": kind.genre,
        "minutes": kind.minutes(),
        "players": list(kind.player_counts),
        "default_players": kind.default_players,
        "options": [option.as_dict() for option in kind.offered_options],
        "has_components": schema_of(name).has_components,
        "ratings": kind.ratings(),
    }
