# compiled
"""Seeds. The generator is librt's, which gives the same numbers compiled and uncompiled."""

import operator
import secrets
from typing import Final, SupportsIndex, cast

from librt.random import Random
from mypy_extensions import i64

from plaza.core.errors import OptionError, quoted
from plaza.core.options import is_whole

SEED_LIMIT: Final = 0x7FFFFFFFFFFFFFFF
HALF: Final = 0x7FFFFFFF


def whole_seed(seed: object) -> i64:
    """Any whole number, folded into the 63 bits that the generator takes. None asks the system for one."""
    if seed is None:
        return secrets.randbits(63)
    if not isinstance(seed, int):
        if not is_whole(seed):
            raise OptionError(f"A seed is a whole number, not {quoted(seed)}.")
        seed = operator.index(cast(SupportsIndex, seed))
    if 0 <= seed <= SEED_LIMIT:
        return seed
    folded: i64 = 1 if seed < 0 else 2
    remaining = abs(seed)
    while remaining:
        folded = mix(folded, remaining & SEED_LIMIT)
        remaining >>= 63
    return folded


def mix(seed: i64, key: i64) -> i64:
    """A seed for each pair. It works on 31-bit halves, as an `i64` that overflows wraps only when compiled."""
    high = (seed >> 31) & HALF
    low = (seed ^ (seed >> 62)) & HALF
    for turn in range(i64(6)):
        product = (low ^ ((key >> (turn % 3 * 31)) & HALF)) * 0x5BD1E995 + turn
        high, low = low, high ^ ((product ^ (product >> 29)) & HALF)
    return (high << 31) | low


def seeded(seed: object) -> Random:
    return Random(whole_seed(seed))
