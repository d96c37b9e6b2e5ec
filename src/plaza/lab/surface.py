"""Guesses how settings that were never played would do, from their neighbours: a Gaussian process's mean.

Optuna and scikit-learn would do this, but neither is to be had in a browser.
"""

import math
import operator
import statistics
from collections.abc import Sequence

REACH = 0.7  # of a setting's range, over which figures change smoothly
ROUGHNESS = 0.02  # of the figures' variance, that is each point's own

Place = Sequence[float]  # each coordinate runs from 0 to 1


class Surface:
    def __init__(self, places: Sequence[Place], figures: Sequence[Sequence[float]], noises: Sequence[float]) -> None:
        """At each place, several figures, and the variance that luck adds to them."""
        columns = list(zip(*figures, strict=True))
        self._places = places
        self._means = [statistics.fmean(column) for column in columns]
        spread = statistics.fmean(map(statistics.pvariance, columns)) if columns else 0.0
        signal = 2 * max(spread - statistics.fmean(noises), spread / 20, 1e-9)
        likeness = [[_likeness(one, other) for other in places] for one in places]
        for index, noise in enumerate(noises):
            likeness[index][index] += noise / signal + 1e-9
        root = _cholesky(likeness)
        pairs = zip(columns, self._means, strict=True)
        self._weights = [_solved(root, [figure - mean for figure in column]) for column, mean in pairs]

    def at(self, place: Place) -> list[float]:
        likeness = [_likeness(place, other) for other in self._places]
        return [mean + _dot(weights, likeness) for mean, weights in zip(self._means, self._weights, strict=True)]


def _likeness(one: Place, other: Place) -> float:
    distance = math.dist(one, other)
    return math.exp(-((distance / REACH) ** 2) / 2) + (0 if distance else ROUGHNESS)


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return math.fsum(map(operator.mul, one, other))


def _cholesky(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    root: list[list[float]] = []
    for index, given in enumerate(matrix):
        row: list[float] = []
        for column in range(index):
            row.append((given[column] - _dot(row, root[column])) / root[column][column])
        root.append([*row, math.sqrt(given[index] - _dot(row, row))])
    return root


def _solved(root: Sequence[Sequence[float]], values: Sequence[float]) -> list[float]:
    found: list[float] = []
    for row, value in zip(root, values, strict=True):
        found.append((value - _dot(row, found)) / row[-1])
    for index in reversed(range(len(root))):
        later = math.fsum(root[row][index] * found[row] for row in range(index + 1, len(root)))
        found[index] = (found[index] - later) / root[index][index]
    return found
