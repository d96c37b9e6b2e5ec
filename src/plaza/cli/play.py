"""`plaza play`: a game in the terminal."""

import shlex
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from plaza.bots import Bot, bot
from plaza.bots.visitors import BotError, checked_choice
from plaza.cli.common import EditionPath, GameName, Options, Players, Seed, named_game, unused_path
from plaza.cli.outputs import inputs_of
from plaza.cli.saving import SaveFile, save_file
from plaza.core.errors import OptionError, PlazaError
from plaza.core.game import Game
from plaza.core.randomness import mix, whole_seed
from plaza.core.text import counted
from plaza.core.view import View
from plaza.core.words import names_for
from plaza.records.match import Match
from plaza.records.record import Record


def play(
    name: GameName,
    players: Players = None,
    bots: Annotated[
        str, typer.Option(help="The other seats' bots, with commas between; yours as module:Class.")
    ] = "medium",
    seat: Annotated[int, typer.Option(help="Your seat, from 0. Seat 0 starts.")] = 0,
    option: Options = None,
    edition: EditionPath = None,
    seed: Seed = None,
    save: Annotated[Path | None, typer.Option(help="Keep the record in this file, after every move.")] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on from a saved record, and keep saving it.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file that is there.")] = False,
) -> None:
    """Play against bots in the terminal, with numbered choices."""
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
    try:
        Terminal(match, seat, seated, file, caught_up=resume is not None).run()
    except KeyboardInterrupt:  # while a bot thinks
        if file:
            file.keep(match.record)
    if match.state.to_move is not None:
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
    return {other: (level, bot(level, mix(whole_seed(seed), other))) for other, level in chosen.items()}


class Terminal:
    def __init__(
        self, match: Match, seat: int, bots: dict[int, tuple[str, Bot]], save: SaveFile | None, caught_up: bool
    ) -> None:
        self.match, self.seat, self.bots, self.save = match, seat, bots, save
        self.words = match.game.words
        labels = [f"Seat {other} ({bots[other][0]})" if other in bots else "" for other in range(match.game.players)]
        self.names = names_for(match.state.view(seat), labels)
        # Follows the match one move at a time, as the log needs the view on both sides of each.
        self.told = match.state.copy() if caught_up else match.game.new_state()

    def run(self) -> None:
        self._catch_up()
        while (mover := self.match.state.to_move) is not None:
            view = self.match.state.view(mover)
            move = self._ask(view) if mover == self.seat else self._bot_move(mover, view)
            if move is None:
                return
            self.match.play(move)
            self._catch_up()
        _say("\n" + self.words.as_text(self.match.state.view(self.seat), self.names))
        if self.save:
            _say(f"The record is in {self.save.path}.")

    def _catch_up(self) -> None:
        record = self.match.record
        if self.save:
            self.save.keep(record)
        for move in record.moves[len(self.told.past) :]:
            before = self.told.view(self.seat)
            self.told.play(move)
            entry = self.words.narrate(before, self.told.view(self.seat), self.names)
            for line in ([] if entry.get("quiet") else [entry["text"]]) + entry.get("notes", []):
                _say(line)

    def _bot_move(self, mover: int, view: View) -> str:
        try:
            return checked_choice(*self.bots[mover], view)
        except BotError as error:
            file = self.save or SaveFile(unused_path(f"{self.match.game.name}-bot-fault"))
            file.keep(self.match.record)
            raise BotError(f"{error}\nThe record so far is in {file.path}.") from error

    def _ask(self, view: View) -> str | None:
        moves = view.legal_moves()
        if self.words.is_forced(view):
            return moves[0]
        _say("\n" + self.words.as_text(view, self.names))
        for number, action in enumerate(view.legal_actions(), 1):
            _say(f"  {number:>2}. {self.words.label(view, action, self.names)}")
        while True:
            try:
                answer = input(f"Choose 1 to {len(moves)}, or q to stop: ").strip()
            except (EOFError, KeyboardInterrupt):
                return None
            if answer.lower() in ("q", "quit"):
                return None
            numbered = {str(number): move for number, move in enumerate(moves, 1)}
            if answer in numbered or answer in moves:
                print()
                return numbered.get(answer, answer)
            _say(self._complaint(answer, len(moves)))

    def _complaint(self, answer: str, count: int) -> str:
        if answer and not answer.isdigit():
            try:
                self.match.state.copy().play(answer)
            except PlazaError as error:
                return str(error)
        return f"Type a number from 1 to {count}."


def _say(text: str) -> None:
    width = shutil.get_terminal_size().columns
    for line in text.split("\n"):
        print(textwrap.fill(line, width, subsequent_indent="      ") if len(line) > width else line)
