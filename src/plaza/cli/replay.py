"""`plaza replay`: a record, move by move in a browser."""

import json
import sys
import webbrowser
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli.serve import DEFAULT_PORT, MEGABYTES, DataFolder, data_folder
from plaza.core.errors import RecordError
from plaza.records.file import read_file

HOST = "127.0.0.1"


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the replay.")] = True,
) -> None:
    """Step through a record in your browser, and review it."""
    from plaza.server.config import Config
    from plaza.server.run import run
    from plaza.server.storage.shelf import Shelf
    from plaza.tables.learning.replays import Replay, record_id

    config = Config(data_folder(data), HOST, port, public_url=None, bots=(), bot_delay=None, megabytes=MEGABYTES)
    try:
        content = read_file(file)
        name, fault = record_id(content), Replay.of_file(content).fault
        Shelf(config.data).put(name, content)
    except RecordError as error:
        raise RecordError(f"{file}: {error}") from error
    if fault:
        print(f"plaza: {file}: {fault} The replay stops there.", file=sys.stderr)
    if port and _is_served(port, name):
        address = f"http://{HOST}:{port}/replay/{name}"
        print(f"Plaza is already running. Open {address}")
        if browser:
            webbrowser.open(address)
    else:
        run(config, browser, f"/replay/{name}")


def _is_served(port: int, name: str) -> bool:
    """Whether a server for the same data folder has that port."""
    connection = HTTPConnection(HOST, port, timeout=20)
    try:
        connection.request("POST", "/ui/replay.outline", json.dumps({"id": name}))
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
