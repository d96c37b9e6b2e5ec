"""The table of `plaza play`: what is shown, and what may be typed."""

import shutil
import sys
import textwrap
from collections.abc import Callable

from plaza.bots import Bot
from plaza.bots.visitors import BotError, checked_choice
from plaza.cli.common import unused_path
from plaza.cli.rules_text import rules_on
from plaza.cli.saving import SaveFile
from plaza.core.errors import PlazaError
from plaza.core.history import mover_in
from plaza.core.view import View
from plaza.core.words import names_for
from plaza.records.match import Match
from plaza.tables.learning import advice

HELP = """Type a choice's number, a move such as "{move}", or just its last words, such as "{words}". Or:
  hint         the coach's move, and why
  undo         take back your last move
  rules WORDS  the rules on something; by itself, the topics
  q            stop"""
CLEAR_SCREEN = "\033[2J\033[3J\033[H"


class Stop(Exception):
    """The person has had enough."""


class Terminal:
    def __init__(
        self, match: Match, bots: dict[int, tuple[str, Bot]], save: SaveFile | None, caught_up: bool, seed: int | None
    ) -> None:
        self.match, self.bots, self.save, self.seed = match, bots, save, seed
        self.words, seats = match.game.words, range(match.game.players)
        self.people = [seat for seat in seats if seat not in bots]
        self.labels = [f"Seat {seat} ({bots[seat][0]})" if seat in bots else f"Seat {seat}" for seat in seats]
        # Whose eyes the screen has. With several people it is nobody's until one takes the keyboard.
        self.reader = self.people[0] if len(self.people) == 1 else None
        # For each person, the game as far as it has been told to them, as the log needs both sides of each move.
        self.told = {seat: match.state.copy() if caught_up else match.game.new_state() for seat in self.people}
        self.chosen_at: list[int] = []  # the game's length at each choice that a person has made

    def run(self) -> None:
        try:
            while self._keep() is not None:
                self._turn()
        except Stop:
            return
        reader = self.people[0] if self.reader is None else self.reader
        self._catch_up(reader)
        _say("\n" + self.words.as_text(self.match.state.view(reader), self.labels))
        if self.save:
            _say(f"The record is in {self.save.path}.")

    def _keep(self) -> int | None:
        if self.save:
            self.save.keep(self.match.record)
        return self.match.state.to_move

    def _turn(self) -> None:
        view = self.match.state.view(mover := self.match.state.mover)
        if self.reader is not None:
            self._catch_up(self.reader)
        if mover in self.bots:
            self.match.play(self._bot_move(mover, view))
        elif self.words.is_forced(view):
            self.match.play(view.legal_moves()[0])
        else:
            self._hand_over(view)
            for move in self._ask(view):
                self.match.play(move)

    def _hand_over(self, view: View) -> None:
        if self.reader != view.viewer and self.words.has_secrets(view):
            print(CLEAR_SCREEN if sys.stdout.isatty() else "", end="")
            _typed(f"{self.labels[view.viewer]}, press Enter when only you can see the screen: ")
        self.reader = view.viewer
        self._catch_up(view.viewer)

    def _catch_up(self, seat: int) -> None:
        told = self.told[seat]
        for move in self.match.record.moves[len(told.past) :]:
            before = told.view(seat)
            told.play(move)
            entry = self.words.narrate(before, told.view(seat), names_for(before, self.labels))
            for line in ([] if entry.get("quiet") else [entry["text"]]) + entry.get("notes", []):
                _say(line)

    def _bot_move(self, mover: int, view: View) -> str:
        try:
            return checked_choice(*self.bots[mover], view)
        except BotError as error:
            file = self.save or SaveFile(unused_path(f"{self.match.game.name}-bot-fault"))
            file.keep(self.match.record)
            raise BotError(f"{error}\nThe record so far is in {file.path}.") from error

    def _ask(self, view: View) -> list[str]:
        """The moves to make, which after an undo are none."""
        menu = self.words.menu(view, names_for(view, self.labels))
        _say("\n" + self.words.as_text(view, self.labels))
        for number, (label, _) in enumerate(menu.numbered, 1):
            _say(f"  {number:>2}. {label}")
        for line in menu.notes:
            _say(f"  {line}")
        commands: dict[str, Callable[[str], str]] = {
            "help": lambda _: HELP.format(move=(move := view.legal_moves()[0]), words=move.partition(" ")[2] or move),
            "hint": lambda _: self._hint(view),
            "rules": lambda words: rules_on(view.game, words),
        }
        known = {str(number): moves for number, (_, moves) in enumerate(menu.numbered, 1)} | dict(menu.named)
        while True:
            answer = _typed(f"Choose 1 to {len(menu.numbered)}, or type help: ")
            word, _, rest = answer.lower().partition(" ")
            if word in commands or word == "?":
                _say(commands.get(word, commands["help"])(rest))
            elif word == "undo":
                if self._undo(view.viewer):
                    return []
            elif moves := known.get(answer.lower()) or self._meant(view, answer, len(menu.numbered)):
                self.chosen_at.append(len(view.past))
                print()
                return list(moves)

    def _meant(self, view: View, answer: str, count: int) -> list[str]:
        """The one move that the answer could be. Otherwise it says why not."""
        verbs = {move.split()[0] for move in view.legal_moves()}
        named = [
            name
            for name in view.game.notation.names
            if answer.lower() in (name.lower(), name.lower().partition(" ")[2])
        ]
        legal = [name for name in named if name in view.legal_moves()]
        if not answer or answer.isdigit():
            _say(f"Type a number from 1 to {count}.")
        elif len(legal) > 1:
            _say(f"That could be {' or '.join(map(repr, legal))}. Type one in full.")
        else:
            move = next(iter(legal or [name for name in named if name.split()[0] in verbs]), answer)
            try:
                self.match.state.copy().play(move)
                return [move]
            except PlazaError as error:
                _say(str(error))
        return []

    def _hint(self, view: View) -> str:
        hint = advice.hint(view, self.labels)
        best = hint["moves"][0]
        odds = f"You then win {best['chance']:.0%} of games."
        return " ".join(filter(None, (f"{best['label']}.", hint["reason"], odds, f"({', '.join(best['gesture'])})")))

    def _undo(self, seat: int) -> bool:
        """Among bots anything can be taken back. Among people, only what nobody has moved, drawn or rolled after."""
        past = self.match.state.past
        if not self.chosen_at:
            _say("You have made no move to take back.")
            return False
        if len(self.people) > 1 and any(
            mover_in(past[index]) != seat for index in range(self.chosen_at[-1], len(past))
        ):
            _say("Among people, a move is final once anyone else has moved, or a card or a die has come.")
            return False
        self.match = Match.resume(self.match.record, self.chosen_at.pop(), self.seed)
        self.told = {
            each: told if len(told.past) <= len(self.match.state.past) else self.match.state.copy()
            for each, told in self.told.items()
        }
        _say("Taken back.")
        return True


def _typed(prompt: str) -> str:
    try:
        answer = " ".join(input(prompt).split())
    except (EOFError, KeyboardInterrupt):
        raise Stop from None
    if answer.lower() in ("q", "quit"):
        raise Stop
    return answer


def _say(text: str) -> None:
    width = shutil.get_terminal_size().columns
    for line in text.split("\n"):
        print(textwrap.fill(line, width, subsequent_indent="      ") if len(line) > width else line)
