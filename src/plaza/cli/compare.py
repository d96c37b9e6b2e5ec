"""`plaza compare`: what a change does."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import inputs_of
from plaza.cli.repeats import by_key
from plaza.core.errors import OptionError


def compare(
    name: GameName,
    change: Annotated[
        list[str] | None,
        typer.Option(
            "--with", metavar="KEY=VALUE", help="The change: an option, or a cell as TABLE.ROW.COLUMN; repeatable."
        ),
    ] = None,
    with_edition: Annotated[Path | None, typer.Option(metavar="PATH", help="The change: another edition.")] = None,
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
    paired: Annotated[
        bool, typer.Option("--paired/--unpaired", help="Give both sides the same deals and dice.")
    ] = True,
) -> None:
    """Play a game as given and with a change, on the same deals, and report each difference."""
    from plaza import lab
    from plaza.lab.variants import changed

    if paired and not change and not with_edition:
        raise OptionError("Say what to compare the game with: --with KEY=VALUE, or --with-edition PATH.")
    game = named_game(name, players, option, edition)
    other = named_game(name, players, option, with_edition) if with_edition else game
    other = changed(other, by_key("--with", change))
    run = partial(lab.compare, game, other, paired=paired)
    shared.conduct(
        partial(run, bots=bots, games=games, seed=seed, workers=workers, scheduler=scheduler, csv=csv, progress=True),
        inputs_of(game, [edition, with_edition], bots),
        json,
        report,
        csv,
    )
