"""The arguments with which every command names a game."""

from pathlib import Path
from typing import Annotated

import typer

from plaza.cli.repeats import by_key
from plaza.core.game import Game
from plaza.core.options import Value, find_option
from plaza.games import game_class, game_names, set_up

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(game_names())}.")]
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
    return set_up(name, players, parsed_options(name, pairs), edition)


def unused_path(stem: str) -> Path:
    path, copies = Path(f"{stem}.json"), 1
    while path.exists() or path.is_symlink():
        copies += 1
        path = Path(f"{stem}-{copies}.json")
    return path
