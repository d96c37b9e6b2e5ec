"""`plaza simulate`: how balanced a game is."""

from functools import partial
from typing import Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import inputs_of


def simulate(
    name: GameName,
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
    ladder: Annotated[
        int | None,
        typer.Option(
            help="Games on each rung of the ladder of bots. [default: only the quick rungs]", show_default=False
        ),
    ] = None,
) -> None:
    """Let bots play many games, and report on seats, length, cards and skill."""
    from plaza import lab

    game = named_game(name, players, option, edition)
    run = partial(lab.simulate, game, ladder=ladder)
    shared.conduct(
        partial(run, bots=bots, games=games, seed=seed, workers=workers, scheduler=scheduler, csv=csv, progress=True),
        inputs_of(game, [edition], bots),
        json,
        report,
        csv,
    )
