"""The three questions that the lab answers."""

import contextlib
import itertools
import operator
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict, Unpack

from plaza.core.errors import OptionError, PlazaError, quoted
from plaza.core.game import Game
from plaza.core.options import is_whole
from plaza.core.randomness import mix, whole_seed
from plaza.lab.estimates import FEWEST
from plaza.lab.interrupts import CtrlC, ctrl_c
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job, guide_to
from plaza.lab.progress import bars
from plaza.lab.results import INTERRUPTED, Results
from plaza.lab.rows import row_writer
from plaza.lab.tally import Tally
from plaza.lab.variants import AS_GIVEN, changed, label_of
from plaza.lab.workers import WorkersLost, pool

LADDER = ("random", "easy", "medium", "hard")
MOST_RUNG_GAMES = 1000
MOST_VALUES = 50
MOST_WORKERS = 512


class Settings(TypedDict, total=False):
    bots: str | Sequence[str]  # "easy" unless given
    games: int | None  # of each variant; unless given, about a minute's worth
    seed: int | None
    workers: int | None  # one for each core unless given; with 1 the games are played in this process
    scheduler: str | None  # a Dask scheduler's address
    csv: str | os.PathLike[str] | None
    progress: bool


def simulate(game: Game, *, ladder: int | None = None, **settings: Unpack[Settings]) -> Results:
    """How balanced a game is. `ladder` is the games on each rung; unless it is given, costly rungs are left out."""
    job = _job([game], settings)
    return _run("simulation", [job, *_rungs(job, ladder)], [AS_GIVEN], settings)


def compare(game: Game, other: Game, *, paired: bool = True, **settings: Unpack[Settings]) -> Results:
    """What changes from one edition or set of options to another. Paired games have the same deals and dice."""
    job = _job([game, other], settings, paired)
    return _run("comparison", [job], [AS_GIVEN, label_of(game, other)], settings)


def sweep(game: Game, name: str, values: Iterable[int | str], **settings: Unpack[Settings]) -> Results:
    """`compare` for each value of one option, or of one cell such as `constants.hand_size` or `TABLE.ROW.COLUMN`."""
    _check_game(game)
    tried = [values] if isinstance(values, str) else list(itertools.islice(values, MOST_VALUES + 1))
    if len(tried) > MOST_VALUES:
        raise OptionError(f"A sweep takes at most {MOST_VALUES} values.")
    swept = {changed(game, {name: value}): str(value) for value in tried}
    variants = list(dict.fromkeys([game, *swept]))
    if len(variants) < 2:
        raise OptionError(f"A sweep needs a value of {name} other than the one that the game has.")
    labels = [AS_GIVEN, *(f"{name} = {swept[variant]}" for variant in variants[1:])]
    steps = {value: variants.index(variant) for variant, value in swept.items()}
    return _run("sweep", [_job(variants, settings)], labels, settings, (name, steps))


def _check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise OptionError(f"The lab takes a game from plaza.load, not {quoted(game)}.")


def whole(name: str, value: Any, least: int, most: int = 10**9) -> int:
    if not is_whole(value) or not least <= value <= most:
        raise OptionError(f"{name} must be a whole number from {least} to {most:,}, not {quoted(value)}.")
    return operator.index(value)


def _job(variants: Sequence[Game], settings: Settings, paired: bool = True) -> Job:
    if strangers := settings.keys() - Settings.__optional_keys__:
        raise OptionError(f"The lab has no setting {min(strangers)!r}. A game’s options go to plaza.load.")
    for game in variants:
        _check_game(game)
    game, games, seed = variants[0], settings.get("games"), settings.get("seed")
    if any((game.name, game.players) != (other.name, other.players) for other in variants):
        raise OptionError("Both sides of a comparison must be the same game, with the same number of players.")
    if any(game.teams != other.teams for other in variants):
        raise OptionError("That changes the teams, and a team’s wins and scores are not a lone seat’s. Simulate each.")
    lineup = Lineup.of(game, settings.get("bots", "easy"))
    if games is None:
        affordable = guide_to(game).stats.usual_games / lineup.cost(game) / len(variants)
        games = max(100, int(float(f"{affordable:.2g}")))
        games += -games % len(lineup.groups) if len(lineup.names) > 1 else 0  # whole rotations
    seed = secrets.randbelow(10**6) if seed is None else whole_seed(seed)
    return Job(tuple(variants), lineup, seed, whole("games", games, 1), paired)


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
    swept: tuple[str, Mapping[str, int]] | None = None,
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
    workers, path = settings.get("workers"), settings.get("csv")
    workers = None if workers is None else whole("workers", workers, 1, MOST_WORKERS)
    with (
        row_writer(Path(path)) if path else contextlib.nullcontext() as write,
        pool(workers, settings.get("scheduler")) as players,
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
