# compiled
"""A small neural network that rates a list of cues, quickly enough to run inside rollouts.

Each cue is one level on a scale, and selects one row of whole-number weights. The rows are summed into the hidden
units, four units to an `i64`, which is most of the speed. Whole numbers also give the same result on every machine.
"""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Fixed, filled, real

MOST_CUES: Final = 64
BLOCK: Final = 16  # units: the first half raise the rating, and the second half lower it
LARGEST_SUM: Final = 0x3FFF  # of one unit's weights, in any `MOST_CUES` rows

LANES: Final = 4
LANE_BITS: Final = 16
ZEROS: Final = 0x4000400040004000  # each lane starts here, so that a negative sum borrows nothing from its neighbour
ONES: Final = 0x0001000100010001
EVEN_LANES: Final = 0x0000FFFF0000FFFF


@final
class Network(Fixed):
    def __init__(self, fitted: dict[str, Any]) -> None:
        """`rows` has a row for each level, with a weight for each unit. `step` is what 1 adds to a rating."""
        rows: list[list[int]] = fitted["rows"]
        self.step: float = fitted["step"]
        self.levels: i64 = len(rows)
        self.words: i64 = len(rows[0]) // LANES if rows else 0
        self.packed = filled(self.levels * self.words, 0)
        for level in range(self.levels):
            row = rows[level]
            for unit in range(self.words * LANES):
                self.packed[level * self.words + unit // LANES] += i64(row[unit]) * (1 << unit % LANES * LANE_BITS)
        self.no_rows = filled(MOST_CUES, 0)
        self.no_sums = filled(self.words, ZEROS)


@final
@mypyc_attr(acyclic=True)
class Cues:
    """One position's cues: first those that all its moves share, then those of one move at a time."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.rows = network.no_rows[:]
        self.count: i64 = 0
        self.levels: i64 = 0  # of all the scales so far
        self.shared_count: i64 = 0
        self.shared_levels: i64 = 0
        self.shared_sums = network.no_sums[:]

    def note(self, level: i64, levels: i64) -> None:
        """A level on the next scale. One beyond either end counts as that end."""
        self.rows[self.count] = self.levels + max(0, min(level, levels - 1))
        self.count += 1
        self.levels += levels

    def turn_to(self, row: i64) -> None:
        """The next scale starts at this row. So one cue may have several scales, and several cues one."""
        self.levels = row

    def share(self) -> None:
        """All that has been noted holds for every move."""
        shared = self.shared_sums
        for word in range(0, self.network.words, 4):
            shared[word], shared[word + 1], shared[word + 2], shared[word + 3] = self.sums(word)
        self.shared_count, self.shared_levels = self.count, self.levels

    def next_move(self) -> None:
        self.count, self.levels = self.shared_count, self.shared_levels

    def rating(self) -> float:
        """Of all that is now noted. More is better."""
        rating: i64 = 0
        for word in range(0, self.network.words, 4):
            one, two, three, four = self.sums(word)
            rating += total(above_zero(one) + above_zero(two)) - total(above_zero(three) + above_zero(four))
        return real(rating) * self.network.step

    def sums(self, word: i64) -> tuple[i64, i64, i64, i64]:
        """Of the block that starts at this word."""
        packed, rows, words, shared = self.network.packed, self.rows, self.network.words, self.shared_sums
        one, two, three, four = shared[word], shared[word + 1], shared[word + 2], shared[word + 3]
        for index in range(self.shared_count, self.count):
            # The mask changes nothing, but tells the C compiler that no index counts from the end.
            place = (rows[index & 0xFF] * words + word) & 0xFFFFFF
            four += packed[place + 3]
            three += packed[place + 2]
            two += packed[place + 1]
            one += packed[place]
        return one, two, three, four

    def as_list(self) -> list[int]:
        return list(self.rows[: self.count])


def above_zero(units: i64) -> i64:
    """Each lane's sum, or 0 where that is negative."""
    return units & ((units >> 14) & ONES) * LARGEST_SUM


def total(units: i64) -> i64:
    pairs = (units & EVEN_LANES) + ((units >> LANE_BITS) & EVEN_LANES)
    return (pairs >> 32) + (pairs & 0xFFFFFFFF)
