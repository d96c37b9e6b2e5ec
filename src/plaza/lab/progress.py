"""What a run says while it is going on."""

import contextlib
import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from plaza.core.text import counted
from plaza.core.view import View
from plaza.lab.estimates import FEWEST, detectable
from plaza.lab.figures import main_alpha
from plaza.lab.lineups import Lineup, iterations_of, make_bot
from plaza.lab.playing import Job, Playing
from plaza.lab.tuning import Tuning

TRIAL_SECONDS = 0.25
SEARCH_SECONDS = 2
SEARCHES_TIMED = 30


def forecast(jobs: Sequence[Job], workers: int) -> str:
    """How long the run should take, and how small a difference it can detect."""
    job, ladder = jobs[0], jobs[1:]
    game, several = job.variants[0], len(job.variants) > 1
    seconds = sum(_seconds_a_game(each) * len(each.variants) * -(-each.games // workers) for each in jobs)
    plan = f"{job.games:,} game{'' if job.games == 1 else 's'} of {game.title}"
    plan += f" in each of {len(job.variants)} variants" if several else ""
    plan += f", and {sum(rung.games for rung in ladder):,} on the ladder of bots" if ladder else ""
    machine = f"With {counted(workers, 'worker')} on an idle machine"
    opening = f"Playing {plan}. {machine}, that should take about {_duration(seconds)}."
    if job.games < FEWEST:
        return f"{opening}\nThat is too few to detect any difference: a verdict needs {FEWEST} games."
    points = 100 * detectable(1 / len(game.teams), job.games, main_alpha(job, len(ladder)))
    if several:
        pairing = ", or less where paired games run alike" if job.paired else ""
        return f"{opening}\nIt can detect a change of {points * 2**0.5:.1f} points in a seat’s win rate{pairing}."
    return f"{opening}\nIt can detect a seat whose win rate is {points:.1f} points from fair."


def _seconds_a_game(job: Job) -> float:
    """In processor time, as the workers are starting up meanwhile and would make the clock's too long."""
    game, lineup = job.variants[0], job.lineup
    playing, views = Playing(replace(job, lineup=Lineup.of(game, "easy")), 0, 0), []
    while (seat := playing.match.state.to_move) is not None:
        views.append(playing.match.state.view(seat))
        playing.decide()
    random.Random(0).shuffle(views)
    # A search's cost varies widely through a game, so it is timed on positions from all over one.
    searches = [name for name in lineup.names if iterations_of(game, name)]
    searching = sum(_seconds_a_search(name, views) * lineup.bots.count(name) for name in searches) / len(lineup.bots)
    others = replace(lineup, bots=tuple("easy" if name in searches else name for name in lineup.bots))
    return _trial(replace(job, lineup=others), len(views)) + searching * len(views)


def _seconds_a_search(name: str, views: Sequence[View]) -> float:
    bot, start, timed = make_bot(name, 0), time.process_time(), 0
    while timed < min(SEARCHES_TIMED, len(views)) and time.process_time() - start < SEARCH_SECONDS:
        bot.choose(views[timed])
        timed += 1
    return (time.process_time() - start) / timed


def _trial(job: Job, usual_decisions: int) -> float:
    """Seconds a game, from whole games where any finishes in time."""
    playing, games = Playing(job, 0, 0), 0
    start = finished = time.process_time()
    deadline = time.monotonic() + TRIAL_SECONDS
    while games < job.games and (time.monotonic() < deadline or not playing.decisions):
        if not playing.decide():
            playing.finish()
            games, finished = games + 1, time.process_time()
            playing = Playing(job, 0, games)
    return (finished - start) / games if games else (time.process_time() - start) / playing.decisions * usual_decisions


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


@contextlib.contextmanager
def search_bar(search: Tuning, shown: bool) -> Iterator[Callable[[], None]]:
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4, disable=not shown) as progress:
        task = progress.add_task("Searching", total=search.job.games)
        yield lambda: progress.update(
            task, completed=search.played, description="Confirming" if search.is_confirming else "Searching"
        )
