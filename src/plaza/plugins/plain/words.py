"""Plain words for any game. Where its author gives better ones, those are used."""

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from plaza.core.errors import IllegalMove, quoted
from plaza.core.history import witnesses_in
from plaza.core.seats import CHANCE, EVERYONE
from plaza.core.text import capital, listed
from plaza.core.words import Json, Names, Words, as_object
from plaza.plugins.engine import PluginView
from plaza.plugins.rules import defines
from plaza.plugins.vetting import RulesError

if TYPE_CHECKING:
    from plaza.plugins.game import PluginGame

RULE = "moves"  # the place in the rules page
MOST_LISTED = 8


class PluginWords(Words[PluginView]):
    def __init__(self, game: "PluginGame") -> None:
        self.game = game

    def components(self) -> Json:
        game = self.game
        return {
            "title": game.title,
            "tagline": game.tagline,
            "rules": game.paragraphs,
            "moves": game.notation.names[: game.action_count],
            "most_moves": game.most_moves,
            "edition": game.edition.as_dict(),
        }

    def own(self, view: PluginView) -> Json:
        by_seat = [key for key, value in view.sight.items() if self._is_by_seat(value)]
        blank: list[Json] = [{} for _ in range(self.game.players)]
        copied: Json = json.loads(json.dumps({"seen": view.sight, "by_seat": by_seat, "tallies": blank, **view.ending}))
        return copied

    def picture(self, view: PluginView, names: Names) -> str:
        seen = dict(view.sight)
        if "tallies" in view.ending:
            seen["final score"] = {seat: tally["score"] for seat, tally in enumerate(view.ending["tallies"])}
        if "payoffs" in view.ending:
            seen["payoff"] = {seat: f"{payoff:+g}" for seat, payoff in enumerate(view.ending["payoffs"])}
        lines = []
        for key, value in seen.items():
            heading = capital(key.replace("_", " "))
            if self._is_by_seat(value):
                lines.append(f"{heading}: {', '.join(f'{names[seat]} {_spelled(of)}' for seat, of in value.items())}")
            elif value and isinstance(value, list) and all(isinstance(row, list) for row in value):
                width = max((len(_spelled(cell)) for row in value for cell in row), default=0)
                lines += [f"{heading}:", *("  " + " ".join(_spelled(c).rjust(width) for c in row) for row in value)]
            else:
                lines.append(f"{heading}: {_spelled(value)}")
        return "\n".join(lines)

    def prompt(self, view: PluginView, names: Names) -> str:
        if len(view.winners) == self.game.players:
            return f"The game is a draw{f', as it reached {self.game.most_moves:,} moves' if view.hit_limit else ''}."
        return super().prompt(view, names)

    def question(self, view: PluginView, names: Names) -> str:
        if view.mover != view.viewer:
            return f"Waiting for {as_object(names[view.mover])}."
        return self._authors("prompt", view) or "Choose your move."

    def label(self, view: PluginView, action: int, names: Names) -> str:
        move = self.game.move_of(action)
        return self._authors("label", view, move) or capital(move)

    def why_illegal(self, view: PluginView, action: int) -> IllegalMove:
        move, legal = self.game.move_of(action), [f"“{each}”" for each in view.legal_moves()]
        offer = legal[:MOST_LISTED] + ([f"{len(legal) - MOST_LISTED} more"] if len(legal) > MOST_LISTED else [])
        usual = f"You cannot choose “{move}” now. You may choose {listed(offer, 'or')}."
        return IllegalMove(self._authors("why_not", view, move) or usual, RULE)

    def narrate(self, before: PluginView, after: PluginView, names: Names) -> Json:
        mover, move = after.move_at(-1)
        who = None if mover == CHANCE else names[mover]
        shown = f"“{move[:-2]}”, unseen" if move.endswith(" ?") else f"“{move}”"
        usual = f"{who} chose {shown}." if who else f"Chance: {shown}."
        text = self._authors("narrate", before, who, move)
        entry: Json = {"text": text or usual}
        if not (text or who) and move.endswith(" ?"):  # a deal would fill the log with lines that say nothing
            entry["quiet"] = True
        return entry | ({"notes": [self.prompt(after, names)]} if after.to_move is None else {})

    def is_forced(self, view: PluginView) -> bool:
        return len(view.legal) == 1 and not self.has_secrets(view)

    def shown_to(self, view: PluginView, action: int) -> Sequence[int]:
        """Once there are secrets, any move may show one."""
        return [seat for seat in range(self.game.players) if seat != view.viewer and self.has_secrets(view)]

    def has_secrets(self, view: PluginView) -> bool:
        return any(witnesses_in(entry) != EVERYONE for entry in view.known)

    def _authors(self, hook: str, view: PluginView, *arguments: object) -> str | None:
        """None where the author has no words, for the whole game or just for this."""
        words = getattr(self.game.kind, hook)(view, *arguments) if defines(self.game.kind, hook) else None
        if words is not None and not isinstance(words, str):
            raise RulesError(f"{hook}() must give text, or None for Plaza’s own words, not {quoted(words)}.")
        return words

    def _is_by_seat(self, value: Any) -> bool:
        return isinstance(value, Mapping) and list(value) == list(range(self.game.players))


def _spelled(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_spelled(item)}" for key, item in value.items()) or "–"
    if isinstance(value, list):
        return " ".join(f"({_spelled(v)})" if isinstance(v, list | dict) else _spelled(v) for v in value) or "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "–" if value is None or value == "" else str(value)
