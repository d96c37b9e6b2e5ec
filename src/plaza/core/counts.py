# compiled
"""Eight small counts in one number, a byte each, so that they are summed and searched with no loop to mispredict.

They add up to at most 63. Each product is masked, and so is the same whether or not it has wrapped.
"""

from typing import Final

from mypy_extensions import i64

ONE_EACH: Final = 0x0101010101010101


def one_at(place: i64) -> i64:
    one: i64 = 1
    return one << (place * 8 & 63)


def count_at(counts: i64, place: i64) -> i64:
    return (counts >> (place * 8 & 63)) & 63


def at_places(counts: i64, places: i64) -> i64:
    """The counts at those places where `places` has a one, and none elsewhere."""
    return counts & places * 63


def running(counts: i64) -> i64:
    """Each place has the sum of the counts up to and including its own."""
    return counts * ONE_EACH & 63 * ONE_EACH


def total(counts: i64) -> i64:
    return (counts * ONE_EACH >> 56) & 63


def place_of(counts: i64, ticket: i64) -> i64:
    """Where a ticket falls, if tickets are handed out from 0 to each place in turn, as many as its count."""
    passed = ((ticket + 64) * ONE_EACH - running(counts)) >> 6 & ONE_EACH
    return total(passed)
