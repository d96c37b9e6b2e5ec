"""`plaza edition`: a game's components out to a spreadsheet, and back."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli.common import EditionPath, GameName, edition_at, encoding_notes
from plaza.core.errors import EditionError, OptionError, PlazaError, printable
from plaza.core.text import counted
from plaza.editions import exporting
from plaza.editions.labels import keep_encoding
from plaza.editions.reading import default_edition, read_source
from plaza.games import schema_of
from plaza.games.reviewing import review

app = typer.Typer(help="Export a game's components as a spreadsheet, and check your own.", no_args_is_help=True)

_ENCODING = "The encoding of any file that is not Unicode, such as Windows-1250."


@app.command()
def export(
    name: GameName,
    path: Annotated[Path, typer.Argument(help="A folder, or a file that ends in .xlsx.")],
    edition: EditionPath = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help=_ENCODING)] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that are there.")] = False,
) -> None:
    """Write the components as a folder of CSV and TOML, or as one workbook."""
    schema = schema_of(name)
    if encoding is not None and edition is None:
        raise OptionError("--encoding says how to read --edition. An export is always Unicode.")
    tables = edition_at(name, edition, encoding).edition if edition else default_edition(schema)
    exporting.export(schema, tables, path, overwrite=force)
    _say(f"Wrote {path}. After editing it, run: plaza edition check {name} {shlex.quote(str(path))}")


@app.command()
def check(
    name: GameName,
    path: Annotated[Path, typer.Argument(help="A folder, zipped or not, a workbook or one table.")],
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help=f"{_ENCODING} The edition keeps it.")] = None,
) -> None:
    """List every problem in an edition, or how it differs from the default."""
    try:
        reading = read_source(schema_of(name), path, encoding)
        reviewed = review(name, reading)
    except EditionError as error:
        listing = "".join(f"\n  {problem}" for problem in error.problems)
        raise PlazaError(f"{printable(path)} has {counted(len(error.problems), 'problem')}:{listing}") from error
    _say(f"{path} can be played.")
    if reviewed.differences:
        _say(f"It has {counted(len(reviewed.differences), 'difference')} from the default edition:")
    else:
        _say("It is the same as the default edition.")
    for line in reviewed.differences:
        _say(f"  {line}")
    for note in (*reviewed.miscounts, *reviewed.notes, *encoding_notes(name, path, reading)):
        _say(f"Note: {note}")
    if encoding is not None and reading.decodings:
        taken = reading.decodings[0].encoding
        _say(f"{keep_encoding(path, taken)} now names {taken}, and every command will read the edition so.")
    elif encoding is not None:
        _say("Note: Every file is Unicode, so --encoding changes nothing.")


def _say(line: str) -> None:
    print(printable(line))
