# compiled
"""Sets of small numbers (cards, seats, places) as bit masks. Members run from 0 to 62, so a mask is never negative."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

MOST_MEMBERS: Final = 63

# A de Bruijn sequence: each shift of it has a different six bits on top, and so those bits tell the shift.
DE_BRUIJN: Final = 0x022FDD63CC95386D
SHIFTS: Final = vec[i64](sorted(range(64), key=lambda shift: (DE_BRUIJN << shift >> 58) & 63))


def only(member: i64) -> i64:
    one: i64 = 1
    return one << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def size(members: i64) -> i64:
    # Adds neighbouring groups of bits; `int.bit_count` would box the number.
    members -= (members >> 1) & 0x5555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    members = (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F
    members += members >> 8
    members += members >> 16
    return (members + (members >> 32)) & 127


def first(members: i64) -> i64:
    """The lowest member of a set that is not empty."""
    return SHIFTS[((members & -members) * DE_BRUIJN >> 58) & 63]


def rest(members: i64) -> i64:
    """The set without its lowest member."""
    return members & (members - 1)


def random_member(members: i64, rng: Random) -> i64:
    skip = rng.randrange(size(members))
    while skip > 0:
        members = rest(members)
        skip -= 1
    return first(members)


def members_of(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(first(members))
        members = rest(members)
    return found
