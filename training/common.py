"""What every fitting shares: its arguments, its file, and playing a game out."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

from librt.random import Random

import plaza
from plaza.core.actions import Actions
from plaza.core.heuristic import Heuristic
from plaza.core.seats import CHANCE, NOBODY

G = TypeVar("G", bound=plaza.Game)
S = TypeVar("S", bound=plaza.State)


def arguments(about: str | None, file: Path, words: Sequence[str] | None, **counts: int) -> argparse.Namespace:
    return arguments_for(about, file, **counts).parse_args(words)


def arguments_for(about: str | None, file: Path | None, **counts: int) -> argparse.ArgumentParser:
    """`counts` are the script's own flags, with their defaults."""
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in (counts | {"seed": 1}).items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{default:,} by default")
    parser.add_argument("--out", type=Path, default=file, help="the game's own file by default")
    return parser


def load(kind: type[G], players: int | None = None, edition: Any = None, **options: object) -> G:
    return cast(G, plaza.load(kind.name, players, edition, **options))


def numbers_in(file: Path) -> Any:
    return json.loads(file.read_bytes())


def save(file: Path, numbers: object) -> None:
    file.write_text(json.dumps(numbers, indent=2) + "\n")


def played_out(state: S, seats: Sequence[Heuristic], rng: Random) -> S:
    """To the end, in place, with each seat played by its own heuristic."""
    buffer = Actions()
    while (mover := state.mover) != NOBODY:
        if mover == CHANCE:
            state.advance(state.random_chance(rng, buffer))
        else:
            seats[mover].act(state, rng, buffer)
    return state
