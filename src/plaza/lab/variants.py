"""Games that differ from a given one in an option or a cell."""

import re
from collections.abc import Mapping

from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.options import Option, find_option
from plaza.editions.differences import cell_at, differences, with_cells
from plaza.games import schema_of, set_up

AS_GIVEN = "as given"


def changed(game: Game, changes: Mapping[str, object]) -> Game:
    """Each key is an option's name or a cell's address. A value may be text, as on a command line."""
    options, cells = game.options, {}
    for name, value in changes.items():
        if "." in name:
            cells[name] = value
            continue
        option = _option(game, name)
        options[name] = option.from_text(value) if isinstance(value, str) else option.checked(value)
    edition = with_cells(schema_of(game.name), game.edition, cells) if cells else game.edition
    return set_up(game.name, game.players, options, edition)


def value_at(game: Game, key: str) -> object:
    if "." not in key:
        return game.options[_option(game, key).name]
    row, column = cell_at(schema_of(game.name), game.edition.as_dict(), key)
    return row[column]


def _option(game: Game, name: str) -> Option:
    try:
        return find_option(game.offered_options, name)
    except OptionError as error:
        raise OptionError(f"{error} A cell is written TABLE.ROW.COLUMN or constants.NAME.") from error


def changes_between(game: Game, other: Game) -> list[str]:
    options = [
        f"{name} {game.options[name]} → {new}" for name, new in other.options.items() if new != game.options[name]
    ]
    cells = differences(schema_of(game.name), game.edition, other.edition)
    return sorted(options + cells, key=lambda line: not is_whole_row(line))


def is_whole_row(change: str) -> bool:
    return re.search(r": (added|removed)( \(|$)", change) is not None


def label_of(game: Game, other: Game) -> str:
    changes = changes_between(game, other)
    return changes[0] if len(changes) == 1 else f"{len(changes)} differences" if changes else "none"


def changed_cards(game: Game, other: Game) -> list[str]:
    """The ids of the rows that are new, changed or gone."""
    rows = [
        (row, twins[table.name])
        for table in schema_of(game.name).tables
        if table.key == "id"
        for edition, twins in ((other.edition, game.edition), (game.edition, other.edition))
        for row in edition[table.name]
    ]
    return list(dict.fromkeys(str(row["id"]) for row, twins in rows if row not in twins))
