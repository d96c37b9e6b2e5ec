"""Some of a job's games, played and summed."""

import time
from typing import NamedTuple

from plaza.core import build
from plaza.core.errors import PlazaError
from plaza.lab.playing import Job, Playing
from plaza.lab.rows import row_of
from plaza.lab.tally import Tally, observations, pair_observations

BATCH_SECONDS = 0.4  # long enough to hide the cost of sending it, short enough for a lively progress bar


class Batch(NamedTuple):
    tallies: list[Tally]  # one for each variant
    rows: list[tuple[int, dict[str, object]]]  # a variant's number, and a row for the CSV file
    seconds: float


def check_version(version: str) -> None:
    if version != build.VERSION:
        raise PlazaError(f"A worker has Plaza {build.VERSION}, and this is {version}. Install the same on all.")


def next_size(played: int, seconds: float) -> int:
    """How many games to put in a batch, after one of that size took so long."""
    return max(1, min(4 * played, int(played * BATCH_SECONDS / max(seconds, 1e-6))))


def play_batch(job: Job, numbers: range, with_rows: bool = False, version: str = build.VERSION) -> Batch:
    check_version(version)
    start = time.perf_counter()
    tallies, rows = [Tally() for _ in job.variants], []
    for index in numbers:
        outcomes = [Playing(job, variant, index).finish() for variant in range(len(job.variants))]
        first = observations(outcomes[0])
        for variant, (tally, outcome) in enumerate(zip(tallies, outcomes, strict=True)):
            if variant and job.paired:
                tally.observe(observations(outcome) | pair_observations(outcomes[0], outcome), first)
            else:
                tally.observe(observations(outcome) if variant else first)
            tally.note(outcome)
            if with_rows:
                rows.append((variant, row_of(outcome)))
    return Batch(tallies, rows, time.perf_counter() - start)
