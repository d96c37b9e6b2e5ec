"""`plaza tune`: the values that best meet a goal."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import check_outputs, inputs_of
from plaza.core.errors import OptionError

if TYPE_CHECKING:
    from plaza.lab import Results


def tune(
    name: GameName,
    vary: shared.Vary,
    goal: shared.Goal = "fair-seats",
    out: Annotated[Path | None, typer.Option(metavar="FILE.xlsx", help="Save the winning edition.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --out replace a workbook.")] = False,
    players: Players = None,
    option: Options = None,
    edition: EditionPath = None,
    bots: shared.Bots = "easy",
    games: Annotated[int | None, typer.Option(help="How many in all. [default: a few minutes' worth]")] = None,
    seed: Seed = None,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    json: shared.JsonPath = None,
    report: shared.ReportPath = None,
) -> None:
    """Search for the values that make the seats fair, the cards even or the length right, and confirm them."""
    from plaza import lab

    game = named_game(name, players, option, edition)
    inputs = list(inputs_of(game, [edition], bots))
    check_outputs({"--json": json, "--report": report, "--out": out}, inputs)
    if out and out.suffix.lower() != ".xlsx":
        raise OptionError(f"--out saves a workbook, so its name must end in .xlsx, and {out} does not.")
    if out and out.exists() and not force:
        raise OptionError(f"--out would replace {out}. Name another file, or add --force.")
    search = partial(lab.tune, game, shared.varied(vary), goal=goal, progress=True)
    run = partial(search, bots=bots, games=games, seed=seed, workers=workers, scheduler=scheduler)
    shared.conduct(run, inputs, json, report, None, partial(_save, out, force))


def _save(out: Path | None, force: bool, results: "Results") -> None:
    from plaza.editions.exporting import export
    from plaza.games import schema_of

    given, best = results.variants[0].game, results.best
    if options := [f"--option {key}={value}" for key, value in best.options.items() if value != given.options[key]]:
        print(f"An edition holds no options, so play it with {' '.join(options)}.")
    if out and best.edition != given.edition:
        export(schema_of(best.name), best.edition, out, force)
        print(f"Saved the edition as {out}.")
    elif out:
        print(f"No component changes, so {out} was not saved.")
