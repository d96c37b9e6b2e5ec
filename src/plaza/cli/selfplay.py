"""`plaza selfplay`: a data set for learning."""

from pathlib import Path
from typing import Annotated

import typer

from plaza.cli import experiment as shared
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.core.text import counted


def selfplay(
    name: GameName,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty one.")],
    games: Annotated[int, typer.Option(help="How many.")] = 100,
    bot: Annotated[str, typer.Option(help="A search: medium, hard, hard@500, or yours as module:Class.")] = "hard",
    players: Players = None,
    option: Options = None,
    edition: EditionPath = None,
    seed: Seed = None,
    workers: shared.Workers = None,
) -> None:
    """Save a search's games against itself: observations, masks, its values and the results."""
    from plaza.adapters.selfplay import GAMES_A_FILE, export

    game = named_game(name, players, option, edition)
    print(f"Playing {counted(games, 'game')} of {game.title}. A file appears in {folder} for every {GAMES_A_FILE}.")
    with shared.saving_faults():
        print(f"Saved {counted(len(export(game, folder, games, bot, seed, workers)), 'file')}.")
