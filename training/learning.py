"""Teaches a `plaza.core.network.Network` how much better or worse than the others each move of a choice did."""

import argparse
import json
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from multiprocessing import get_context
from typing import Any

import numpy as np
from scipy import sparse

from plaza.core.network import LARGEST_WEIGHT, RATING_UNIT, Network

UNITS = 32
BATCH = 2048  # choices
LESSON = 5  # batches, played in one process
DECAY = 0.3
DAMPING = 1e-5
REMEMBERED = 6  # generations

Choice = list[tuple[list[int], float]]  # for each move that was played out, its cues and its result
Choices = Callable[[Network | None, int], Iterator[Choice]]  # from the last network, if there is one yet, and a seed
Fitted = dict[str, list[Any]]
BLANK = Network({"hidden": [], "output": []})  # enough to list a move's cues


@dataclass
class Batch:
    cues: sparse.csr_array  # a row for each move of each choice
    starts: np.ndarray  # each choice's first row
    sizes: np.ndarray
    results: np.ndarray

    def over_choice(self, combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        """For each move, the sum or the greatest of the values in its choice."""
        return np.repeat(combine.reduceat(values, self.starts), self.sizes)


def next_batch(source: Iterator[Choice], levels: int, size: int) -> Batch:
    rows, ends, results, sizes = array("i"), array("i", [0]), array("f"), array("i")
    for choice in islice(source, size):
        for cues, result in choice:
            rows.fromlist(cues)
            ends.append(len(rows))
            results.append(result)
        sizes.append(len(choice))
    ones = np.ones(len(rows), np.int8)
    matrix = sparse.csr_array((ones, np.array(rows), np.array(ends)), shape=(len(results), levels))
    return Batch(matrix, np.cumsum(sizes) - sizes, np.array(sizes), np.array(results))


class Learner:
    """The network in floating point, taught by Adam. `steady` is a running mean of its weights, which plays better.

    So small a network does better to tell the good moves apart than to rate the bad ones exactly. It gives little
    heed to a move that it rates more than `heed` below the best.
    """

    def __init__(self, levels: int, heed: float, seed: int) -> None:
        self.levels, self.heed = levels, heed
        self.rng = np.random.default_rng(seed)
        self.weights = self.rng.normal(0, 0.03, (levels + 1, UNITS)).astype(np.float32)  # the last row is the output's
        self.weights[-1] = np.resize([0.05, -0.05], UNITS)
        self.steady = self.weights.copy()
        self.drift, self.noise = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def learn(self, batch: Batch, rate: float) -> None:
        hidden, output = self.weights[:-1], self.weights[-1]
        units = np.maximum(batch.cues @ hidden, 0)
        ratings = units @ output
        heed = np.exp((ratings - batch.over_choice(np.maximum, ratings)) / self.heed) + 0.05
        error = ratings - batch.results
        error = heed * (error - batch.over_choice(np.add, heed * error) / batch.over_choice(np.add, heed))
        slope = np.vstack([batch.cues.T @ ((units > 0) * np.outer(error, output)), error @ units]) / len(batch.sizes)
        self.steps += 1
        self.drift += 0.1 * (slope - self.drift)
        self.noise += max(0.002, 1 / self.steps) * (slope**2 - self.noise)
        self.weights -= rate * (self.drift / (np.sqrt(self.noise) + DAMPING) + DECAY * self.weights)
        self.steady += 0.003 * (self.weights - self.steady)

    def whole_numbers(self) -> Fitted:
        """Each unit is scaled to fill the range, and its output weight makes up for that."""
        hidden, output = self.steady[:-1], self.steady[-1]
        step = np.abs(hidden).max(axis=0) / LARGEST_WEIGHT
        return {
            "hidden": np.rint(hidden / step).astype(int).tolist(),
            "output": np.rint(output * step * RATING_UNIT).astype(int).tolist(),
        }


def lesson(choices: Choices, fitted: Fitted | None, levels: int, size: int, seed: int) -> list[Batch]:
    source = choices(Network(fitted) if fitted else None, seed)
    return [next_batch(source, levels, size) for _ in range(LESSON)]


def improve(learner: Learner, choices: Choices, args: argparse.Namespace) -> Iterator[Network]:
    """Policy iteration: each generation learns from the `choices` of the one before, and is saved as it is made."""
    generations, lessons = args.generations, args.lessons
    remembered: deque[Batch] = deque(maxlen=REMEMBERED * lessons * LESSON)
    fitted: Fitted | None = None
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for generation in range(generations):
            seeds = learner.rng.integers(1 << 30, size=lessons).tolist()
            for batches in pool.map(partial(lesson, choices, fitted, learner.levels, args.batch), seeds):
                remembered.extend(batches)
            for index in learner.rng.integers(len(remembered), size=4 * lessons * LESSON):
                learner.learn(remembered[index], 0.004 * (1 - 0.8 * generation / generations))
            fitted = learner.whole_numbers()
            args.out.write_text(json.dumps(fitted, separators=(",", ":")).replace("],", "],\n") + "\n")
            yield Network(fitted)
