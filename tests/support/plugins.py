"""Installs games from outside for a test, as a package's metadata would."""

import contextlib
import os
from pathlib import Path

import pytest

from plaza import games
from plaza.plugins import finding

ROOT = Path(__file__).parents[2]
EXAMPLES = {
    "kuhn": "examples.kuhn.kuhn:Kuhn",
    "tictactoe": "tests.plugins.games:TicTacToe",
    "pig": "tests.plugins.games:Pig",
    "full_pig": "tests.plugins.games:FullPig",
    "throws": "tests.plugins.games:Throws",
    "urn": "tests.plugins.games:Urn",
    "whist": "tests.plugins.games:Whist",
}


@contextlib.contextmanager
def installed(folder, points):
    """For this process, and for those that it starts."""
    package = f"games_{folder.name.replace('-', '_')}"
    (about := folder / f"{package}-1.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in points.items()]
    (about / "entry_points.txt").write_text("\n".join([f"[{finding.GROUP}]", *lines]))
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(folder), str(ROOT), os.getenv("PYTHONPATH")])))
        finding.forget()
        try:
            yield
        finally:
            finding.forget()
            games._warn_once.cache_clear()
