# compiled
"""Sets of small numbers (cards, seats, places) as bit masks. Members run from 0 to 62, so a mask is never negative."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, u8

from plaza.core.counts import count_at, place_of, running, total

MOST_MEMBERS: Final = 63

# A de Bruijn sequence: each shift of it has a different six bits on top, and so those bits tell the shift.
DE_BRUIJN: Final = 0x022FDD63CC95386D
SHIFTS: Final = vec[i64](sorted(range(64), key=lambda shift: (DE_BRUIJN << shift >> 58) & 63))
# Eight places for each byte, which start with its members in order.
IN_BYTE: Final = vec[u8](
    [member for byte in range(256) for member in ([bit for bit in range(8) if byte >> bit & 1] + [0] * 8)[:8]]
)


def only(member: i64) -> i64:
    one: i64 = 1
    return one << (member & 63)  # the mask spares compiled code a check


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def sizes_of_bytes(members: i64) -> i64:
    members -= (members >> 1) & 0x5555555555555555
    members = (members & 0x3333333333333333) + ((members >> 2) & 0x3333333333333333)
    return (members + (members >> 4)) & 0x0F0F0F0F0F0F0F0F


def size(members: i64) -> i64:
    """`int.bit_count` would box the number."""
    return total(sizes_of_bytes(members))


def first(members: i64) -> i64:
    """The lowest member of a set that is not empty."""
    return SHIFTS[((members & -members) * DE_BRUIJN >> 58) & 63]


def rest(members: i64) -> i64:
    """The set without its lowest member."""
    return members & (members - 1)


def member_at(members: i64, below: i64) -> i64:
    """The member that has so many others below it."""
    sizes = sizes_of_bytes(members)
    place = place_of(sizes, below)
    byte = (members >> (place * 8 & 63)) & 255
    return place * 8 + i64(IN_BYTE[byte * 8 + below - count_at(running(sizes) - sizes, place)])


def random_member(members: i64, rng: Random) -> i64:
    return member_at(members, rng.randrange(size(members)))


def members_of(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(first(members))
        members = rest(members)
    return found
