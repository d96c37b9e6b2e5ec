"""Objects of an author's own classes, which a state may hold. They are copied whole, and compared by their contents."""

import pickle
from typing import Any

_ATOMS = (str, bytes, int, float, complex, range, type(None))


class Foreign:
    """The outermost such object."""


class Snapshot:
    """A `Foreign` as it was. A pickle is also the quickest way to copy one."""

    def __init__(self, value: Foreign) -> None:
        self._pickle = pickle.dumps(value)

    def thawed(self) -> Any:
        return pickle.loads(self._pickle)

    def contents(self) -> Any:
        return _contents(self.thawed(), [])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and bool(self.contents() == other.contents())

    def __repr__(self) -> str:
        return repr(self.contents())


def _contents(value: Any, within: list[int]) -> Any:
    """All that pickling would keep, as nested plain values. So no class needs an `__eq__`, and none can mislead."""
    if isinstance(value, _ATOMS) or callable(value):
        return value
    if id(value) in within:
        return "enclosing", within.index(id(value))
    inside = [*within, id(value)]
    if type(value) is dict:
        return {repr(_contents(key, inside)): _contents(item, inside) for key, item in value.items()}
    if type(value) in (list, tuple):
        return [_contents(item, inside) for item in value]
    if isinstance(value, set | frozenset):
        return sorted((_contents(item, inside) for item in value), key=repr)
    recipe = value.__reduce_ex__(4)
    if isinstance(recipe, str):
        return recipe
    maker, arguments, state, items, pairs = (*recipe, None, None, None)[:5]
    return maker, _contents([arguments, state, list(items or ()), list(pairs or ())], inside)
