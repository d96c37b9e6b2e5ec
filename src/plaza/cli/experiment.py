"""What the lab's commands share: their arguments, and handing over the results."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plaza.cli.common import unused_path
from plaza.cli.outputs import check_outputs, holds_games, is_ledger
from plaza.cli.repeats import by_key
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
Vary = Annotated[
    list[str],
    typer.Option(
        metavar="KEY=VALUES",
        help="An option, or a cell as TABLE.ROW.COLUMN; repeatable. Values are 2,4,8 or 1..5 or 50..150:25.",
    ),
]
Goal = Annotated[str, typer.Option(help="What is best: fair-seats, even-cards, or a length such as turns=40.")]

AFTER_CTRL_C = 130  # the status that shells expect


def varied(pairs: list[str]) -> dict[str, Sequence[int | str]]:
    from plaza.lab.space import values_in

    return {key: values_in(text) for key, text in by_key("--vary", pairs).items()}


def conduct(
    run: Callable[[], "Results"],
    inputs: Iterable[tuple[Path, str]],
    json: Path | None,
    report: Path | None,
    csv: Path | None,
    then: Callable[["Results"], None] = lambda results: None,
) -> None:
    from plaza.lab.interrupts import ctrl_c

    check_saving({"--json": json, "--report": report, "--csv": csv}, inputs)
    with ctrl_c() as key:
        with saving_faults():
            results = run()
        _hand_over(results, json, report, csv)
        then(results)
    if key.pressed or results.stopped:
        sys.exit(AFTER_CTRL_C if key.pressed else 1)


def check_saving(outputs: Mapping[str, Path | None], inputs: Iterable[tuple[Path, str]]) -> None:
    """Before the games, so that an hour of them is not lost to a slip in a file's name."""
    check_outputs(outputs, inputs)
    for flag, path in outputs.items():
        if path and holds_games(path):
            raise OptionError(f"{flag} would replace {path}, which holds a saved game. Name another file.")
        if path and is_ledger(path):
            raise OptionError(f"{flag} would replace {path}, which is the arena’s ledger. Name another file.")


@contextlib.contextmanager
def saving_faults() -> Iterator[None]:
    from plaza.lab import BotFailure

    try:
        yield
    except BotFailure as error:
        path = unused_path(f"{error.record.game.name}-bot-fault")
        error.record.save(path)
        raise PlazaError(f"{error}\nThe record so far is in {path}.") from error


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
