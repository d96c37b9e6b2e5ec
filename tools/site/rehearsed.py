"""What the rehearsal does inside Pyodide: a little of everything that a player does without a spreadsheet."""

import json
from typing import Any

import plaza
from plaza.site import later, thinker
from plaza.site.host import Host
from plaza.tables.saving import header_json, read_header, read_table


class Browser:
    """It stores nothing, and thinks on the spot."""

    async def storage(self, action: str, arguments: str) -> str:
        return json.dumps({"value": [] if action == "headers" else None})

    async def think(self, job: bytes) -> memoryview:
        return memoryview(thinker.work(memoryview(job)))


async def rehearse() -> str:
    """Returns the answers that are the same on every device."""
    later.expect("[]", lambda: memoryview(b""))
    host, answers = Host(Browser()), []

    async def ask(operation: str, token: str | None = None, content: bytes | None = None, **given: object) -> Any:
        file = None if content is None else memoryview(content)
        status, _, body = await host.perform(operation, json.dumps(given), token, file)
        if status != 200:
            raise RuntimeError(f"{operation} was refused: {body.decode()}")
        return json.loads(body)

    async def prepare(operation: str, **given: Any) -> Any:
        answer = await ask(operation, **given)
        answers.append((operation, given, json.dumps(answer, separators=(",", ":"))))
        return answer

    await ask("tables.summaries", tables=[])
    lessons = await prepare("lessons.list")
    for game in (await prepare("games.list"))["games"]:
        name, defaults = game["name"], {option["name"]: option["default"] for option in game["options"]}
        await prepare("games.preview", game=name)
        for players in game["players"]:
            for options in ({}, defaults):  # as a rules page asks, and as the lobby does
                await prepare("games.preview", game=name, players=players, options=options)
        for lesson in lessons[name][:1]:
            await ask("lesson.outline", game=name, name=lesson["name"])
            await ask("lesson.position", game=name, name=lesson["name"], made=[[]])
        box = {"game": name, "names": [f"P{seat}" for seat in range(game["default_players"])]}
        await ask("box.pad", **box, rounds=[])
        await ask("box.position", **box, seat=0, seen=[])

        table_id = (
            await ask("table.make", game=name, seats=["human"] * game["default_players"], settings={"hints": True})
        )["id"]
        seats = [
            await ask("seat.take", id=table_id, seat=seat, name=f"P{seat}") for seat in range(game["default_players"])
        ]
        token = seats[(await ask("table.read", id=table_id))["to_move"]]["token"]
        table = host.hall.rooms[table_id].table
        read_table(read_header(table_id, header_json(table.header)), table.events, table.game.edition)
        record = plaza.Record.of(table.state).as_json().encode()
        await ask("replay.outline", id=(await ask("replay.open", content=record))["id"])
    backup = {"format": "plaza-backup", "version": 1, "tables": [], "components": {}, "editions": {}, "lessons": []}
    await ask("backup.restore", content=json.dumps(backup).encode("utf-8-sig"))
    await ask("table.hint", token, id=table_id)
    return json.dumps(answers)
