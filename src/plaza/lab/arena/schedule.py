"""Hands out the games that the ledger lacks, and enters each as it ends."""

import math
import queue
import time
from collections.abc import Callable, Sequence
from functools import partial

from plaza.core import build
from plaza.lab.arena.bouts import Played, Seating, play
from plaza.lab.arena.ledger import Ledger
from plaza.lab.arena.pairings import Pairing
from plaza.lab.arena.stopping import Goal
from plaza.lab.batches import next_size
from plaza.lab.interrupts import CtrlC
from plaza.lab.workers import Pool, Task


class Course:
    """How far one pairing has got."""

    def __init__(self, pairing: Pairing, goal: Goal) -> None:
        self.pairing, self.goal = pairing, goal
        self.begun = pairing.games
        self.aim = goal.aim(pairing.shares)
        self.batch_size = 1

    @property
    def finished(self) -> bool:
        return len(self.pairing.deals) >= self.aim

    def unbegun(self, in_time: bool) -> int:
        """Once time is up, only the rest of a deal. To drop the games in play would favour short ones."""
        teams = self.pairing.teams
        return self.aim * teams - self.begun if in_time else -self.begun % teams

    def take(self, most: int) -> list[Seating]:
        numbers = range(self.begun, self.begun + min(most, self.batch_size))
        self.begun = numbers.stop
        return [seating for seating in map(self.pairing.seating, numbers) if seating not in self.pairing.ledger.bouts]

    def note(self, played: Played) -> None:
        self.batch_size = next_size(len(played.bouts), played.seconds)
        self.pairing.catch_up()
        self.begun = max(self.begun, self.pairing.games)
        if self.finished:
            self.aim = self.goal.aim(self.pairing.shares)


def play_out(
    ledger: Ledger,
    courses: Sequence[Course],
    pool: Pool,
    minutes: float | None,
    key: CtrlC,
    show: Callable[[Pairing], None],
) -> None:
    """The pairings take turns, so that each has some games whenever the run ends."""
    deadline, version = time.monotonic() + 60 * (minutes or math.inf), build.VERSION
    ended: queue.SimpleQueue[Task[Played]] = queue.SimpleQueue()
    running: dict[Task[Played], Course] = {}
    while True:
        in_time = time.monotonic() < deadline
        ready = [course for course in courses if course.unbegun(in_time) > 0]
        if ready and len(running) < pool.size:
            course = min(ready, key=lambda each: (each.begun % each.pairing.teams == 0, each.begun))
            if seatings := course.take(math.ceil(course.unbegun(in_time) / pool.size)):
                task = pool.submit(partial(play, ledger.game, ledger.seed, seatings, version))
                running[task] = course
                task.add_done_callback(ended.put)
        elif running:
            try:
                task = ended.get(timeout=1)  # on Windows, a wait without end does not hear Ctrl-C
            except queue.Empty:
                continue
            course, played = running.pop(task), task.result()
            with key.put_off():
                ledger.add(played.bouts)
                course.note(played)
            if played.fault:
                raise played.fault
            show(course.pairing)
        else:
            return
