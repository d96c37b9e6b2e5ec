# compiled
"""A game declares its verbs once, and that gives each move its name and its number. No other file counts on them.

Moves are numbered verb by verb in the order declared, and within a verb with the last argument changing fastest.
"""

import re
from itertools import product
from typing import Final, cast, final

from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import MOST_MEMBERS, first, has, rest, size
from plaza.core.parts import Fixed

MOST_ARGUMENTS: Final = 4


@final
class Argument:
    """The words that may fill one place in a move. The rules know them by values that count up from `least`."""

    def __init__(self, words: list[str], least: int = 0) -> None:
        self.words = words
        self.least = least


def counting(most: int) -> Argument:
    """A number from 1 up, which means what it says."""
    return Argument([str(number + 1) for number in range(most)], 1)


def numbered(count: int) -> Argument:
    """One of several things, which people count from 1 and the rules from 0."""
    return Argument(counting(count).words)


def seats(most: int) -> Argument:
    return Argument([str(seat) for seat in range(most)])


@final
class Verb(Fixed):
    def __init__(self, name: str, start: int, arguments: list[Argument]) -> None:
        strides, count, base = [0] * MOST_ARGUMENTS, 1, start
        for place in reversed(range(len(arguments))):
            strides[place] = count
            base -= count * arguments[place].least
            count *= len(arguments[place].words)
        self.name = name
        self.action: i64 = start  # of a verb with no argument
        self.end: i64 = start + count
        self.base: i64 = base
        self.first_stride: i64 = strides[0]
        self.second_stride: i64 = strides[1]
        self.third_stride: i64 = strides[2]

    def of(self, value: i64) -> i64:
        """The number of the move with that one argument."""
        return self.base + value

    def of_two(self, first: i64, second: i64) -> i64:
        return self.base + first * self.first_stride + second

    def of_four(self, first: i64, second: i64, third: i64, fourth: i64) -> i64:
        return self.base + first * self.first_stride + second * self.second_stride + third * self.third_stride + fourth

    def owns(self, action: i64) -> bool:
        return self.action <= action < self.end

    def value_in(self, action: i64) -> i64:
        """The one argument of a move of this verb."""
        return action - self.base

    # For a verb whose last argument may be any member of a bit mask.

    def is_with_any(self, action: i64, members: i64) -> bool:
        return 0 <= action - self.base < MOST_MEMBERS and has(members, action - self.base)

    def add_each(self, buffer: Actions, members: i64) -> None:
        buffer.add_each(self.base, members)

    def add_each_after(self, buffer: Actions, first: i64, members: i64) -> None:
        buffer.add_each(self.of_two(first, 0), members)


@final
class Move(Fixed):
    """A move taken apart: its verb, and its arguments' values in the order declared."""

    def __init__(self, verb: Verb, values: list[int]) -> None:
        values = values + [0] * MOST_ARGUMENTS
        self.verb = verb
        self.first: i64 = values[0]
        self.second: i64 = values[1]
        self.third: i64 = values[2]
        self.fourth: i64 = values[3]


@final
class Grammar:
    """Takes a game's declarations: the seats' verbs first, and then chance's."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self.seat_moves: list[str] = []
        self.chance_moves: list[str] = []
        self.usage: dict[str, str] = {}

    def by_seat(self, form: str, arguments: dict[str, Argument] | None = None) -> Verb:
        """`form` is the move as the docs give it, such as "play CARD", and `arguments` fills its capitals."""
        assert not self.chance_moves, "the seats' verbs come first"
        return self.declare(form, arguments or {}, self.seat_moves)

    def by_chance(self, form: str, arguments: dict[str, Argument]) -> Verb:
        return self.declare(form, arguments, self.chance_moves)

    def declare(self, form: str, arguments: dict[str, Argument], names: list[str]) -> Verb:
        verb = Verb(form.split()[0], len(self.moves), list(arguments.values()))
        self.usage[verb.name] = form
        pattern = form
        for place, label in enumerate(arguments):
            pattern = re.sub(rf" {re.escape(label)}(?= |$)", f" {{{place}}}", pattern)
        for filling in product(*[enumerate(argument.words, argument.least) for argument in arguments.values()]):
            self.moves.append(Move(verb, [value for value, _ in filling]))
            names.append(pattern.format(*[word for _, word in filling]))
        return verb

    def notation(self) -> tuple[list[str], list[str], dict[str, str]]:
        """What a `Notation` is made from."""
        return self.seat_moves, self.chance_moves, self.usage


class Verbs(Fixed):
    """Each game's `rules/moves.py` has one, with an attribute for each verb.

    Were a verb declared by a method of this class, compiled code would check at each use that it has been set.
    """

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.moves = grammar.moves
        self.numbers: list[object] = list(range(len(grammar.moves)))  # as objects, so that none is boxed again

    def read(self, action: i64) -> Move:
        return self.moves[action]

    def listed(self, verb: Verb, members: i64) -> list[int]:
        """The verb's moves with each member of a bit mask."""
        numbers, count, base = self.numbers, size(members), verb.base
        moves = numbers[:count]
        for index in range(count):
            moves[index] = numbers[base + first(members)]
            members = rest(members)
        return cast(list[int], moves)
