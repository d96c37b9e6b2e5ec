"""Finds the games: each folder here whose `game.py` has a `GAME` class, and those of other packages."""

import functools
import importlib
import logging
import pkgutil
from collections.abc import Mapping

from plaza.core.errors import OptionError, unknown
from plaza.core.game import Game
from plaza.editions.reading import Source, read_edition
from plaza.editions.schema import Schema
from plaza.plugins import finding


@functools.cache
def _folders() -> tuple[str, ...]:
    return tuple(sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg))


def game_names() -> list[str]:
    """The names that `load` takes. A game from outside that cannot be loaded is left out, with a warning."""
    names = list(_folders())
    for name in finding.declared():
        try:
            if name in names:
                raise finding.refusal(name, "One of Plaza’s own games has that name.")
            names.append(finding.plugin(name).name)
        except finding.BrokenPlugin as error:
            _warn_once(str(error))
    return names


def declared_names() -> list[str]:
    """As `game_names`, but without importing any game to see whether it works."""
    return list(dict.fromkeys([*_folders(), *finding.declared()]))


@functools.cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


def load(name: str, players: int | None = None, edition: Source = None, **options: object) -> Game:
    """A game, ready to play. `edition` is a folder, a workbook, or tables such as another game's `.edition`."""
    return set_up(name, players, options, edition)


def game_class(name: object) -> type[Game]:
    if name not in _folders():
        if isinstance(name, str) and name in finding.declared():
            return finding.plugin(name)
        raise OptionError(unknown("game", name, declared_names()))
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
