"""A real server process on a free loopback port. `tables` has what it shares with any host.

with Server(tmp_path) as server:   # bots move at once; server.url and table.url are for a browser
    table = server.table("plague", ["human", "easy"])
"""

import contextlib
import json
import re
import subprocess
import sys
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from plaza.server.storage.database import Database
from plaza.tables.hosting import Write
from tests.support.tables import PATIENCE, Host, HostedTable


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
    program = f"import plaza.cli, plaza.server.http.limits as it; vars(it).update({limits}); plaza.cli.main()"
    start = ["-P", "-c", program] if limits else ["-m", "plaza"]
    return [sys.executable, *start, "serve", "--no-browser", "--data", str(data), *map(str, arguments)]


class Server(Host):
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

    until = staticmethod(until)

    def call(self, operation, token=None, /, content=None, **arguments):
        sent = {"content": json.dumps(arguments)} if content is None else {"content": content, "params": arguments}
        return self.http.post(f"/ui/{operation}", headers=bearer(token), **sent)

    def plant(self, table):
        self.data.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(Database(self.data)) as database:
            database.save([Write(table, None)])

    def table_at(self, table_id, host_token, tokens):
        return Table(self, table_id, host_token, tokens)


class Table(HostedTable):
    @property
    def url(self):
        return f"{self.server.url}/table.html?table={self.id}"

    def api(self, method, path="", who=None, **body):
        """A request to one of its public routes."""
        url, body = f"/api/tables/{self.id}{path}", None if method == "GET" else body
        return self.server.http.request(method, url, headers=bearer(self.token(who)), json=body)

    @contextlib.contextmanager
    def live(self, who=None, since=0, origin=None, **more):
        """A socket that has sent its first message."""
        with connect(self.socket_url, origin=origin, proxy=None, max_size=None, max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token(who), "since": since, **more}))
            yield socket

    @property
    def socket_url(self):
        return f"ws{self.server.url.removeprefix('http')}/api/tables/{self.id}/live"
