# compiled
"""Gemstones, silver and gold as one number, nine bits to a kind, so that `+` and `-` work on whole bundles."""

from typing import Final

from mypy_extensions import i64

PEARL: Final = 0
AMBER: Final = 1
SAPPHIRE: Final = 2
GEMSTONES: Final = 3  # of all three kinds together, so a need for "any" is a need for these alone
SILVER: Final = 4
GOLD: Final = 5

KINDS_OF_GEM: Final = 3
MOST: Final = 255
GUARDS: Final = 0x20100804020100  # each kind's ninth bit, which a subtraction clears if it has to borrow


def goods(kind: i64, count: i64) -> i64:
    bundle = count << 9 * kind
    return bundle + (count << 9 * GEMSTONES) if kind < GEMSTONES else bundle


def amount(bundle: i64, kind: i64) -> i64:
    return (bundle >> 9 * kind) & MOST


def covers(held: i64, needed: i64) -> bool:
    return ((held | GUARDS) - needed) & GUARDS == GUARDS
