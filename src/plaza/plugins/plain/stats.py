"""What the lab counts in any game."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaza.core.stats import Counts, Pack, Stats, Step
from plaza.core.text import capital
from plaza.plugins.game import PluginGame
from plaza.plugins.rules import defines

USUAL_MOVES = 800_000  # about what two cores play in 20 seconds
OVERHEAD = 10  # what a sample costs besides its moves, in moves


class PluginStats(Stats):
    turn = "turns"
    events: ClassVar[Mapping[str, str]] = {}

    def __init__(self, game: PluginGame) -> None:
        moves, decisions = game.usual_length
        rollouts = max(1.0, decisions) * (game.easy_iterations + 2)
        self.score = "points" if defines(game.kind, "score") else "wins"  # type: ignore[misc]
        self.usual_games = int(USUAL_MOVES / rollouts / (moves + OVERHEAD)) + 1  # type: ignore[misc]

    def packs(self) -> list[Pack]:
        return []

    def kind_of(self, words: list[str]) -> str:
        return capital(words[0])

    def count(self, steps: Iterable[Step]) -> Counts:
        for _ in steps:  # the lab looks at the game as this follows it
            pass
        return Counts()


STATS = PluginStats
