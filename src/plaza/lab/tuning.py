"""The search for the values that best meet a goal. It says which games to play next, and anyone may play them.

It surveys the settings, fits a surface to what it has seen, and spends ever more games on ever fewer of those that the
surface likes. The winner then meets the game as given on fresh deals, and only those games are reported.
"""

import math
import random
import statistics
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from plaza.core.game import Game
from plaza.core.randomness import mix
from plaza.lab.batches import Batch
from plaza.lab.choosing import Tuned
from plaza.lab.estimates import ALPHA, FEWEST, Ratio, student
from plaza.lab.goals import Goal
from plaza.lab.playing import Job, guide_to
from plaza.lab.results import Results
from plaza.lab.space import Point, Space
from plaza.lab.surface import Surface
from plaza.lab.tally import Tally
from plaza.lab.variants import AS_GIVEN, label_of

MOST_POINTS = 20_000
# How many settings each round plays, and its share of the games. The rest go to the confirmation.
ROUNDS = ((48, 0.2), (16, 0.12), (10, 0.12), (6, 0.14), (4, 0.17))
USUAL_RUNS = 8  # a search takes as many games as this many simulations
LEAST_GAMES = 1000
BLOCKS = 20  # of the confirmation's deals, for its jackknife
MOST_REFUSED = 300


class Task(NamedTuple):
    point: Point | None  # None in the confirmation
    job: Job
    numbers: range


class Tuning:
    """`job` has the game as given, and the number of games in all. Nothing here depends on time or on the workers."""

    def __init__(self, job: Job, vary: Mapping[str, Iterable[int | str]], goal: str) -> None:
        self.job, self.game = job, job.variants[0]
        self.space, self.goal = Space(self.game, vary, MOST_POINTS), Goal.of(goal, self.game)
        self.tasks: deque[Task] = deque()
        self.played = 0
        self.best: Point | None = None  # so far
        self._round = 0
        self._awaited = 0
        self._seen: dict[Point, tuple[Game, Tally]] = {}
        self._refused: set[Point] = set()
        self._final: Job | None = None
        self._blocks: list[list[Tally]] = []
        self._plan()

    @property
    def is_confirming(self) -> bool:
        return self._final is not None

    @property
    def has_results(self) -> bool:
        return any(block[0].games for block in self._blocks)

    def take(self, task: Task, batch: Batch) -> None:
        """In the order of `tasks`."""
        if task.point is None:
            tallies = self._blocks[task.numbers.start // self._task_size(task.job) % BLOCKS]
        else:
            tallies = [self._seen[task.point][1]]
        for tally, more in zip(tallies, batch.tallies, strict=True):
            tally.merge(more)
            self.played += more.games
        self._awaited -= 1
        if not self._awaited and not self.is_confirming:
            self._round += 1
            self._plan()

    def results(self, stopped: str | None = None) -> Results:
        assert self._final and self.best
        variants, tallies = self._final.variants, _merged(self._blocks)
        misses = [self.goal.miss_of(*pair) for pair in zip(variants, tallies, strict=True)]
        gain, reach = misses[0] - misses[-1], self._gain_reach()
        settings = self.space.settings(self.best) if len(variants) > 1 else {}
        tuned = Tuned(self.goal, settings, misses[0], misses[-1], gain > reach, len(self._seen), self.played)
        labels = [AS_GIVEN, *(label_of(self.game, other) for other in variants[1:])]
        return Results("tuning", [self._final], [tallies], labels, stopped, tuned=tuned)

    def _plan(self) -> None:
        if self._round:
            wanted = self._ranked()
        else:
            wanted = self.space.points()
            random.Random(self.job.seed).shuffle(wanted)
            wanted.insert(0, min(wanted, key=self.space.change))
        if self._round == len(ROUNDS):
            return self._confirm()
        count, share = ROUNDS[self._round]
        chosen = self._playable(dict.fromkeys(wanted), count)
        for point in chosen:
            variant, tally = self._seen[point]
            # Deals of its own, so that each setting's luck is independent, as the surface takes it to be.
            seed = mix(self.job.seed, 1 + list(self._seen).index(point))
            games = max(2, round(share * self.job.games / len(chosen)))
            self._queue(point, replace(self.job, variants=(variant,), seed=seed), tally.games, games)

    def _playable(self, wanted: Iterable[Point], count: int) -> list[Point]:
        chosen, errors = [], []
        for point in wanted:
            if point not in self._seen:
                variant = self.space.playable(point)
                if not isinstance(variant, Game):
                    self._refused.add(point)
                    errors.append(variant)
                    if len(errors) == MOST_REFUSED:
                        break
                    continue
                self._seen[point] = variant, Tally()
            chosen.append(point)
            if len(chosen) == count:
                break
        if not self._seen:
            raise errors[0]
        return chosen or list(self._seen)[:count]

    def _ranked(self) -> list[Point]:
        """By turns, the best by the surface, and the smallest change that is as good."""
        surface, points = self._surface(), [point for point in self.space.points() if point not in self._refused]
        misses = {point: self.goal.miss(surface.at(self.space.place(point))) for point in points}

        def modest_first(among: Sequence[Point]) -> list[Point]:
            enough = min(misses[point] for point in among) + self.goal.slack
            return sorted(
                among, key=lambda point: (max(misses[point], enough), self.space.change(point), misses[point])
            )

        most = max(tally.games for _, tally in self._seen.values())
        self.best = modest_first([point for point, (_, tally) in self._seen.items() if 3 * tally.games >= most])[0]
        pairs = zip(modest_first(points), sorted(points, key=misses.__getitem__), strict=True)
        return [self.best, *(point for pair in pairs for point in pair)]

    def _surface(self) -> Surface:
        offsets = [self.goal.offsets(*pair) for pair in self._seen.values()]
        keys = sorted({key for each in offsets for key in each})
        scale = 1 if self.goal.length else 100
        luck = statistics.fmean(
            tally.games * scale**2 * Ratio(tally.sums(key), share=False).variance
            for (_, tally), found in zip(self._seen.values(), offsets, strict=True)
            for key in found
        )
        figures = [[each.get(key, 0.0) for key in keys] for each in offsets]
        noises = [luck / tally.games for _, tally in self._seen.values()]
        return Surface([self.space.place(point) for point in self._seen], figures, noises)

    def _confirm(self) -> None:
        assert self.best
        variants = tuple(dict.fromkeys([self.game, self._seen[self.best][0]]))
        games = max(FEWEST, (self.job.games - self.played) // len(variants))
        self._final = replace(self.job, variants=variants, games=games)
        self._blocks = [[Tally() for _ in variants] for _ in range(BLOCKS)]
        self._queue(None, self._final, 0, games)

    def _task_size(self, job: Job) -> int:
        """About half a second's worth, and at least one for each block."""
        affordable = guide_to(self.game).stats.usual_games / 60 / job.lineup.cost(self.game) / len(job.variants)
        return max(1, min(int(affordable), job.games // BLOCKS))

    def _queue(self, point: Point | None, job: Job, first: int, games: int) -> None:
        size, end = self._task_size(job), first + games
        tasks = [Task(point, job, range(start, min(start + size, end))) for start in range(first, end, size)]
        self.tasks += tasks
        self._awaited += len(tasks)

    def _gain_reach(self) -> float:
        """How far luck could put the gain out, by leaving out each block of deals in turn."""
        assert self._final
        blocks, given, best = [each for each in self._blocks if each[0].games], self.game, self._final.variants[-1]
        if len(blocks) < 2 or sum(block[0].games for block in blocks) < FEWEST:
            return math.inf
        rests = [_merged(blocks[:index] + blocks[index + 1 :]) for index in range(len(blocks))]
        gains = [self.goal.miss_of(given, rest[0]) - self.goal.miss_of(best, rest[-1]) for rest in rests]
        return student(len(blocks) - 1, ALPHA) * math.sqrt((len(blocks) - 1) * statistics.pvariance(gains))


def _merged(blocks: Sequence[Sequence[Tally]]) -> list[Tally]:
    totals = [Tally() for _ in blocks[0]]
    for block in blocks:
        for total, tally in zip(totals, block, strict=True):
            total.merge(tally)
    return totals
