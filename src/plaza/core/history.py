# compiled
"""The moves so far, one number each: the action, its mover, and who saw it whole.

A move hides at most its last word. Redacting swaps such a move for its verb's first action, so that what a view
keeps is the same whichever card it was.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import only
from plaza.core.seats import EVERYONE

VEILED: Final = 1 << 8
MOVER_SHIFT: Final = 12
ACTION_SHIFT: Final = 16
MOVER_BITS: Final = 15 << MOVER_SHIFT


def entry_of(mover: i64, action: i64, witnesses: i64) -> i64:
    return action << ACTION_SHIFT | (mover + 1) << MOVER_SHIFT | witnesses


def action_in(entry: i64) -> i64:
    return entry >> ACTION_SHIFT


def mover_in(entry: i64) -> i64:
    return ((entry & MOVER_BITS) >> MOVER_SHIFT) - 1


def witnesses_in(entry: i64) -> i64:
    return entry & EVERYONE


def is_veiled(entry: i64) -> bool:
    return entry & VEILED != 0


def redacted(past: vec[i64], viewer: i64, veils: vec[i64], over: bool) -> vec[i64]:
    """`past` as one viewer knows it. Nobody else is left as a witness, so a sample gives others the public part."""
    known = past[:]
    for index in range(i64(len(known))):
        entry = known[index]
        if witnesses_in(entry) == EVERYONE or is_veiled(entry):
            continue
        if over:
            known[index] = entry | EVERYONE
        elif entry & only(viewer):
            known[index] = entry & ~EVERYONE | only(viewer)
        else:
            known[index] = veils[action_in(entry)] << ACTION_SHIFT | entry & MOVER_BITS | VEILED
    return known


def fingerprint(past: vec[i64]) -> i64:
    """A hash that never overflows: 40 bits times 22, plus an entry."""
    value: i64 = 0
    for entry in past:
        value = (value & 0xFFFFFFFFFF) * 4194301 + (value >> 40) + entry
    return value
