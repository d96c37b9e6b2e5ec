"""Finds other packages' games, by the entry point group `plaza.games`."""

import functools
import sysconfig
import traceback
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from plaza.core.edition import Edition
from plaza.core.errors import OptionError, PlazaError, printable, unknown
from plaza.core.game import Game
from plaza.core.options import Value
from plaza.core.text import listed

GROUP = "plaza.games"


class BrokenPlugin(OptionError):
    """A game is installed, but cannot be used."""


@functools.cache
def declared() -> dict[str, list[metadata.EntryPoint]]:
    """By name. Nothing is imported."""
    points: dict[str, list[metadata.EntryPoint]] = {}
    for point in sorted(metadata.entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        points.setdefault(point.name, []).append(point)
    return points


def plugin(name: str) -> type[Game]:
    found = _loaded(name)
    if isinstance(found, type):
        return found
    raise refusal(name, _in_words(found)) from found


def refusal(name: str, why: str) -> BrokenPlugin:
    sources = listed(f"{point.value} in {point.dist.name if point.dist else '?'}" for point in declared()[name])
    return BrokenPlugin(printable(f"The game {name!r} ({sources}) cannot be loaded. {why}"))


def restored(name: str, players: int, options: Mapping[str, Value], edition: Edition) -> Game:
    """A pickle names the game, since its class is made when it is loaded."""
    if name not in declared():
        raise OptionError(unknown("game from outside", name, declared()))
    return plugin(name).set_up(players, options, edition)


def forget() -> None:
    """Look again, as after installing a package."""
    declared.cache_clear()
    _loaded.cache_clear()


@functools.cache
def _loaded(name: str) -> type[Game] | BaseException:
    from plaza.plugins.game import adapted

    point, *rivals = declared()[name]
    if rivals:
        return PlazaError("More than one package gives that name. Uninstall all but one.")
    try:
        return adapted(name, point.load())
    except (Exception, SystemExit) as error:
        return error


def _in_words(error: BaseException) -> str:
    return str(error) if isinstance(error, PlazaError) else crash_in_words(error)


def crash_in_words(error: BaseException) -> str:
    """With the last line outside Plaza and Python's own library, which is likely to be the author's."""
    library, plaza = Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1]
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if (path := Path(frame.filename)).is_absolute() and not path.is_relative_to(plaza)
        if not path.is_relative_to(library) or "site-packages" in path.parts
    ]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"It raised {type(error).__name__}: {error}{place}."
