"""What `simulate`, `compare` and `sweep` share: their arguments, and handing over the results."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plaza.cli.common import unused_path
from plaza.cli.outputs import check_outputs, holds_games
from plaza.core.errors import OptionError, PlazaError
from plaza.core.text import listed

if TYPE_CHECKING:
    from plaza.lab import Results

Bots = Annotated[str, typer.Option(help="With commas between; they rotate through the seats. Yours as module:Class.")]
Games = Annotated[
    int | None, typer.Option(help="How many games. [default: about a minute's worth]", show_default=False)
]
Workers = Annotated[int | None, typer.Option(help="How many processes. [default: one a core]", show_default=False)]
Scheduler = Annotated[str | None, typer.Option(metavar="tcp://HOST:PORT", help="Play on this Dask cluster.")]
JsonPath = Annotated[Path | None, typer.Option("--json", metavar="FILE", help="Save every figure as JSON.")]
ReportPath = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Save the report, as HTML.")]
CsvPath = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Save a row for each game.")]

AFTER_CTRL_C = 130  # the status that shells expect


def conduct(
    run: Callable[[], "Results"],
    inputs: Iterable[tuple[Path, str]],
    json: Path | None,
    report: Path | None,
    csv: Path | None,
) -> None:
    from plaza.lab import BotFailure
    from plaza.lab.interrupts import ctrl_c

    # Before the games, so that an hour of them is not lost to a slip in a file's name.
    outputs = {"--json": json, "--report": report, "--csv": csv}
    check_outputs(outputs, inputs)
    for flag, path in outputs.items():
        if path and holds_games(path):
            raise OptionError(f"{flag} would replace {path}, which holds a saved game. Name another file.")
    with ctrl_c() as key:
        try:
            results = run()
        except BotFailure as error:
            path = unused_path(f"{error.record.game.name}-bot-fault")
            error.record.save(path)
            raise PlazaError(f"{error}\nThe record so far is in {path}.") from error
        _hand_over(results, json, report, csv)
    if key.pressed or results.stopped:
        sys.exit(AFTER_CTRL_C if key.pressed else 1)


def _hand_over(results: "Results", json: Path | None, report: Path | None, csv: Path | None) -> None:
    saved = [csv] if csv else []
    try:
        if json:
            results.save_json(json)
            saved.append(json)
        if report:
            saved += [report, *results.save_report(report)]
    finally:
        print(f"\n{results}")
    print(f"Saved {listed(saved)}." if saved else "For charts and every figure, add --report report.html.", flush=True)
