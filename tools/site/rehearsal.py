"""Runs the built library in Node, to learn which files play needs, and what the lobby may show without them."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from tools.site.library import HOME
from tools.site.places import PYODIDE, cached, digest, write_files

RUNNER, SCRIPT = Path(__file__).with_name("rehearse.js"), Path(__file__).with_name("rehearsed.py")


class Rehearsal(NamedTuple):
    opened: set[str]  # the library's files
    extensions: list[str]  # the compiled ones that a worker's start loads, in order
    answers: list[tuple[str, dict[str, Any], str]]  # an operation, its arguments, and its answer in JSON


def rehearse(library: dict[str, bytes]) -> Rehearsal:
    key = digest(RUNNER.read_bytes(), SCRIPT.read_bytes(), repr(list(library)).encode(), *library.values())
    found = json.loads(cached("rehearsal", key, lambda: _run(library))["found.json"])
    return Rehearsal(set(found["opened"]) & set(library), found["extensions"], found["answers"])


def _run(library: dict[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), {"empty.zip": b"", **{f"library/{name}": file for name, file in library.items()}})
        # The run is too short for Node's optimiser to pay.
        command: list[str | Path] = ["node", "--liftoff-only", RUNNER, PYODIDE, folder, HOME, SCRIPT]
        subprocess.run(command, check=True, timeout=600)
        return {"found.json": Path(folder, "found.json").read_bytes()}
