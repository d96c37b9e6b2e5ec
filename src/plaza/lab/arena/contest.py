"""A run of the arena, from what was asked to the standings."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, TextColumn, TimeElapsedColumn

from plaza.core import build
from plaza.core.errors import OptionError, PlazaError, printable, unknown
from plaza.core.game import Game
from plaza.lab.arena.ledger import Ledger
from plaza.lab.arena.pairings import Pairing, distinct, names_in, round_robin
from plaza.lab.arena.schedule import Course, play_out
from plaza.lab.arena.standings import Standings
from plaza.lab.arena.stopping import Goal
from plaza.lab.experiments import MOST_WORKERS
from plaza.lab.interrupts import ctrl_c
from plaza.lab.lineups import make_bot
from plaza.lab.planning import whole
from plaza.lab.results import INTERRUPTED
from plaza.lab.workers import WorkersLost, pool

USUAL_MOST = 2000  # games of a pairing
USUAL_ANCHOR = "easy"
TIME_UP = "the time was up"
FAILED = "something went wrong"


@dataclass(frozen=True)
class Contest:
    """Each bot meets each field. With no fields the bots meet each other, and with no bots the ledger is only read."""

    game: Game
    bots: Sequence[str] = ()
    fields: Sequence[str] = ()
    ladder: bool = False  # whether each bot meets only the one before it
    games: int | None = None  # of each pairing; unless given, it plays until the answer is clear
    most: int | None = None
    target: float | None = None
    minutes: float | None = None
    anchor: str | None = None
    ledger: Path | None = None
    seed: int | None = None
    workers: int | None = None
    scheduler: str | None = None

    def run(self) -> tuple[Standings, PlazaError | None]:
        """With whatever fault, such as a bot's, cut it short after a deal was finished."""
        self._check()
        goal, ledger, names = self._goal(), Ledger(self.game, self.seed, self.ledger), self._names()
        if names and ledger.release != build.VERSION:
            then = printable(f"{self.ledger} was played in release {ledger.release}")
            raise PlazaError(f"{then}, whose bots may differ. Name no bots to read it, or name another ledger.")
        anchor = self._anchor(names + names_in(ledger))
        pairings, fault = distinct(ledger, names), None
        try:
            stopped = self._play(ledger, [Course(pairing, goal) for pairing in pairings])
        except PlazaError as error:
            stopped, fault = FAILED, error
        if anchor:
            pairings = distinct(ledger, names + names_in(ledger))
        if not any(pairing.deals for pairing in pairings):
            why = f"No deal was finished, as {stopped}." if stopped else f"{self.ledger} holds no deals."
            raise fault or PlazaError(why)
        return Standings(ledger, pairings, goal, anchor, stopped), fault

    def _names(self) -> list[tuple[str, str]]:
        """The bot and the field of each pairing."""
        if self.fields:
            return [(bot, field) for bot in self.bots for field in self.fields if bot != field]
        if self.ladder:
            return [(later, earlier) for earlier, later in itertools.pairwise(self.bots)]
        return list(round_robin(self.bots))

    def _check(self) -> None:
        if len(self.game.teams) < 2:
            raise OptionError(f"The arena needs two sides, and {self.game!r} has one.")
        if not self._names() and (self.bots or self.fields or not self.ledger):
            raise OptionError("Name a bot and another as its field, as in 'hard --against easy', or two or more bots.")
        if self.ladder and self.fields:
            raise OptionError("--ladder sets each bot against the one before it, so it takes no --against.")
        if self.games is not None and self.most is not None:
            raise OptionError("--games plays just that many, and --most stops sooner if it is clear. Give one.")
        if self.target is not None and not 0 < self.target < 1:
            raise OptionError("--target is a share of the wins between 0 and 100%, such as 60% or 0.6.")
        if self.minutes is not None and not self.minutes > 0:
            raise OptionError(f"--minutes must be more than 0, not {self.minutes:g}.")
        if self.workers is not None:
            whole("--workers", self.workers, 1, MOST_WORKERS)
        for name in (*self.bots, *self.fields):
            make_bot(name, 0)  # a bad name is refused here, and not by every worker

    def _goal(self) -> Goal:
        teams = len(self.game.teams)
        if self.games is not None:
            games = whole("--games", self.games, 1)
        else:
            games = USUAL_MOST if self.most is None else whole("--most", self.most, 1)
        deals = math.ceil(games / teams) if self.bots else 0
        return Goal(deals, self.target or 1 / teams, until_clear=bool(self.bots) and self.games is None)

    def _anchor(self, pairs: Sequence[tuple[str, str]]) -> str | None:
        """A challenge gives ratings only if it names one."""
        names = list(dict.fromkeys([*self.bots, *(name for pair in pairs for name in pair)]))
        if self.anchor is not None and self.anchor not in names:
            raise OptionError(unknown("bot here", self.anchor, names))
        if self.anchor or self.fields or not names:
            return self.anchor
        return USUAL_ANCHOR if USUAL_ANCHOR in names else names[0]

    def _play(self, ledger: Ledger, courses: Sequence[Course]) -> str | None:
        """Why it stopped early, if it did."""
        reason = TIME_UP
        with ctrl_c() as key:
            try:
                try:
                    if not all(course.finished for course in courses):
                        with pool(self.workers, self.scheduler) as players, _counters(courses) as show:
                            play_out(ledger, courses, players, self.minutes, key, show)
                finally:
                    key.heeded = False
            except KeyboardInterrupt:
                key.pressed, reason = True, INTERRUPTED
            except WorkersLost as error:
                reason = str(error)
        return None if all(course.finished for course in courses) else reason


@contextlib.contextmanager
def _counters(courses: Sequence[Course]) -> Iterator[Callable[[Pairing], None]]:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}: {task.completed:,} games", markup=False), TimeElapsedColumn()
    with Progress(
        *columns, console=console, refresh_per_second=2, transient=True, disable=not console.is_terminal
    ) as bars:
        tasks = {
            each: bars.add_task(f"{each.bot} against {each.field}", total=None, completed=each.games)
            for each in (course.pairing for course in courses)
        }
        yield lambda pairing: bars.update(tasks[pairing], completed=pairing.games)
