"""Distances between hexagons with axial coordinates."""

from collections.abc import Collection

Point = tuple[int, int]
CENTRE: Point = (0, 0)
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def distances_from(start: Point, points: Collection[Point]) -> dict[Point, int]:
    """The steps to each of the points that can be reached by way of the others."""
    distances = {start: 0}
    queue = [start]
    for q, r in queue:
        for neighbour in ((q + dq, r + dr) for dq, dr in DIRECTIONS):
            if neighbour in points and neighbour not in distances:
                distances[neighbour] = distances[q, r] + 1
                queue.append(neighbour)
    return distances
