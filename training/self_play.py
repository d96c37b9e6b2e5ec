"""Trains a game's networks, for every player count at once, by expert iteration against a league.

    python -m training.self_play plague

Each generation plays rounds, learns from them and from the last few generations', and is kept in --folder. The same
command goes on from the last that is there. Only the last generation is copied to the game.
"""

import argparse
import io
import os
import random
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from librt.random import Random

import plaza
from plaza.core.saving import write_whole
from training.common import played_out
from training.courses import COURSES, Course
from training.league import lessons_from, networks_in
from training.learning import Learner, differences, surprise
from training.lessons import Lessons, joined

BATCHES = 2  # of rounds in a generation, each with tables and styles of its own
REMEMBERED = 4  # generations
REVISITS = 2.5  # how often a lesson is learnt from, on average
FIRST_RATE, LAST_RATE = 0.004, 0.0004
LOSSES = {"policy": differences, "value": surprise}
PROGRESS = "progress.npz"  # written last, so a generation that has it is whole


def arguments(words: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--generations", type=int, help="in all, with those already there; the game's own by default")
    parser.add_argument("--rounds", type=int, help="in a generation; the game's own number by default")
    parser.add_argument("--workers", type=int, default=min(BATCHES, os.cpu_count() or 1))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, help="build/training/GAME by default")
    parser.add_argument("--out", type=Path, help="a folder for the networks; the game's own by default")
    return parser.parse_args(words)


class Training:
    def __init__(self, course: Course, folder: Path, seed: int) -> None:
        self.course, self.folder, self.seed = course, folder, seed
        self.learners = {
            name: Learner(shape.levels, shape.units, LOSSES[name], shape.gain, seed)
            for name, shape in course.shapes.items()
        }
        self.remembered: deque[dict[str, Lessons]] = deque(maxlen=REMEMBERED * BATCHES)
        self.selves = sorted(file.parent for file in folder.glob(f"*/{PROGRESS}"))
        if self.selves:
            with np.load(self.selves[-1] / PROGRESS) as saved:
                for name, learner in self.learners.items():
                    learner.restore([saved[key] for key in saved if key.startswith(name)])

    def generation(
        self, rounds: int, rate: float, spread: Callable[..., Iterator[dict[str, Lessons]]]
    ) -> dict[str, float]:
        """Returns each network's error. `spread` is a `map`, over processes."""
        rng = np.random.default_rng([self.seed, len(self.selves)])
        later_half = self.selves[len(self.selves) // 2 : -1]
        league = [later_half[index] for index in rng.permutation(len(later_half))[:2]] + self.selves[-1:]
        seeds = rng.integers(1 << 60, size=BATCHES).tolist()
        apprentice = len(self.selves) < self.course.apprenticeship
        fresh = list(spread(partial(lessons_from, self.course, league, apprentice, max(1, rounds // BATCHES)), seeds))
        self.remembered.extend(fresh)
        errors = {}
        for name, learner in self.learners.items():
            groups = int(REVISITS * sum(len(batch[name].cues) for batch in fresh))
            errors[name] = learner.learn(joined(batch[name] for batch in self.remembered), groups, rate, rng)
        self.keep()
        return errors

    def keep(self) -> None:
        folder = self.folder / f"{len(self.selves) + 1:04}"
        folder.mkdir(parents=True, exist_ok=True)
        arrays: dict[str, np.ndarray] = {}
        for name, learner in self.learners.items():
            (folder / f"{name}.json").write_text(learner.as_json())
            arrays |= {f"{name} {index}": leaf for index, leaf in enumerate(learner.saved())}
        np.savez(progress := io.BytesIO(), allow_pickle=False, **arrays)
        write_whole(folder / PROGRESS, progress.getvalue())
        self.selves.append(folder)


def share_against_easy(course: Course, folder: Path, rounds: int) -> float:
    """Of the networks alone, at the usual table, on deals that they never learn from."""
    game = course.tables(random.Random(0))[0]
    expert, won = course.expert(game, networks_in(course, folder)), 0.0
    for deal in range(rounds):
        seat = deal % game.players
        players = [expert if other == seat else game.heuristic for other in range(game.players)]
        won += played_out(game.new_state(), players, Random(deal)).payoffs()[seat]
    return won / rounds


def main(words: Sequence[str] | None = None) -> None:
    args, began = arguments(words), time.monotonic()
    course = COURSES[args.game]
    training = Training(course, args.folder or Path("build/training", args.game), args.seed)
    rounds, generations = args.rounds or course.rounds, args.generations or course.generations
    with ProcessPoolExecutor(args.workers, get_context("spawn")) as pool:
        while (done := len(training.selves)) < generations:
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done / generations)
            errors = training.generation(rounds, rate, pool.map)
            won = share_against_easy(course, training.selves[-1], max(1, rounds // 10))
            said = ", ".join(f"{name} error {error:.5f}" for name, error in errors.items())
            print(f"{done + 1} after {time.monotonic() - began:.0f} s: {said}; wins {won:.1%} against easy", flush=True)
    out = args.out or plaza.load(args.game).fitted_file("value").parent
    out.mkdir(parents=True, exist_ok=True)
    for name in course.shapes:
        write_whole(out / f"{name}.json", (training.selves[-1] / f"{name}.json").read_bytes())


if __name__ == "__main__":
    main()
