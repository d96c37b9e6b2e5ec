import random

import pytest

from plaza.core.expert import untrained
from plaza.core.network import BLOCK, LARGEST_SUM, MOST_CUES, Cues, Network

HEAVIEST = LARGEST_SUM // MOST_CUES


@pytest.mark.parametrize("weights", [[-HEAVIEST], [HEAVIEST], [-HEAVIEST, HEAVIEST], [0, HEAVIEST], range(-9, 9)])
def test_packed_units_add_up_as_separate_ones_would(weights):
    rng = random.Random(1)
    rows = [rng.choices(weights, k=2 * BLOCK) for _ in range(MOST_CUES * 3)]
    levels = [rng.randrange(3) for _ in range(MOST_CUES)]
    cues = Cues(Network({"rows": rows, "step": 0.5}))
    for level in levels[:20]:
        cues.note(level, 3)
    cues.share()
    cues.note(2, 3)  # of another move, which must leave no trace
    cues.next_move()
    for level in levels[20:]:
        cues.note(level, 3)
    sums = [sum(rows[scale * 3 + level][unit] for scale, level in enumerate(levels)) for unit in range(2 * BLOCK)]
    signed = [max(0, each) * (1 if unit % BLOCK < BLOCK // 2 else -1) for unit, each in enumerate(sums)]
    assert cues.rating() == sum(signed) / 2


def test_a_level_beyond_its_scale_counts_as_the_end():
    cues = Cues(untrained())
    for level in (-7, 2, 99):
        cues.note(level, 4)
    assert cues.as_list() == [0, 6, 11]
