"""Games that differ from a given one in an option or a cell."""

from collections.abc import Mapping

from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.options import find_option
from plaza.editions.differences import differences, with_cells
from plaza.games import schema_of, set_up

AS_GIVEN = "as given"


def changed(game: Game, changes: Mapping[str, object]) -> Game:
    """Each key is an option's name or a cell's address. A value may be text, as on a command line."""
    options, cells = game.options, {}
    for name, value in changes.items():
        if "." in name:
            cells[name] = value
            continue
        try:
            option = find_option(game.offered_options, name)
        except OptionError as error:
            raise OptionError(f"{error} A cell is written TABLE.ROW.COLUMN or constants.NAME.") from error
        options[name] = option.from_text(value) if isinstance(value, str) else option.checked(value)
    edition = with_cells(schema_of(game.name), game.edition, cells) if cells else game.edition
    return set_up(game.name, game.players, options, edition)


def changes_between(game: Game, other: Game) -> list[str]:
    options = [
        f"{name} {game.options[name]} → {new}" for name, new in other.options.items() if new != game.options[name]
    ]
    return options + differences(schema_of(game.name), game.edition, other.edition)


def label_of(game: Game, other: Game) -> str:
    changes = changes_between(game, other)
    return changes[0] if len(changes) == 1 else f"{len(changes)} differences" if changes else "none"
