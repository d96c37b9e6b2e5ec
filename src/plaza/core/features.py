# compiled
"""A view as numbers, for learning. Each game's `features.py` lists its fields and fills them in."""

import math
from typing import TYPE_CHECKING, final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from plaza.core.actions import Actions
from plaza.core.bits import first, rest
from plaza.core.seats import SPECTATOR
from plaza.core.state import State
from plaza.core.view import View

if TYPE_CHECKING:
    from plaza.core.game import Game


@final
class Span:
    """One field's place in an observation. It holds whole numbers, which reach the user divided by `unit`."""

    def __init__(self, name: str, meaning: str, shape: list[int], start: i64, unit: int, least: int, most: int) -> None:
        self.name = name
        self.meaning = meaning
        self.shape = shape
        self.start = start
        self.width: i64 = shape[-1]
        self.unit = unit
        self.least = least
        self.most = most


@final
class Sheet:
    """Observations and masks, one after another. A field's row counts through all but its last dimension."""

    def __init__(self, players: i64, values: vec[i32], masks: vec[u8]) -> None:
        self.players = players
        self.values = values
        self.masks = masks
        self.start: i64 = 0  # of the observation being written
        self.observer: i64 = 0

    def copy(self) -> "Sheet":
        return Sheet(self.players, self.values[:], self.masks[:])

    def relative(self, seat: i64) -> i64:
        """A seat as counted clockwise from the observer."""
        return seat - self.observer if seat >= self.observer else seat - self.observer + self.players

    def add(self, span: Span, row: i64, column: i64, amount: i64) -> None:
        self.values[self.start + span.start + row * span.width + column] += i32(amount)

    def put(self, span: Span, column: i64, amount: i64) -> None:
        self.add(span, 0, column, amount)

    def mark(self, span: Span, column: i64) -> None:
        """A negative column is a game's NONE, and marks nothing."""
        if column >= 0:
            self.add(span, 0, column, 1)

    def put_each(self, span: Span, row: i64, amounts: vec[i64]) -> None:
        values, start = self.values, self.start + span.start + row * span.width
        for column in range(i64(len(amounts))):
            values[start + column] = i32(amounts[column])

    def add_each(self, span: Span, row: i64, columns: i64, amounts: vec[i64], sign: i64) -> None:
        values, start = self.values, self.start + span.start + row * span.width
        while columns:
            column = first(columns)
            values[start + column] += i32(sign * amounts[column])
            columns = rest(columns)

    def mark_where(self, span: Span, places: vec[i64], wanted: i64) -> None:
        values, start = self.values, self.start + span.start
        for column in range(i64(len(places))):
            values[start + column] = i32(places[column] == wanted)

    def mark_each(self, span: Span, row: i64, columns: i64) -> None:
        values, start = self.values, self.start + span.start + row * span.width
        while columns:
            values[start + first(columns)] = 1
            columns = rest(columns)


class Features:
    """A game's `FEATURES`. Raise its `version` whenever an observation, an action's number or a rule changes."""

    def __init__(self, game: "Game", version: int) -> None:
        self.version = version
        self.players: i64 = game.players
        self.action_count: i64 = game.action_count
        self.spans: list[Span] = []
        self.length: i64 = 0
        self.seat = self.flags("seat", "The observer's own seat, as actions number seats.", [game.players])
        self.to_move = self.flags("to_move", "The seat to move.", [game.players])

    def numbers(self, name: str, meaning: str, shape: list[int], unit: int, least: int, most: int) -> Span:
        span = Span(name, meaning, shape, self.length, max(1, unit), least, most)
        self.spans.append(span)
        self.length += math.prod(shape)
        return span

    def counts(self, name: str, meaning: str, shape: list[int], most: int) -> Span:
        return self.numbers(name, meaning, shape, most, 0, max(1, most))

    def flags(self, name: str, meaning: str, shape: list[int]) -> Span:
        return self.counts(name, meaning, shape, 1)

    def blank(self, views: int) -> Sheet:
        values, masks = [0] * (views * int(self.length)), [0] * (views * int(self.action_count))
        return Sheet(self.players, vec[i32](values), vec[u8](masks))

    def write(self, view: View, sheet: Sheet, index: i64) -> None:
        """Fill in one of a blank sheet's observations and masks. A spectator counts seats from seat 0."""
        sheet.start, sheet.observer = index * self.length, 0
        if view.viewer != SPECTATOR:
            sheet.observer = view.viewer
            sheet.mark(self.seat, view.viewer)
        if view.mover >= 0:
            sheet.mark(self.to_move, sheet.relative(view.mover))
        for action in view.legal:
            sheet.masks[index * self.action_count + action] = 1
        self.fill(view, sheet)

    def write_mover(self, state: State, sheet: Sheet, index: i64, buffer: Actions) -> None:
        """The same as writing its mover's view, but with no copy of the table and no list of moves."""
        self.write(self.glimpse(state), sheet, index)
        buffer.clear()
        state.list_actions(buffer)
        masks, start = sheet.masks, index * self.action_count
        for each in range(buffer.count):
            masks[start + buffer.items[each]] = 1

    # What each game defines.

    def glimpse(self, state: State) -> View:
        """The mover's view, which need last only until the next move, and so need copy nothing."""
        return state.game.view_of(state, state.mover)

    def fill(self, view: View, sheet: Sheet) -> None:
        """The game's own fields. The view may lack its history."""
        raise NotImplementedError

    def longest_game(self) -> tuple[int, int]:
        """Bounds that no game exceeds: on the seats' moves, and on chance's."""
        raise NotImplementedError
