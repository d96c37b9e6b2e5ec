"""What to tell the author of an edition whose tables are sound."""

from typing import NamedTuple

from plaza.core.errors import EditionError, OptionError, Problem
from plaza.core.game import Game
from plaza.editions.differences import differences, miscounts
from plaza.editions.reading import Reading, default_edition
from plaza.games import game_class, schema_of, set_up


class Review(NamedTuple):
    game: Game  # with the usual number of players, or else the nearest that the edition can seat
    differences: list[str]
    notes: list[str]
    miscounts: list[str]  # where it has more or fewer of something than the box


def changes_in(game: Game) -> list[str]:
    """How the game's edition differs from the default."""
    schema = schema_of(game.name)
    return differences(schema, default_edition(schema), game.edition)


def review(name: str, reading: Reading) -> Review:
    kind = game_class(name)
    games, refusals = [], []
    for players in kind.player_counts:
        try:
            games.append(set_up(name, players, {}, reading.edition))
        except OptionError as error:
            refusals.append(f"It cannot seat {players} with the default options. {error}")
    if not games:
        raise EditionError([Problem(refusals[0])])
    game = min(games, key=lambda game: abs(game.players - kind.default_players))
    schema = schema_of(name)
    box = default_edition(schema)
    changes = differences(schema, box, game.edition, reading.numbers)
    return Review(game, changes, [*map(str, reading.notes), *refusals], miscounts(schema, box, game.edition))
