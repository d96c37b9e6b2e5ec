"""Observations for any game: the moves that a seat has seen, and the numbers and words of its view."""

from collections.abc import Iterator
from typing import Any

from plaza.core.features import Sheet
from plaza.core.history import action_in, is_veiled, mover_in
from plaza.core.seats import CHANCE
from plaza.plugins.engine import PluginFeatures, PluginView
from plaza.plugins.game import PluginGame

LATEST = 6  # moves, in their order
MOST_TIMES = 16
SURVEYED_GAMES = 200
SURVEYED_MOVES = 2_000
MOST_ENTRIES = 2_000  # of numbers, and of words
HEADROOM = 8  # a number is cut off at this many times the largest in the survey

Path = tuple[str | int, ...]


class Encoder:
    """Nobody declares what a view may hold, so its layout is learnt from seeded random games."""

    def __init__(self, game: PluginGame) -> None:
        self.features = features = PluginFeatures(game, self)
        self.longest_game = game.most_moves, game.most_moves if len(game.notation.names) > game.action_count else 0
        self.players, self.moves = game.players, len(game.notation.names)
        self.veils = {veil: column for column, veil in enumerate(game.last_words, self.moves)}
        movers, moves, latest = game.players + 1, self.moves + len(self.veils), min(LATEST, game.most_moves)
        self.times = features.counts(
            "times",
            "How often each seat, and then chance, has made each move. Moves with a hidden word come last.",
            [movers, moves],
            min(MOST_TIMES, game.most_moves),
        )
        self.latest = features.flags("latest", "The latest moves, the last one first.", [latest, moves])
        self.movers = features.flags("latest_movers", "Who made each of those.", [latest, movers])
        largest, words = _survey(game)
        self.numbers = {
            path: features.numbers(_name(path), "A number in the view.", [1], most, -HEADROOM * most, HEADROOM * most)
            for path, most in largest.items()
        }
        self.words = {
            path: (features.flags(f"{_name(path)} is", f"Which of {list(seen)}.", [len(seen)]), seen)
            for path, seen in words.items()
        }

    def fill(self, view: PluginView, sheet: Sheet) -> None:
        times: dict[tuple[int, int], int] = {}
        for back, entry in enumerate(reversed(view.known)):
            mover = self.players if mover_in(entry) == CHANCE else sheet.relative(mover_in(entry))
            move = self.veils[action_in(entry)] if is_veiled(entry) else action_in(entry)
            times[mover, move] = times.get((mover, move), 0) + 1
            if back < LATEST:
                sheet.add(self.latest, back, move, 1)
                sheet.add(self.movers, back, mover, 1)
        for (mover, move), count in times.items():
            sheet.add(self.times, mover, move, min(count, self.times.most))
        for path, value in _leaves(view.sight, ()):
            if isinstance(value, str):
                if path in self.words:
                    span, columns = self.words[path]
                    sheet.mark(span, columns.get(value, -1))
            elif number := self.numbers.get(path):
                sheet.put(number, 0, max(number.least, min(value, number.most)))


def _survey(game: PluginGame) -> tuple[dict[Path, int], dict[Path, dict[str, int]]]:
    """The largest number at each place in a view, and the words that have stood there, each with its column."""
    largest: dict[Path, int] = {}
    words: dict[tuple[Path, str], None] = {}
    moves = 0
    for seed in range(SURVEYED_GAMES):
        ended, state = game.new_state(), game.new_state()
        ended.playout(seed)
        for entry in ended.past:
            state.advance(action_in(entry))
            for seat in range(game.players):
                for path, value in _leaves(game.view_of(state, seat).sight, ()):
                    if isinstance(value, str):
                        words[path, value] = None
                    else:
                        largest[path] = min(max(largest.get(path, 1), abs(value)), 2**31 // HEADROOM - 1)
        if (moves := moves + len(ended.past)) > SURVEYED_MOVES:
            break
    columns: dict[Path, dict[str, int]] = {}
    for path, word in sorted(list(words)[:MOST_ENTRIES], key=repr):
        columns.setdefault(path, {})[word] = len(columns.get(path, ()))
    return dict(sorted(list(largest.items())[:MOST_ENTRIES], key=repr)), columns


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, str | int]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, key))
    elif isinstance(value, float):
        yield (*path, "hundredths"), round(100 * value)
    elif value is not None:
        yield path, value if isinstance(value, str) else int(value)


def _name(path: Path) -> str:
    return "view" + "".join(f"[{key!r}]" for key in path)


def FEATURES(game: PluginGame) -> PluginFeatures:
    return Encoder(game).features
