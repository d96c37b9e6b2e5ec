# compiled
"""A reusable buffer of move numbers, so that listing the legal moves allocates nothing."""

from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, rest, size

BLANK: Final = vec[i64]([0] * 64)


@final
@mypyc_attr(acyclic=True)
class Actions:
    def __init__(self) -> None:
        self.items = BLANK[:]
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def add(self, action: i64) -> None:
        if self.count < len(self.items):
            self.items[self.count] = action
        else:
            self.items = append(self.items, action)
        self.count += 1

    def add_in_order(self, action: i64) -> None:
        index = self.count
        self.add(action)
        while index > 0 and self.items[index - 1] > action:
            self.items[index], self.items[index - 1] = self.items[index - 1], action
            index -= 1

    def add_each(self, base: i64, members: i64) -> None:
        """Add `base + member` for each member of a bit mask."""
        items, count = self.items, self.count
        while len(items) < count + size(members):
            items = self.items = append(items, 0)
        while members:
            items[count] = base + first(members)
            count += 1
            members = rest(members)
        self.count = count

    def holds(self, action: i64) -> bool:
        index: i64 = 0
        while index < self.count and self.items[index] != action:
            index += 1
        return index < self.count

    def pick(self, rng: Random) -> i64:
        return self.items[0] if self.count == 1 else self.items[rng.randrange(self.count)]

    def as_list(self) -> list[int]:
        return list(self.items[: self.count])
