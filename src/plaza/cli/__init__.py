"""The `plaza` command. Each command is a file here, and imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from plaza.cli import admin, arena, check_game, compare, edition, play, replay, selfplay, serve, simulate, sweep, tune
from plaza.cli.repeats import Commands
from plaza.core import build
from plaza.core.errors import PlazaError

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(sweep.sweep)
app.command()(tune.tune)
app.command()(arena.arena)
app.command()(selfplay.selfplay)
app.command()(check_game.check_game)
app.add_typer(edition.app, name="edition")
app.add_typer(admin.app, name="admin")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"plaza {build.VERSION} ({'compiled' if build.COMPILED else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def _plaza(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """Play, learn and study tabletop games. With no command, opens the table in your browser."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows code page lacks arrows, and many cards' names
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="plaza")
    except PlazaError as error:
        print(f"plaza: {error}", file=sys.stderr)
        sys.exit(2)
