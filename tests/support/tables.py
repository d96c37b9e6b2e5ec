"""Tables at any host: `local.Local`, which needs no socket, or `server.Server`, a real process.

table = host.table("plague", ["human", "easy"])   # made, with every person's seat taken
table = host.table_from(record, ["human", "easy"])   # the same, going on from a record
table.get(0), table.move(0, "play R4"), table.call("table.chat", 0, text="Hello"), table.tokens[0]
"""

import json
import random
import time
from dataclasses import dataclass, replace

import pytest

import plaza
from plaza.games import game_class
from plaza.tables import opening
from plaza.tables.tokens import key_of, new_token

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo")
PATIENCE = 60


@pytest.fixture(params=plaza.game_names())
def name(request):
    return request.param


@pytest.fixture
def any_game():
    """For what does not depend on the game: one that seats two, three or four."""
    return next(name for name in plaza.game_names() if {2, 3, 4} <= set(game_class(name).player_counts))


class Host:
    """Each kind adds `call(operation, token, **arguments)`, which gives a response, `until`, `plant` and `table_at`."""

    def stamped(self, table):
        return table

    def table(self, game, seats, options=None, sit=True, **more):
        made = ok(self.call("table.make", game=game, seats=seats, options=options or {}, **more))
        table = self.table_at(made["id"], made["host_token"], {})
        for seat, kind in enumerate(seats):
            if sit and kind == "human":
                table.sit(seat)
        return table

    def table_from(self, record, seats=None, **settings):
        """A table that goes on from a record; people sit everywhere unless `seats` says otherwise."""
        stored, host_token, tokens = planted(record, seats, **settings)
        self.plant(self.stamped(stored))
        return self.table_at(stored.header.id, host_token, tokens)


def planted(record, kinds=None, **settings):
    """The table for a store, its host's token, and its seats' tokens."""
    seats = opening.empty_seats(kinds or ["human"] * record.game.players)
    tokens = {number: new_token() for number, seat in enumerate(seats) if seat.is_free}
    for number, token in tokens.items():
        seats[number] = replace(seats[number], name=NAMES[number], key=key_of(token))
    chosen, host_token = replace(opening.usual_settings(record.game, seats), **settings), new_token()
    table = opening.new_table(record.game, seats, chosen, key_of(host_token), time.time(), start=record.replay())
    return table, host_token, tokens


@dataclass
class HostedTable:
    """`who` is a seat, "host", a token, or None for a spectator."""

    server: Host
    id: str
    host_token: str
    tokens: dict

    def token(self, who):
        return self.host_token if who == "host" else self.tokens.get(who, who)

    def call(self, operation, who=None, /, **arguments):
        return self.server.call(operation, self.token(who), id=self.id, **arguments)

    def sit(self, seat, name=None):
        self.tokens[seat] = ok(self.call("seat.take", seat=seat, name=name or NAMES[seat]))["token"]

    def get(self, who=None, since=0):
        return ok(self.call("table.read", who, since=since))

    def now(self, who=None):
        """The table without its log."""
        return self.get(who, since=10**9)

    def move(self, seat, move=None):
        """Makes that move, or the first legal one."""
        now = self.now(seat)
        return ok(self.call("table.move", seat, version=now["version"], move=move or now["legal_moves"][0]))

    def wait(self):
        """The table once a person is to move, or the game is over."""
        return self.server.until(lambda: (now := self.now()) and (now["over"] or now["to_move"] in self.tokens) and now)

    def play(self, count=10**5, seed=0):
        """Makes random moves for the people, that many or to the end."""
        rng = random.Random(seed)
        while count and not (now := self.wait())["over"]:
            mine = self.now(now["to_move"])
            ok(self.call("table.move", mine["seat"], version=mine["version"], move=rng.choice(mine["legal_moves"])))
            count -= 1


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    """(status, code), having checked the shape of every error."""
    body = response.json()
    assert isinstance(body["detail"], str) and body["detail"].endswith((".", "?")), body
    return response.status_code, body["code"]


def heard(socket, wanted=lambda message: True):
    """The next message that is wanted."""
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def followed(socket, version):
    """The last message up to that version, with all the entries that came on the way."""
    messages = [heard(socket)]
    while messages[-1]["version"] < version:
        messages.append(heard(socket))
    return {**messages[-1], "log": [entry for message in messages for entry in message["log"]]}


def bot_moves(table):
    return [entry for entry in table.get()["log"] if entry["move"] and entry["seat"] not in (-1, *table.tokens)]
