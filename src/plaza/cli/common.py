"""The arguments with which every command names a game."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from plaza.cli.repeats import by_key
from plaza.core.errors import printable
from plaza.core.game import Game
from plaza.core.options import Value, find_option
from plaza.editions.reading import Reading, read_source
from plaza.games import declared_names, game_class, schema_of, set_up

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(declared_names())}.")]
Players = Annotated[int | None, typer.Option(help="How many seats.", show_default=False)]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="KEY=VALUE", help="A game's option; repeatable.")
]
EditionPath = Annotated[Path | None, typer.Option("--edition", help="A folder or workbook of components.")]
Seed = Annotated[int | None, typer.Option(help="Makes the run repeatable.", show_default=False)]


def parsed_options(name: str, pairs: list[str] | None) -> dict[str, Value]:
    options = {}
    for key, text in by_key("--option", pairs).items():
        option = find_option(game_class(name).offered_options, key)
        options[option.name] = option.from_text(text)
    return options


def named_game(name: str, players: int | None, pairs: list[str] | None, edition: Path | None) -> Game:
    return set_up(name, players, parsed_options(name, pairs), edition and edition_at(name, edition).edition)


def edition_at(name: str, path: Path, encoding: str | None = None) -> Reading:
    """Reads it, and says how any file that is not Unicode was taken."""
    reading = read_source(schema_of(name), path, encoding)
    for note in encoding_notes(name, path, reading):
        print(f"Note: {note}", file=sys.stderr)
    return reading


def encoding_notes(name: str, path: Path, reading: Reading) -> list[str]:
    notes = [str(decoding) for decoding in reading.decodings]
    if any(decoding.guessed and decoding.names for decoding in reading.decodings):
        command = f"plaza edition check {name} {shlex.quote(str(path))} --encoding NAME"
        notes.append(printable(f"If those names are wrong, name another encoding, such as Windows-1250: {command}"))
    return notes


def unused_path(stem: str) -> Path:
    path, copies = Path(f"{stem}.json"), 1
    while path.exists() or path.is_symlink():
        copies += 1
        path = Path(f"{stem}-{copies}.json")
    return path
