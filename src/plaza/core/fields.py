"""States and views as plain values, for pickling and comparing, so that no game has to list its fields again.

A field may be a plain value, a `vec[i64]`, a `Part`, a `Foreign`, or a list of `Part`s whose length never changes.
One whose name starts with `_` only saves work, and is left out.
"""

from typing import TYPE_CHECKING, Any

from librt.vecs import vec

from plaza.core.foreign import Foreign, Snapshot
from plaza.core.parts import Fixed, Part

if TYPE_CHECKING:
    from plaza.core.game import Game


def _changing(part: Part) -> list[str]:
    names = getattr(type(part), "__mypyc_attrs__", None) or vars(part)
    fields = [name for name in sorted(names) if name != "game" and not name.startswith("_")]
    return [name for name in fields if not isinstance(getattr(part, name), Fixed)]


def frozen(value: Any) -> Any:
    if isinstance(value, Part):
        return {name: frozen(getattr(value, name)) for name in _changing(value)}
    if isinstance(value, Foreign):
        return Snapshot(value)
    if isinstance(value, vec):
        return memoryview(value).tolist()
    return [frozen(item) for item in value] if isinstance(value, list) else value


def _thawed(blank: Any, plain: Any) -> Any:
    if isinstance(blank, Part):
        for name, item in plain.items():
            if isinstance(held := getattr(blank, name), vec):
                blank.restore(name, item)
            elif (thawed := _thawed(held, item)) is not held:  # a `Part` is filled in place, and may be `Final`
                setattr(blank, name, thawed)
        return blank
    if isinstance(blank, list) and blank and isinstance(blank[0], Part):
        return [_thawed(*pair) for pair in zip(blank, plain, strict=True)]
    return plain.thawed() if isinstance(plain, Snapshot) else plain


def restore_state(game: "Game", plain: Any) -> Any:
    return _thawed(game.new_state(), plain)


def restore_view(game: "Game", plain: Any) -> Any:
    return _thawed(game.new_state().view(None), plain)
