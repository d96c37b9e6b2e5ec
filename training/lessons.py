"""What self-play leaves for a network to learn: groups of cues, each with its result.

A policy's group is the moves of one choice, and a value's is the seats of one position.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

ABSENT = -1  # pads a short list of cues, and a short group


class Lessons(NamedTuple):
    cues: np.ndarray  # by group, member and cue
    results: np.ndarray  # by group and member


class Notebook:
    def __init__(self, members: int, cues: int) -> None:
        self.members, self.width = members, cues
        self.cues, self.results = array("h"), array("f")
        self.padding = array("h", [ABSENT] * members * cues)

    def add(self, cues: Sequence[list[int]], results: list[float]) -> None:
        for member in cues:
            assert len(member) <= self.width, "the game gives more cues than its course allows for"
            self.cues.fromlist(member)
            self.cues += self.padding[: self.width - len(member)]
        self.cues += self.padding[: (self.members - len(cues)) * self.width]
        self.results.fromlist(results + [0.0] * (self.members - len(cues)))

    def lessons(self) -> Lessons:
        cues = np.frombuffer(self.cues, np.int16).reshape(-1, self.members, self.width)
        return Lessons(cues, np.frombuffer(self.results, np.float32).reshape(-1, self.members))


def joined(parts: Iterable[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))
