"""Tells when the server is near its ceiling, so that it can turn new tables away."""

import statistics
import time
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from plaza.tables.room import Room
from plaza.tables.stored import Header

SECONDS_BETWEEN = 0.25
READINGS = 12
FULL_SHARE = 0.8  # of one core, which is all that the tables can use
LONG_LAG = 0.1  # as where other programs take the core
FEW_MOVES_A_SECOND = 100  # below this, whatever keeps the server busy is not its people's tables


class Reading(NamedTuple):
    at: float
    cpu: float
    moves: int


class Gauge:
    def __init__(self) -> None:
        self._moves = 0
        self._readings: deque[Reading] = deque(maxlen=READINGS)

    def count(self, room: Room, before: Header) -> None:
        self._moves += bool(room.watchers) and not before.bot_to_move and room.table.header.version > before.version

    async def read(self) -> None:
        self._readings.append(Reading(time.monotonic(), time.process_time(), self._moves))

    @property
    def is_full(self) -> bool:
        if len(self._readings) < READINGS:
            return False
        first, last = self._readings[0], self._readings[-1]
        seconds = last.at - first.at
        lag = statistics.median(b.at - a.at for a, b in pairwise(self._readings)) - SECONDS_BETWEEN
        is_pressed = last.cpu - first.cpu > FULL_SHARE * seconds or lag > LONG_LAG
        return is_pressed and last.moves - first.moves > FEW_MOVES_A_SECOND * seconds
