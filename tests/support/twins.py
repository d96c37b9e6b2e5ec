"""Twins for tests, which must not pass for want of one."""

from plaza.contract import twins
from plaza.contract.twins import twin_of  # noqa: F401
from plaza.core.fields import frozen


def twin_pairs(record, count, seed=0):
    pairs = twins.twin_pairs(record, count, seed)
    assert pairs, "no twin was found, so the test would check nothing"
    assert all(frozen(one.replay()) != frozen(other.replay()) for _, one, other in pairs)
    return pairs
