"""How the lab scales: the speed-up of two workers, and its memory at 10,000 and 100,000 games.

python benchmarks/lab.py GAME [--short]
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the most that the command and its workers held together
    json: bytes


def run(game: str, games: int, workers: int) -> Run:
    """The whole command as a user runs it, from start-up to its JSON and CSV files."""
    with tempfile.TemporaryDirectory() as folder:
        settings = f"--games {games} --workers {workers} --seed 1 --ladder 0 --json out.json --csv out.csv"
        command = [sys.executable, "-m", "plaza", "simulate", game, *settings.split()]
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
            time.sleep(0.1)
        return Run(time.perf_counter() - start, peak / 2**20, (Path(folder) / "out.json").read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--short", action="store_true", help="a fiftieth of the games, to check that it runs")
    args = parser.parse_args()
    few, many = (200, 2000) if args.short else (10_000, 100_000)
    runs = {}
    for games, workers in ((few, 1), (few, 2), (many, 2)):
        done = runs[games, workers] = run(args.game, games, workers)
        print(f"{games:>7,} games, {workers} at a time: {done.seconds:6.1f} s, {done.megabytes:4.0f} MB", flush=True)
    print(f"Speed-up of two workers: {runs[few, 1].seconds / runs[few, 2].seconds:.2f}")
    print(f"Memory with ten times the games: {runs[many, 2].megabytes / runs[few, 2].megabytes:.2f} times as much")
    if runs[few, 1].json != runs[few, 2].json:
        sys.exit("One worker and two gave different JSON.")


if __name__ == "__main__":
    main()
