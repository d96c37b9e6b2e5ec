"""`plaza sweep`: what a range of values does."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import inputs_of
from plaza.cli.repeats import key_and_value


def sweep(
    name: GameName,
    vary: Annotated[
        str,
        typer.Option(
            metavar="KEY=VALUES",
            help="An option, or a cell as TABLE.ROW.COLUMN. Values are 2,4,8 or 1..5 or 50..150:25.",
        ),
    ],
    players: Players = None,
    option: Options = None,
    edition: EditionPath = None,
    bots: shared.Bots = "easy",
    games: shared.Games = None,
    seed: Seed = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    json: shared.JsonPath = None,
    report: shared.ReportPath = None,
    csv: shared.CsvPath = None,
) -> None:
    """Compare a game with itself at each value of one option or one cell."""
    from plaza import lab

    key, values = key_and_value(vary)
    game = named_game(name, players, option, edition)
    run = partial(lab.sweep, game, key, _values(values))
    shared.conduct(
        partial(run, bots=bots, games=games, seed=seed, workers=workers, scheduler=scheduler, csv=csv, progress=True),
        inputs_of(game, [edition], bots),
        json,
        report,
        csv,
    )


def _values(text: str) -> Sequence[int | str]:
    if match := re.fullmatch(r"(-?[0-9]{1,9})\.\.(-?[0-9]{1,9})(?::([1-9][0-9]{0,8}))?", text):
        low, high = sorted((int(match[1]), int(match[2])))
        return range(low, high + 1, int(match[3] or 1))
    return [value.strip() for value in text.split(",")]
