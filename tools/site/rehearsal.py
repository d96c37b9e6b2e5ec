"""Runs the built library in Node, to learn which files play needs, and what the lobby may show without them."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from tools.site.library import HOME
from tools.site.places import PYODIDE, write_files

HERE = Path(__file__).parent


class Rehearsal(NamedTuple):
    opened: set[str]  # the library's files
    answers: list[tuple[str, dict[str, Any], str]]  # an operation, its arguments, and its answer in JSON


def rehearse(library: dict[str, bytes]) -> Rehearsal:
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), {"empty.zip": b"", **{f"library/{name}": file for name, file in library.items()}})
        command: list[str | Path] = ["node", HERE / "rehearse.js", PYODIDE, folder, HOME, HERE / "rehearsed.py"]
        subprocess.run(command, check=True, timeout=600)
        found = json.loads(Path(folder, "found.json").read_bytes())
    return Rehearsal(set(found["opened"]) & set(library), found["answers"])
