"""One game of the arena. It depends only on the seed, the deal's number and who sits where."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from plaza.core.errors import PlazaError
from plaza.core.game import Game
from plaza.core.view import View
from plaza.lab.batches import check_version
from plaza.lab.lineups import Lineup
from plaza.lab.playing import Job, Playing
from plaza.records.match import Match


class Seating(NamedTuple):
    deal: int
    bots: tuple[str, ...]  # of each team


@dataclass(frozen=True, slots=True)
class Bout:
    """A finished game, as the ledger keeps it. Each list but `winners` has an item for each team."""

    __pydantic_config__ = {"allow_inf_nan": False}  # noqa: RUF012

    deal: int
    bots: tuple[str, ...]
    winners: tuple[int, ...]  # teams, by number
    turns: int
    hit_limit: bool
    decisions: tuple[int, ...]
    cpu_ms: tuple[float, ...]
    longest_ms: tuple[float, ...]
    payoffs: tuple[float, ...] | None = None  # of a team's mean seat, where the game has its own

    @property
    def seating(self) -> Seating:
        return Seating(self.deal, self.bots)


class Relay:
    """For benchmarks: no bot, but a go-between to another engine, which makes the seat's view for its own bot."""

    match: Match
    seconds = 0.0  # of processor time, which that bot took over its last choice


class Timed(Playing):
    def __init__(self, game: Game, seed: int, seating: Seating) -> None:
        turned = seating.deal % len(seating.bots)  # undoes the lineup's own rotation
        lineup = Lineup(game.teams, seating.bots[turned:] + seating.bots[:turned])
        super().__init__(Job((game,), lineup, seed, 1), 0, seating.deal)
        self.seating = seating
        self.spent: list[list[float]] = [[] for _ in self.bots]  # milliseconds, for each decision of each seat
        for bot in self.bots:
            if isinstance(bot, Relay):
                bot.match = self.match

    def choice(self, seat: int, view: View) -> str:
        bot, start = self.bots[seat], time.process_time()
        move = super().choice(seat, view)
        self.spent[seat].append(1000 * (bot.seconds if isinstance(bot, Relay) else time.process_time() - start))
        return move

    def bout(self) -> Bout:
        while self.decide():
            pass
        state, teams = self.match.state, self.game.teams
        spent = [[ms for seat in team for ms in self.spent[seat]] for team in teams]
        paid = state.payoffs()
        return Bout(
            *self.seating,
            winners=tuple(number for number, team in enumerate(teams) if team[0] in state.winners),
            turns=state.turn_number(),
            hit_limit=state.hit_limit,
            decisions=tuple(map(len, spent)),
            cpu_ms=tuple(round(sum(times), 3) for times in spent),
            longest_ms=tuple(round(max(times, default=0), 3) for times in spent),
            payoffs=tuple(sum(paid[seat] for seat in team) / len(team) for team in teams) if self.game.pays else None,
        )


class Played(NamedTuple):
    bouts: list[Bout]
    seconds: float
    fault: PlazaError | None  # what cut the batch short


def play(game: Game, seed: int, seatings: Sequence[Seating], version: str) -> Played:
    check_version(version)
    start, bouts, fault = time.perf_counter(), [], None
    try:
        for seating in seatings:
            bouts.append(Timed(game, seed, seating).bout())
    except PlazaError as error:
        fault = error
    return Played(bouts, time.perf_counter() - start, fault)
