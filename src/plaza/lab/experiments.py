"""The questions that the lab answers."""

import contextlib
import itertools
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Unpack

from plaza.core import build
from plaza.core.errors import OptionError, PlazaError
from plaza.core.game import Game
from plaza.core.randomness import mix
from plaza.core.text import listed
from plaza.lab.batches import play_batch
from plaza.lab.choosing import Swept
from plaza.lab.estimates import FEWEST
from plaza.lab.goals import Goal
from plaza.lab.interrupts import CtrlC, ctrl_c
from plaza.lab.lineups import Lineup
from plaza.lab.planning import Settings, check_game, job_of, tuning_of, whole
from plaza.lab.playing import Job, guide_to
from plaza.lab.progress import bars, search_bar
from plaza.lab.results import INTERRUPTED, Results
from plaza.lab.rows import row_writer
from plaza.lab.space import Space
from plaza.lab.tally import Tally
from plaza.lab.variants import AS_GIVEN, label_of
from plaza.lab.workers import Pool, WorkersLost, pool

LADDER = ("random", "easy", "medium", "hard")
MOST_RUNG_GAMES = 1000
MOST_VARIANTS = 256
FAIR_SEATS = "fair-seats"
MOST_WORKERS = 512


def simulate(game: Game, *, ladder: int | None = None, **settings: Unpack[Settings]) -> Results:
    """How balanced a game is. `ladder` is the games on each rung; unless it is given, costly rungs are left out."""
    job = job_of([game], settings)
    return _run("simulation", [job, *_rungs(job, ladder)], [AS_GIVEN], settings)


def compare(game: Game, other: Game, *, paired: bool = True, **settings: Unpack[Settings]) -> Results:
    """What changes from one edition or set of options to another. Paired games have the same deals and dice."""
    job = job_of([game, other], settings, paired)
    return _run("comparison", [job], [AS_GIVEN, label_of(game, other)], settings)


def sweep(
    game: Game,
    name: str | Mapping[str, Iterable[int | str]],
    values: Iterable[int | str] = (),
    *,
    goal: str = FAIR_SEATS,
    **settings: Unpack[Settings],
) -> Results:
    """`compare` for each value of an option, or of a cell such as `constants.hand_size` or `TABLE.ROW.COLUMN`.

    Several names, mapped to their values, make a grid.
    """
    check_game(game)
    space = Space(game, {name: values} if isinstance(name, str) else name, MOST_VARIANTS)
    swept = {space.variant(point): point for point in space.points()}
    variants = list(dict.fromkeys([game, *swept]))
    if len(variants) < 2:
        raise OptionError(f"A sweep needs a value of {listed(space.keys)} other than the one that the game has.")
    labels = [AS_GIVEN, *(space.label(swept[variant]) for variant in variants[1:])]
    steps = {", ".join(map(str, space.settings(point).values())): variants.index(each) for each, point in swept.items()}
    job = job_of(variants, settings)
    return _run("sweep", [job], labels, settings, Swept(space.keys, steps, Goal.of(goal, game)))


def tune(
    game: Game, vary: Mapping[str, Iterable[int | str]], *, goal: str = FAIR_SEATS, **settings: Unpack[Settings]
) -> Results:
    """Searches those values for the ones that best meet the goal. `games` is the number in all."""
    if settings.get("csv"):
        raise OptionError("A search saves no rows. Compare its winner with the game to get them.")
    search, stopped = tuning_of(game, vary, goal, settings), None
    with ctrl_c() as key:
        try:
            with _pool(settings) as players, search_bar(search, settings.get("progress", False)) as show:
                while search.tasks:
                    tasks = [search.tasks.popleft() for _ in range(len(search.tasks))]
                    work = (partial(play_batch, task.job, task.numbers, False, build.VERSION) for task in tasks)
                    for task, batch in zip(tasks, players.in_order(work), strict=True):
                        with key.put_off():
                            search.take(task, batch)
                        show()
                key.heeded = False
        except KeyboardInterrupt:
            key.pressed, stopped = True, INTERRUPTED
        except WorkersLost as error:
            stopped = str(error)
        key.heeded = False
        if not search.has_results:
            lead = f" Its best so far, unconfirmed: {search.space.label(search.best)}." if search.best else ""
            raise PlazaError(f"The search was not finished, as {stopped}.{lead}")
        return search.results(stopped)


def _pool(settings: Settings) -> contextlib.AbstractContextManager[Pool]:
    workers = settings.get("workers")
    return pool(None if workers is None else whole("workers", workers, 1, MOST_WORKERS), settings.get("scheduler"))


def _rungs(job: Job, asked: int | None) -> list[Job]:
    """One team of each level against the level below."""
    game = job.variants[0]
    teams, rungs = len(game.teams), []
    # Unless asked for, a rung takes at most twice as long as the main games, or as the usual number of them.
    budget = 2 * min(job.games * job.lineup.cost(game), guide_to(game).stats.usual_games)
    for number, (weak, strong) in enumerate(itertools.pairwise(LADDER), 1):
        lineup = Lineup.of(game, [strong, *[weak] * (teams - 1)])
        if asked is None:
            rotations = min(MOST_RUNG_GAMES, job.games, int(budget / lineup.cost(game))) // teams
            games = rotations * teams if rotations * teams >= FEWEST else 0
        else:
            games = whole("ladder", asked, 0)
        if games:
            rungs.append(Job(job.variants, lineup, mix(job.seed, -number), games))
    return rungs


def _run(
    kind: str,
    jobs: Sequence[Job],
    labels: Sequence[str],
    settings: Settings,
    swept: Swept | None = None,
) -> Results:
    tallies = [[Tally() for _ in job.variants] for job in jobs]
    stopped = None
    with ctrl_c() as key:
        try:
            try:
                _play(jobs, tallies, labels, settings, key)
            finally:
                key.heeded = False
        except KeyboardInterrupt:
            key.pressed = True
            if any(tally.games < job.games for job, (tally, *_) in zip(jobs, tallies, strict=True)):
                stopped = INTERRUPTED
        except WorkersLost as error:
            stopped = str(error)
        if not tallies[0][0].games:
            raise PlazaError(f"No game was finished, as {stopped}.")
        return Results(kind, jobs, tallies, labels, stopped, swept)


def _play(
    jobs: Sequence[Job], tallies: Sequence[Sequence[Tally]], labels: Sequence[str], settings: Settings, key: CtrlC
) -> None:
    path = settings.get("csv")
    with (
        row_writer(Path(path)) if path else contextlib.nullcontext() as write,
        _pool(settings) as players,
        bars(jobs, players.size, settings.get("progress", False)) as advance,
    ):
        for number, job in enumerate(jobs):
            for batch in players.batches(job, with_rows=write is not None and number == 0):
                with key.put_off():
                    for tally, more in zip(tallies[number], batch.tallies, strict=True):
                        tally.merge(more)
                    for variant, row in batch.rows:
                        assert write is not None
                        write({"variant": labels[variant], **row} if len(labels) > 1 else row)
                advance(number, batch.tallies[0].games)
        key.heeded = False  # there is nothing left to stop
