"""`plaza sweep`: what a range of values does."""

from functools import partial

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import inputs_of


def sweep(
    name: GameName,
    vary: shared.Vary,
    goal: shared.Goal = "fair-seats",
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
    """Play each value of an option or a cell, or a grid of them, and say which is best."""
    from plaza import lab

    game = named_game(name, players, option, edition)
    run = partial(lab.sweep, game, shared.varied(vary), goal=goal)
    shared.conduct(
        partial(run, bots=bots, games=games, seed=seed, workers=workers, scheduler=scheduler, csv=csv, progress=True),
        inputs_of(game, [edition], bots),
        json,
        report,
        csv,
    )
