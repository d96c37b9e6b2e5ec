"""A data set of a search playing itself, as NumPy's .npz files."""

import io
import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plaza.adapters.arrays import layout_of
from plaza.core import build
from plaza.core.errors import OptionError, PlazaError, quoted
from plaza.core.game import Game
from plaza.core.saving import write_whole
from plaza.lab.experiments import MOST_WORKERS
from plaza.lab.planning import job_of, whole
from plaza.lab.playing import Job, Playing
from plaza.lab.workers import WorkersLost, pool

__all__ = ["export"]

GAMES_A_FILE = 20
TYPES = {
    "observation": np.float32,
    "action_mask": np.int8,
    "values": np.float32,
    "action": np.int32,
    "seat": np.int8,
    "game": np.int32,
    "payoff": np.float32,
    "truncated": np.bool_,
}


def export(
    game: Game,
    folder: str | os.PathLike[str],
    games: int,
    bot: str = "hard",
    seed: int | None = None,
    workers: int | None = 1,
) -> list[Path]:
    """Into a new or empty folder. Returns the .npz files, each of which is whole as soon as it is there."""
    job, place = job_of([game], {"bots": [bot], "games": games, "seed": seed}), Path(folder)
    if not hasattr(Playing(job, 0, 0).bots[0], "values"):
        raise OptionError(f"The bot {quoted(bot)} gives no values. Use medium, hard, ismcts or one with values(view).")
    size = None if workers is None else whole("workers", workers, 1, MOST_WORKERS)
    parts = [range(first, min(first + GAMES_A_FILE, job.games)) for first in range(0, job.games, GAMES_A_FILE)]
    paths = [place / f"games-{part.start:07}.npz" for part in parts]
    try:
        place.mkdir(parents=True, exist_ok=True)
        if any(place.iterdir()):
            raise OptionError(f"{place} has files in it. Name a new or empty folder.")
        write_whole(place / "about.json", json.dumps(_about(job), indent=1).encode())
        with pool(size, None) as players:
            for path, content in zip(paths, players.in_order(partial(_file, job, part) for part in parts), strict=True):
                write_whole(path, content)
    except OSError as error:
        raise PlazaError(f"{place} cannot be written: {error.strerror}.") from error
    except WorkersLost as error:
        raise PlazaError(f"The export ended early, as {error}. The files so far are whole.") from error
    return paths


def _about(job: Job) -> dict[str, Any]:
    game = job.variants[0]
    layout = layout_of(game)
    return {
        "format": "plaza-selfplay",
        "version": 1,
        "release": build.VERSION,
        "environment": f"plaza_{game.name}_v{layout.features.version}",
        "game": game.name,
        "players": game.players,
        "options": game.options,
        "bot": job.lineup.names[0],
        "seed": job.seed,
        "moves": game.notation.names[: game.action_count],
        "fields": {
            name: {"start": f.where.start, "shape": f.shape, "unit": f.unit} for name, f in layout.fields.items()
        },
        "edition": game.edition.as_dict(),
    }


def _file(job: Job, numbers: range) -> bytes:
    rows = [row for index in numbers for row in _decisions(Playing(job, 0, index))]
    arrays: dict[str, Any] = {name: np.array([row[name] for row in rows], kind) for name, kind in TYPES.items()}
    np.savez_compressed(content := io.BytesIO(), **arrays)
    return content.getvalue()


def _decisions(playing: Playing) -> Iterator[dict[str, Any]]:
    """Those with a choice."""
    game, state, rows = playing.game, playing.match.state, list[dict[str, Any]]()
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        move = playing.choice(seat, view)
        if len(view.legal) > 1:
            values: NDArray[np.float32] = np.full(game.action_count, np.nan, np.float32)
            search: Any = playing.bots[seat]
            for each, value in search.values(view).items():
                values[game.action_of(each)] = value
            rows.append(
                {**layout_of(game).observe(view), "values": values, "action": game.action_of(move), "seat": seat}
            )
        playing.match.play(move)
    for row in rows:
        yield {**row, "game": playing.index, "payoff": state.payoffs()[row["seat"]], "truncated": state.hit_limit}
