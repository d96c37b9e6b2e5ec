"""What a run says while it is going on."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from plaza.core.text import counted
from plaza.lab.estimates import FEWEST, detectable
from plaza.lab.figures import main_alpha
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job, Playing

TRIAL_SECONDS = 0.25


def forecast(jobs: Sequence[Job], workers: int) -> str:
    """How long the run should take, and how small a difference it can detect."""
    job, ladder = jobs[0], jobs[1:]
    game, several = job.variants[0], len(job.variants) > 1
    seconds = sum(_seconds_a_game(each) * len(each.variants) * -(-each.games // workers) for each in jobs)
    plan = f"{job.games:,} game{'' if job.games == 1 else 's'} of {game.title}"
    plan += f" in each of {len(job.variants)} variants" if several else ""
    plan += f", and {sum(rung.games for rung in ladder):,} on the ladder of bots" if ladder else ""
    opening = f"Playing {plan}. With {counted(workers, 'worker')} that should take about {_duration(seconds)}."
    if job.games < FEWEST:
        return f"{opening}\nThat is too few to detect any difference: a verdict needs {FEWEST} games."
    points = 100 * detectable(1 / len(game.teams), job.games, main_alpha(job, len(ladder)))
    if several:
        pairing = ", or less where paired games run alike" if job.paired else ""
        return f"{opening}\nIt can detect a change of {points * 2**0.5:.1f} points in a seat’s win rate{pairing}."
    return f"{opening}\nIt can detect a seat whose win rate is {points:.1f} points from fair."


def _seconds_a_game(job: Job) -> float:
    """By a short trial. Where that does not finish a game, one among `easy` bots tells how many decisions it has."""
    games = decisions = 0
    playing = Playing(job, 0, 0)
    start = time.perf_counter()
    while time.perf_counter() - start < TRIAL_SECONDS or (not games and decisions < 2 * playing.game.players):
        decisions += 1
        if not playing.decide():
            playing.finish()
            games += 1
            if games == job.games:
                break
            playing = Playing(job, 0, games)
    seconds = time.perf_counter() - start
    if games:
        return seconds / decisions * (decisions - (0 if games == job.games else playing.decisions)) / games
    quick = replace(job, lineup=Lineup.of(job.variants[0], "easy"))
    return seconds / decisions * Playing(quick, 0, 0).finish().playing.decisions


def _duration(seconds: float) -> str:
    size, unit = (3600, "hour") if seconds > 5400 else (60, "minute") if seconds > 90 else (1, "second")
    return counted(max(1, round(seconds / size)), unit)


@contextlib.contextmanager
def bars(jobs: Sequence[Job], workers: int, shown: bool) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes a job's number and how many more of its games are done."""
    if not shown:
        yield lambda job, games: None
        return
    console = Console(stderr=True)
    console.out(forecast(jobs, workers), highlight=False)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, refresh_per_second=4) as progress:
        names = ["Games", *(" against ".join(rung.lineup.names) for rung in jobs[1:])]
        tasks = [progress.add_task(name, total=job.games) for name, job in zip(names, jobs, strict=True)]
        yield lambda job, games: progress.advance(tasks[job], games)
