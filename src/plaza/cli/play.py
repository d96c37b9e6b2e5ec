"""`plaza play`: a game in the terminal."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from plaza.bots import Bot, bot
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game
from plaza.cli.outputs import inputs_of
from plaza.cli.saving import save_file
from plaza.cli.terminal import Terminal
from plaza.core.errors import OptionError
from plaza.core.game import Game
from plaza.core.randomness import mix, whole_seed
from plaza.core.text import counted
from plaza.records.match import Match
from plaza.records.record import Record
from plaza.tables.stored import HUMAN


def play(
    name: GameName,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(help="Who has the other seats, with commas between: bots, yours as module:Class, or human.")
    ] = "medium",
    seat: Annotated[int, typer.Option(help="Your seat, from 0. Seat 0 starts.")] = 0,
    option: Options = None,
    edition: EditionPath = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(help="Keep the record in this file, after every move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from a saved record, and keep saving it.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file that is there.")] = False,
) -> None:
    """Play in the terminal, against bots or round one keyboard. Type help there."""
    resumed = None
    if resume is None:
        match = Match(named_game(name, players, option, edition), seed)
    else:
        if players is not None or option or edition:
            raise OptionError("A record has its own players, options and edition, so leave those out with --resume.")
        match = Match.resume(resumed := Record.load(resume), seed=seed)
        if match.game.name != name:
            raise OptionError(f"{resume} is a record of {match.game.name}, not of {name}.")
    match.state.view(seat)  # refuses a seat that the game lacks
    seated = _seated(match.game, seat, bots.split(","), seed)
    file = save_file(save, resume, resumed, inputs_of(match.game, [edition], bots), force)
    terminal = Terminal(match, seated, file, resume is not None, seed)
    try:
        terminal.run()
    except KeyboardInterrupt:  # while a bot thinks
        if file:
            file.keep(terminal.match.record)
    if terminal.match.state.to_move is not None:
        print(f"\nStopped.{_how_to_go_on(name, file.path, seat, bots) if file else ''}")


def _how_to_go_on(name: str, path: Path, seat: int, bots: str) -> str:
    """With the seat and the bots, which a record does not hold: another seat would show a bot's hand."""
    line = ["plaza", "play", name, "--resume", str(path), *(["--seat", str(seat)] if seat else []), "--bots", bots]
    return f" Go on with: {shlex.join(line)}"


def _seated(game: Game, seat: int, levels: Sequence[str], seed: int | None) -> dict[int, tuple[str, Bot]]:
    others = [other for other in range(game.players) if other != seat]
    if len(levels) > len(others):
        raise OptionError(f"--bots names {len(levels)} bots, but there is room for {counted(len(others), 'bot')}.")
    chosen = {other: levels[index % len(levels)].strip() for index, other in enumerate(others)}
    return {
        other: (level, bot(level, mix(whole_seed(seed), other))) for other, level in chosen.items() if level != HUMAN
    }
