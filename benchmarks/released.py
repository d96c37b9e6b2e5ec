"""The bots of release 0.1.0, as `Easy`, `Medium` and `Hard`, for the arena. From the repository's root:

plaza arena plague hard --against benchmarks.released:Hard --option princess=narrow
plaza arena plato3000 hard --against benchmarks.released:Hard --option ties=standings --option fishermen=free

That commit is compiled on first use, into the build/ of the main worktree, and runs in a process of its own.
It cannot read today's views, so its engine follows the game as a second referee, and hands its bot the seat's view.
"""

import functools
import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import plaza
from plaza.lab.arena.bouts import Relay

COMMIT = "29abd4b"
RULES_VERSION = 1
ROOT = Path(__file__).resolve().parents[1]


@functools.cache
def built() -> Path:
    repository = Path(os.fsdecode(run("git", "rev-parse", "--path-format=absolute", "--git-common-dir")).strip())
    folder = repository.parent / "build" / f"released-{COMMIT}-{sys.implementation.cache_tag}"
    if folder.exists():
        return folder
    print(f"Compiling {COMMIT} into {folder}. That takes minutes, once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:  # so that a build is whole, or not there
        source, draft = Path(scratch, "source"), Path(scratch, "draft")
        zipfile.ZipFile(io.BytesIO(run("git", "archive", "--format=zip", COMMIT))).extractall(source)
        run(sys.executable, "-m", "venv", f"{scratch}/tools")  # this environment may have no pip
        pip = Path(scratch, "tools", "Scripts" if os.name == "nt" else "bin", "pip")
        run(str(pip), "install", "--no-deps", "--target", str(draft), str(source))
        if not any(file.suffix in (".so", ".pyd") for file in draft.rglob("*")):
            raise plaza.PlazaError(f"{COMMIT} did not compile, so its times would mean nothing. Install a C compiler.")
        draft.replace(folder)
    return folder


def run(*command: str) -> bytes:
    environment = {**os.environ, "PLAZA_PURE": "", "PYTHONPATH": ""}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)
    if done.returncode:
        raise plaza.PlazaError(f"{' '.join(command)} failed: {done.stderr[-1000:].decode(errors='replace')}")
    return done.stdout


class Engine:
    """The released commit, running released_engine.py. It ends when this process does."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("released_engine.py")],
            env={**os.environ, "PYTHONPATH": str(built())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.match: plaza.Match | None = None
        self.told = 0  # of its moves

    def follow(self, match: plaza.Match) -> None:
        if match is not self.match:
            game = match.game
            old_rules = game.options_of_version(RULES_VERSION)
            self.ask("begin", game.name, game.players, game.options, dict(old_rules), game.edition.as_dict())
            self.match, self.told = match, 0
        moves = match.record.moves
        self.ask("play", moves[self.told :])
        self.told = len(moves)

    def ask(self, *request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline() or '{"error": "Its process ended."}')
        if "error" in reply:
            raise plaza.PlazaError(f"{COMMIT}: {reply['error']}")
        return reply["result"]


engine = functools.cache(Engine)


class Released(Relay):
    level: str

    def __init__(self, seed: int | None = None, iterations: int | None = None) -> None:
        built()  # the arena makes each bot once before it starts its workers
        self.settings = {"seed": seed} | ({} if iterations is None else {"iterations": iterations})

    def choose(self, view: plaza.View) -> str:
        if not hasattr(self, "match"):
            raise plaza.PlazaError("The released bots play only in plaza arena.")
        engine().follow(self.match)
        move, self.seconds, legal = engine().ask("choose", self.level, self.settings, view.seat)
        if set(legal) != set(view.legal_moves()):
            raise plaza.PlazaError(f"{COMMIT} plays by other rules here: it allows {legal}.")
        return move


class Easy(Released):
    level = "easy"


class Medium(Released):
    level = "medium"


class Hard(Released):
    level = "hard"
