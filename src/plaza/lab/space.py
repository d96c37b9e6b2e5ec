"""The settings that a search may choose among: every combination of some values for each of a few keys."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence

from plaza.core.errors import EditionError, OptionError
from plaza.core.game import Game
from plaza.lab.variants import changed, value_at

MOST_VALUES = 50
Point = tuple[int, ...]  # which of its values each key has


def values_in(text: str) -> Sequence[int | str]:
    """`2,4,8` or `1..5` or `50..150:25`."""
    if match := re.fullmatch(r"(-?[0-9]{1,9})\.\.(-?[0-9]{1,9})(?::([1-9][0-9]{0,8}))?", text):
        low, high = sorted((int(match[1]), int(match[2])))
        return range(low, high + 1, int(match[3] or 1))
    return [value.strip() for value in text.split(",")]


class Space:
    def __init__(self, game: Game, vary: Mapping[str, Iterable[int | str]], most: int) -> None:
        if not isinstance(vary, Mapping) or not vary:
            raise OptionError("Say what to vary: a key, and its values.")
        self.game, self.keys = game, list(vary)
        self.values = [_listed(key, values) for key, values in vary.items()]
        if (size := math.prod(map(len, self.values))) > most:
            raise OptionError(f"That makes {size:,} combinations, and the limit is {most:,}. Vary fewer values.")
        self._given = [str(value_at(game, key)) for key in self.keys]
        # Along each key: where each value lies, and how far it is from the game's own.
        self._scales = [_scale(values, given) for values, given in zip(self.values, self._given, strict=True)]

    def points(self) -> list[Point]:
        return list(itertools.product(*(range(len(values)) for values in self.values)))

    def settings(self, point: Point) -> dict[str, int | str]:
        return {key: values[index] for key, values, index in zip(self.keys, self.values, point, strict=True)}

    def label(self, point: Point) -> str:
        return ", ".join(f"{key} = {value}" for key, value in self.settings(point).items())

    def variant(self, point: Point) -> Game:
        return changed(self.game, self.settings(point))

    def playable(self, point: Point) -> Game | OptionError | EditionError:
        try:
            variant = self.variant(point)
        except (OptionError, EditionError) as error:
            return error
        return variant if variant.teams == self.game.teams else OptionError("That changes the teams.")

    def place(self, point: Point) -> list[float]:
        return [axis for scale, index in zip(self._scales, point, strict=True) for axis in scale[index][0]]

    def change(self, point: Point) -> float:
        return sum(scale[index][1] for scale, index in zip(self._scales, point, strict=True))


def _listed(key: str, values: Iterable[int | str]) -> list[int | str]:
    tried = [values] if isinstance(values, str) else list(itertools.islice(values, MOST_VALUES + 1))
    if not 0 < len(tried) <= MOST_VALUES:
        raise OptionError(f"{key} needs a value, and takes at most {MOST_VALUES} values.")
    return list({str(value): value for value in tried}.values())


def _scale(values: Sequence[int | str], given: str) -> list[tuple[list[float], float]]:
    """Numbers lie along a line. Words are all equally far apart."""
    try:
        numbers, own = [int(value) for value in values], int(given)
    except ValueError:
        return [([float(other == value) for other in values], float(str(value) != given)) for value in values]
    span = max(numbers) - min(numbers) or 1
    return [([(number - min(numbers)) / span], abs(number - own) / span) for number in numbers]
