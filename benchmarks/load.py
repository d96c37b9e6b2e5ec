"""A real server under load, on loopback, with this client on the same machine.

python benchmarks/load.py [--tables 1000] [--every 2] [--seconds 60] [--stored 10000] [--only crowd|stored|bots]

`--against SRC` gives the crowd a second server at the same time, run from another checkout's src folder.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

import plaza
from plaza.games import game_class
from plaza.server.http.address import allow_many_sockets
from plaza.server.storage.database import Database
from plaza.tables import limits, opening
from plaza.tables.hosting import Write

SEATS = 4
GAMES = [name for name in plaza.game_names() if SEATS in game_class(name).player_counts]


@dataclass
class Server:
    port: int
    process: psutil.Process

    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in [self.process, *self.process.children()]) / 2**20


@contextlib.contextmanager
def served(data: str, source: str | None = None) -> Iterator[Server]:
    command = [sys.executable, "-m", "plaza", "serve", "--no-browser", "--port", "0", "--data", data]
    environment = {**os.environ, "PYTHONPATH": source} if source else None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout
            yield Server(int(process.stdout.readline().rpartition(":")[2]), psutil.Process(process.pid))
        finally:
            process.terminate()


class Http:
    """One kept-alive connection. A full client would cost more for each request than the server does."""

    async def open(self, server: Server) -> "Http":
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", server.port)
        return self

    async def call(self, method: str, path: str, body: object = None, token: str = "") -> bytes:
        content = json.dumps(body)
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(answer.partition(b"content-length: ")[2].partition(b"\r")[0]))
        if answer[9:10] != b"2":
            raise ConnectionError(f"{method} {path}: {answer[9:12].decode()} {reply.decode()}")
        return reply

    async def make_table(self, game: str, kind: str) -> str:
        made = await self.call("POST", "/api/tables", {"game": game, "seats": [kind] * SEATS})
        return f"/api/tables/{json.loads(made)['id']}"


class Table:
    """Four people, each with a socket, who make random moves."""

    async def open(self, server: Server, game: str) -> "Table":
        self.http = await Http().open(server)
        self.path = await self.http.make_table(game, "human")
        sitting = [await self.http.call("POST", f"{self.path}/seats/{n}", {"name": f"P{n}"}) for n in range(SEATS)]
        self.tokens = [json.loads(reply)["token"] for reply in sitting]
        self.sockets: list[ClientConnection] = []
        self.seen: list[dict[str, Any]] = []
        for token in self.tokens:
            socket = await connect(f"ws://127.0.0.1:{server.port}{self.path}/live", proxy=None, ping_interval=None)
            await socket.send(json.dumps({"token": token, "since": 0}))
            self.seen.append(from_json(await socket.recv(decode=False)))
            self.sockets.append(socket)
        return self

    async def move(self) -> float:
        """Returns the moment by which the move was acknowledged, and had reached every seat."""
        mover, version = self.seen[0]["to_move"], self.seen[0]["version"]
        body = {"version": version, "move": random.choice(self.seen[mover]["legal_moves"])}
        await self.http.call("POST", f"{self.path}/moves", body, self.tokens[mover])
        for seat, socket in enumerate(self.sockets):
            while self.seen[seat]["version"] == version:
                self.seen[seat] = from_json(await socket.recv(decode=False))
        return time.perf_counter()

    async def play(self, every: float, seconds: float) -> list[float]:
        """Each move's delay, counted from when it was due, so that falling behind shows too."""
        first, delays = time.perf_counter() + random.uniform(0, every), []
        for count in range(int(seconds / every)):
            if self.seen[0]["over"]:
                break
            due = first + count * every
            await asyncio.sleep(due - time.perf_counter())
            sent = min(due, time.perf_counter())
            delays.append(await asyncio.wait_for(self.move(), 30) - sent)
        return delays

    def close(self) -> None:
        self.http.writer.close()
        for socket in self.sockets:
            socket.transport.abort()


@contextlib.asynccontextmanager
async def seated(server: Server, count: int, games: list[str]) -> AsyncIterator[list[Table]]:
    tables = []
    for index, game in zip(range(count), itertools.cycle(games)):
        if index and index % limits.TABLES_A_MINUTE == 0:
            await asyncio.sleep(60)
        tables.append(await Table().open(server, game))
    yield tables
    for table in tables:
        table.close()


async def played(tables: list[Table], every: float, seconds: float) -> tuple[list[float], str]:
    results = await asyncio.gather(*(table.play(every, seconds) for table in tables), return_exceptions=True)
    errors = [result for result in results if isinstance(result, BaseException)]
    delays = [1000 * delay for result in results if isinstance(result, list) for delay in result]
    if len(delays) < 2:
        sys.exit(f"Too few moves were made to measure. Errors: {errors[:1]}")
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    summary = (
        f"{len(delays):,} moves: median {cuts[49]:.1f} ms, 99% within {cuts[98]:.1f} ms, worst {max(delays):.0f} ms"
    )
    return delays, f"{summary}; {len(errors)} errors" + (f", the first {errors[0]!r}" if errors else "")


async def crowd(settings: argparse.Namespace) -> None:
    async def measured(source: str | None) -> None:
        with tempfile.TemporaryDirectory() as data, served(data, source) as server:
            async with seated(server, settings.tables, settings.games) as tables:
                await ready.wait()
                gc.disable()  # the client's own pauses would be counted against the server
                cpu = server.cpu()
                delays, summary = await played(tables, settings.every, settings.seconds)
                cpu = server.cpu() - cpu
                cost = f"{server.megabytes():.0f} MB, {1000 * cpu / len(delays):.2f} ms of CPU a move"
                print(f"  {source or 'This server'}: {cost}\n    {summary}")

    sources = [None, *filter(None, [settings.against])]
    ready = asyncio.Barrier(len(sources))
    print(f"{settings.tables:,} tables of {', '.join(settings.games)}, each moving every {settings.every} s")
    await asyncio.gather(*map(measured, sources))
    gc.enable()


def store_games(data: str, count: int, name: str) -> None:
    """Finished games: one between bots, many times over."""
    match, bot = plaza.Match(plaza.load(name, players=SEATS), seed=0), plaza.bot("easy", seed=0)
    while (seat := match.state.to_move) is not None:
        match.play(bot.choose(match.state.view(seat)))
    seats = opening.empty_seats(["easy"] * SEATS)
    table = opening.new_table(match.game, seats, opening.usual_settings(match.game, seats), "", 0, None, match.state)
    with contextlib.closing(Database(Path(data))) as database:
        for first in range(0, count, 100):
            ids = [random.randbytes(12).hex() for _ in range(min(100, count - first))]
            database.save([Write(table.with_header(id=table_id), None) for table_id in ids])


async def stored(settings: argparse.Namespace) -> None:
    for count in (10, settings.stored):
        with tempfile.TemporaryDirectory() as data:
            store_games(data, count, settings.games[0])
            starts = []
            for _ in range(5):
                began = time.perf_counter()
                with served(data) as server:
                    http = await Http().open(server)
                    await http.call("POST", "/ui/games.list", {})
                    starts.append(time.perf_counter() - began)
                    http.writer.close()
            with served(data) as server:
                async with seated(server, 10, settings.games) as tables:
                    _, summary = await played(tables, 0.2, min(settings.seconds, 10))
            size = sum(file.stat().st_size for file in Path(data).iterdir()) / 2**20
            print(f"{count:,} stored games, {size:.0f} MB: start-up {statistics.median(starts):.2f} s\n  {summary}")


async def bots(settings: argparse.Namespace) -> None:
    """Searches keep the workers busy; quick bots keep the server itself busy."""
    for count, level in ((0, "hard"), (40, "hard"), (limits.TABLES_OF_BOTS, "random")):
        with tempfile.TemporaryDirectory() as data, served(data) as server:
            http = await Http().open(server)
            async with seated(server, 10, settings.games) as tables:
                for _, game in zip(range(count), itertools.cycle(settings.games)):
                    await http.make_table(game, level)
                _, summary = await played(tables, 0.2, min(settings.seconds, 10))
            http.writer.close()
            thinking = sum(sum(worker.cpu_times()[:2]) for worker in server.process.children())
            print(f"People's moves beside {count} tables of {level} bots ({thinking:.1f} s of CPU)\n  {summary}")


def main() -> None:
    parts = {"crowd": crowd, "stored": stored, "bots": bots}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--every", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--against", metavar="SRC")
    parser.add_argument("--only", choices=parts)
    settings = parser.parse_args()
    allow_many_sockets()
    for name in [settings.only] if settings.only else parts:
        uvloop.run(parts[name](settings))


if __name__ == "__main__":
    main()
