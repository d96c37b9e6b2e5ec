# compiled
"""A small neural network that rates a move from a list of cues, quickly enough to run inside rollouts.

Each cue is one level on a scale, and selects one row of whole-number weights. The rows are summed into the hidden
units, four units to an `i64`, which is most of the speed. Whole numbers also give the same result on every machine.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.parts import Fixed, filled

MOST_CUES: Final = 64
LARGEST_WEIGHT: Final = 255  # so that `MOST_CUES` of them stay within `ZERO`
RATING_UNIT: Final = 1 << 20  # the rating for a result of 1, in whatever the fitting measured
LANES: Final = 4
LANE_BITS: Final = 16
LANE: Final = 0xFFFF
ZERO: Final = 0x4000  # each lane starts here, so that a negative sum borrows nothing from its neighbour
ALL_ZERO: Final = 0x4000400040004000


@final
class Network(Fixed):
    def __init__(self, fitted: dict[str, Any]) -> None:
        """`hidden` has a row for each level, with a weight for each unit. `output` has a weight for each unit.

        The units come in eights, as they are summed two words at a time.
        """
        hidden: list[list[int]] = fitted["hidden"]
        output: list[int] = fitted["output"]
        self.levels: i64 = len(hidden)
        self.words: i64 = len(output) // LANES
        self.output = vec[i64](output)
        self.packed = vec[i64](
            [
                sum([row[word * LANES + lane] << (lane * LANE_BITS) for lane in range(LANES)])
                for row in hidden
                for word in range(int(self.words))
            ]
        )

    def weighed(self, word: i64, units: i64) -> i64:
        """What one word's units add to a rating."""
        output = self.output
        rating: i64 = 0
        for lane in range(i64(LANES)):
            rating += max(0, (units & LANE) - ZERO) * output[word * LANES + lane]
            units >>= LANE_BITS
        return rating


@final
class Cues:
    """One position's cues: first those that all its moves share, then those of one move at a time."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.rows = filled(MOST_CUES, 0)
        self.count: i64 = 0
        self.levels: i64 = 0  # of all the scales so far
        self.shared_count: i64 = 0
        self.shared_levels: i64 = 0
        self.shared_sums = filled(network.words, ALL_ZERO)

    def note(self, level: i64, levels: i64) -> None:
        """A level on the next scale. One beyond either end counts as that end."""
        self.rows[self.count] = self.levels + max(0, min(level, levels - 1))
        self.count += 1
        self.levels += levels

    def turn_to(self, row: i64) -> None:
        """The next scale starts at this row, so that one cue may have other weights in another kind of choice."""
        self.levels = row

    def share(self) -> None:
        """All that has been noted holds for every move."""
        for word in range(0, self.network.words, 2):
            self.shared_sums[word], self.shared_sums[word + 1] = self.sums(word)
        self.shared_count, self.shared_levels = self.count, self.levels

    def next_move(self) -> None:
        self.count, self.levels = self.shared_count, self.shared_levels

    def rating(self) -> i64:
        """Of the move that was last noted. More is better."""
        rating: i64 = 0
        for word in range(0, self.network.words, 2):
            units, next_units = self.sums(word)
            rating += self.network.weighed(word, units) + self.network.weighed(word + 1, next_units)
        return rating

    def sums(self, word: i64) -> tuple[i64, i64]:
        """Of that word and the next."""
        packed, rows, words = self.network.packed, self.rows, self.network.words
        units, next_units = self.shared_sums[word], self.shared_sums[word + 1]
        for index in range(self.shared_count, self.count):
            place = rows[index] * words + word
            units += packed[place]
            next_units += packed[place + 1]
        return units, next_units

    def as_list(self) -> list[int]:
        return list(self.rows[: self.count])
