"""Finds the games. Each is a folder here whose `game.py` has a `GAME` class."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping

from plaza.core.errors import OptionError, unknown
from plaza.core.game import Game
from plaza.editions.reading import Source, read_edition
from plaza.editions.schema import Schema


@functools.cache
def _folders() -> tuple[str, ...]:
    return tuple(sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg))


def game_names() -> list[str]:
    """The names that `load` takes."""
    return list(_folders())


def load(name: str, players: int | None = None, edition: Source = None, **options: object) -> Game:
    """A game, ready to play. `edition` is a folder, a workbook, or tables such as another game's `.edition`."""
    return set_up(name, players, options, edition)


def game_class(name: object) -> type[Game]:
    if name not in _folders():
        raise OptionError(unknown("game", name, _folders()))
    kind: type[Game] = importlib.import_module(f"{__name__}.{name}.game").GAME
    return kind


def schema_of(name: str) -> Schema:
    schema: Schema = game_class(name).part("components.schema").SCHEMA
    return schema


def set_up(
    name: str, players: object, options: Mapping[str, object], edition: Source = None, rules_version: int | None = None
) -> Game:
    """`load` for settings from a file or a request, where an option called `edition` must not become a path."""
    kind = game_class(name)
    unsaid = {} if rules_version is None else kind.options_of_version(rules_version)
    return kind.set_up(players, {**unsaid, **options}, read_edition(schema_of(name), edition))
