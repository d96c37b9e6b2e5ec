# compiled
"""The two kinds of object that a state or a view may hold, and helpers for their numbers."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr


@mypyc_attr(acyclic=True)  # so that a subclass may be, too
class Part:
    """Changes in play. It is pickled and compared field by field."""

    def regrow(self, name: str, items: vec[i64]) -> None:
        """Set a `vec` whose length changes in play. Unpickling cannot use `setattr`, which would leak it."""
        raise NotImplementedError

    def restore(self, name: str, items: list[int]) -> None:
        held: vec[i64] = getattr(self, name)
        if len(held) != len(items):
            self.regrow(name, vec[i64](items))
            return
        for index, item in enumerate(items):
            held[index] = item


class Fixed:
    """Never changes in play, such as the cards' values. Every state of a game shares one, and no pickle holds it."""


def filled(length: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * length)


def fill(items: vec[i64], value: i64) -> None:
    for index in range(i64(len(items))):
        items[index] = value


def real(number: i64) -> float:
    """`float(number)` would box it."""
    return float(int(number))
