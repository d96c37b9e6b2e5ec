import random

import pytest

from plaza.core.network import LARGEST_WEIGHT, MOST_CUES, Cues, Network


@pytest.mark.parametrize(
    "weights", [[-LARGEST_WEIGHT], [LARGEST_WEIGHT], [-LARGEST_WEIGHT, LARGEST_WEIGHT], range(-9, 9)]
)
def test_packed_units_add_up_as_separate_ones_would(weights):
    rng = random.Random(1)
    hidden = [rng.choices(weights, k=8) for _ in range(MOST_CUES * 3)]
    output = [rng.randint(-1000, 1000) for _ in range(8)]
    levels = [rng.randrange(3) for _ in range(MOST_CUES)]
    cues = Cues(Network({"hidden": hidden, "output": output}))
    for level in levels[:20]:
        cues.note(level, 3)
    cues.share()
    cues.note(2, 3)  # of another move, which must leave no trace
    cues.next_move()
    for level in levels[20:]:
        cues.note(level, 3)
    sums = [sum(hidden[scale * 3 + level][unit] for scale, level in enumerate(levels)) for unit in range(8)]
    assert cues.rating() == sum(max(0, s) * w for s, w in zip(sums, output, strict=True))


def test_a_level_beyond_its_scale_counts_as_the_end():
    cues = Cues(Network({"hidden": [], "output": []}))
    for level in (-7, 2, 99):
        cues.note(level, 4)
    assert cues.as_list() == [0, 6, 11]
