"""Which bot sits where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from plaza.bots import Bot, bot
from plaza.core.errors import OptionError, quoted
from plaza.core.game import Game
from plaza.core.text import counted


def make_bot(name: str, seed: int) -> Bot:
    """`medium@200` is that search with 200 iterations."""
    level, iterations = _parts(name)
    return bot(level, seed) if iterations is None else bot(level, seed, iterations=iterations)


def iterations_of(game: Game, name: str) -> int:
    """About how much a built-in search does for a decision, in `medium`'s iterations; 0 for any other bot."""
    level, iterations = _parts(name)
    budgets = {**game.iterations, "ismcts": game.iterations["medium"]}
    cost = game.expert_cost if level == "hard" else 1
    return cost * (iterations or budgets[level]) if level in budgets else 0


def _parts(name: str) -> tuple[str, int | None]:
    match = re.fullmatch(r"(.+)@([0-9]{1,12})", name)
    return (match[1], int(match[2])) if match else (name, None)


@dataclass(frozen=True)
class Lineup:
    """The bots of each group of seats. From one game to the next they move on by one group."""

    groups: tuple[tuple[int, ...], ...]
    bots: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, bots: str | Sequence[str]) -> "Lineup":
        """A bot plays for a whole team, unless there are more bots than teams. A short list repeats."""
        given = bots.split(",") if isinstance(bots, str) else bots
        if not isinstance(given, Sequence) or not given or not all(isinstance(name, str) for name in given):
            raise OptionError(f"Name the bots as text, such as 'hard,easy' or 'module:Class', not {quoted(bots)}.")
        names = [name.strip() for name in given]
        if len(names) > game.players:
            raise OptionError(f"There are {len(names)} bots, but only {counted(game.players, 'seat')}.")
        for name in names:
            make_bot(name, 0)  # a bad name is refused here, and not by every worker
        groups = game.teams if len(names) <= len(game.teams) else tuple((seat,) for seat in range(game.players))
        return cls(groups, tuple(names[index % len(names)] for index in range(len(groups))))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(self.bots))

    def seated(self, index: int) -> list[str]:
        """Each seat's bot in the game of that number."""
        by_seat = {
            seat: self.bots[(place - index) % len(self.bots)]
            for place, group in enumerate(self.groups)
            for seat in group
        }
        return [by_seat[seat] for seat in sorted(by_seat)]

    def cost(self, game: Game) -> float:
        """Roughly how long a game takes, where one among `easy` bots takes 1. It sizes runs, so it reads no clock."""
        searched = sum(iterations_of(game, name) for name in self.bots)
        return 1 + game.medium_cost * searched / game.iterations["medium"] / len(self.bots)
