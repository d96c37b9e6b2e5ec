"""`plaza edition`: a game's components out to a spreadsheet, and back."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli.common import EditionPath, GameName
from plaza.core.errors import EditionError, PlazaError
from plaza.core.text import counted
from plaza.editions import exporting
from plaza.editions.reading import read_edition, read_source
from plaza.games import schema_of
from plaza.games.reviewing import review

app = typer.Typer(help="Export a game's components as a spreadsheet, and check your own.", no_args_is_help=True)


@app.command()
def export(
    name: GameName,
    path: Annotated[Path, typer.Argument(help="A folder, or a file that ends in .xlsx.")],
    edition: EditionPath = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that are there.")] = False,
) -> None:
    """Write the components as a folder of CSV and TOML, or as one workbook."""
    schema = schema_of(name)
    exporting.export(schema, read_edition(schema, edition), path, overwrite=force)
    print(f"Wrote {path}. After editing it, run: plaza edition check {name} {shlex.quote(str(path))}")


@app.command()
def check(name: GameName, path: Annotated[Path, typer.Argument(help="A folder, a workbook or one table.")]) -> None:
    """List every problem in an edition, or how it differs from the default."""
    try:
        reviewed = review(name, read_source(schema_of(name), path))
    except EditionError as error:
        listing = "".join(f"\n  {problem}" for problem in error.problems)
        raise PlazaError(f"{path} has {counted(len(error.problems), 'problem')}:{listing}") from error
    print(f"{path} can be played.")
    if reviewed.differences:
        print(f"It has {counted(len(reviewed.differences), 'difference')} from the default edition:")
    else:
        print("It is the same as the default edition.")
    for line in reviewed.differences:
        print(f"  {line}")
    for note in reviewed.notes:
        print(f"Note: {note}")
