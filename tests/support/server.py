"""A real server process on a free loopback port.

with Server(tmp_path) as server:                    # bots move at once; server.url is for a browser
    table = server.table("plague", ["human", "easy"])   # made, with every person's seat taken
    table = server.table_from(record, ["human", "easy"])   # the same, going on from a record
    table.get(0), table.move(0, "play R4"), table.tokens[0], table.url
"""

import contextlib
import json
import random
import re
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

import httpx
from websockets.sync.client import connect

from plaza.server import opening
from plaza.server.database import Database, Write
from plaza.server.tokens import key_of, new_token

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo")
PATIENCE = 60


def until(check, seconds=PATIENCE):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def serve_command(data, *arguments, limits=None):
    program = f"from plaza import cli; from plaza.server import limits; vars(limits).update({limits}); cli.main()"
    start = ["-P", "-c", program] if limits else ["-m", "plaza"]
    return [sys.executable, *start, "serve", "--no-browser", "--data", str(data), *map(str, arguments)]


class Server:
    """`bot_delay=None` is the usual pace; `limits` replaces some limits. A restart keeps the port and the data."""

    def __init__(self, folder, *arguments, bot_delay=0, port=0, limits=None):
        self.folder, self.port, self.limits = Path(folder), port, limits
        self.data = self.folder / "data"
        self.arguments = [*arguments, *([] if bot_delay is None else ["--bot-delay", bot_delay])]
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        self.kill()
        self.http.close()
        assert failure or "Traceback" not in self.output, self.output

    @property
    def output(self):
        """All that the server has printed, over every start."""
        return (self.folder / "server.log").read_text()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "server.log").open("a") as log:
            earlier = len(self.output)
            command = serve_command(self.data, "--port", self.port, *self.arguments, limits=self.limits)
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder)

        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"Plaza is at (http://\S+:(\d+))\n", self.output[earlier:])

        found = until(address)
        self.url, self.port = found[1], int(found[2])
        self.http.base_url = self.url
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def table(self, game, seats, options=None, sit=True, **more):
        made = self.http.post("/api/tables", json={"game": game, "seats": seats, "options": options or {}, **more})
        assert made.status_code == 201, made.text
        table = Table(self, made.json()["id"], made.json()["host_token"], {})
        for seat, kind in enumerate(seats):
            if sit and kind == "human":
                table.sit(seat)
        return table

    def table_from(self, record, seats=None, **settings):
        """A table that goes on from a record; people sit everywhere unless `seats` says otherwise."""
        stored, host_token, tokens = planted(record, seats, **settings)
        self.data.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(Database(self.data)) as database:
            database.save([Write(stored, None)])
        return Table(self, stored.header.id, host_token, tokens)


def planted(record, kinds=None, **settings):
    """The table for the database, its host's token, and its seats' tokens."""
    seats = opening.empty_seats(kinds or ["human"] * record.game.players)
    tokens = {number: new_token() for number, seat in enumerate(seats) if seat.is_free}
    for number, token in tokens.items():
        seats[number] = replace(seats[number], name=NAMES[number], key=key_of(token))
    chosen, host_token = replace(opening.usual_settings(record.game, seats), **settings), new_token()
    return opening.new_table(record.game, seats, chosen, key_of(host_token), start=record.replay()), host_token, tokens


@dataclass
class Table:
    """`who` is a seat, "host", a token, or None for a spectator."""

    server: Server
    id: str
    host_token: str
    tokens: dict

    @property
    def url(self):
        return f"{self.server.url}/table.html?table={self.id}"

    def token(self, who):
        return self.host_token if who == "host" else self.tokens.get(who, who)

    def api(self, method, path="", who=None, **body):
        return self._request(method, f"/api/tables/{self.id}{path}", who, body)

    def ui(self, method, path="", who=None, **body):
        return self._request(method, f"/ui/tables/{self.id}{path}", who, body)

    def sit(self, seat, name=None):
        self.tokens[seat] = ok(self.api("POST", f"/seats/{seat}", name=name or NAMES[seat]))["token"]

    def get(self, who=None, since=0):
        return ok(self.api("GET", f"?since={since}", who))

    def now(self, who=None):
        """The table without its log."""
        return self.get(who, since=10**9)

    def move(self, seat, move=None):
        """Makes that move, or the first legal one."""
        now = self.now(seat)
        return ok(self.api("POST", "/moves", seat, version=now["version"], move=move or now["legal_moves"][0]))

    def wait(self):
        """The table once a person is to move, or the game is over."""
        return until(lambda: (now := self.now()) and (now["over"] or now["to_move"] in self.tokens) and now)

    def play(self, count=10**9, seed=0):
        """Makes random moves for the people, that many or to the end."""
        rng = random.Random(seed)
        while count and not (now := self.wait())["over"]:
            mine = self.now(now["to_move"])
            ok(self.api("POST", "/moves", mine["seat"], version=mine["version"], move=rng.choice(mine["legal_moves"])))
            count -= 1

    @contextlib.contextmanager
    def live(self, who=None, since=0, origin=None, **more):
        """A socket that has sent its first message."""
        with connect(self.socket_url, origin=origin, proxy=None, max_size=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token(who), "since": since, **more}))
            yield socket

    @property
    def socket_url(self):
        return f"ws{self.server.url.removeprefix('http')}/api/tables/{self.id}/live"

    def _request(self, method, path, who, body):
        body = None if method in ("GET", "DELETE") else body
        return self.server.http.request(method, path, headers=bearer(self.token(who)), json=body)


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
