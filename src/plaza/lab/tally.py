"""Sums over games. All are whole numbers, so they come out the same however the games are split among workers."""

import bisect
import itertools
import operator
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from plaza.lab.playing import Outcome

WIN = 420  # divides evenly among up to seven teams
STALLED = 3  # times the median length
PAYOFF = 10**6  # they are counted in millionths

Key = tuple[str, str]  # a section, and a figure in it
# Every figure is a ratio, (sum of hits) / (sum of tries), to which each game adds one such pair.
Observations = dict[Key, tuple[int, int]]
K = TypeVar("K")


class Sums(NamedTuple):
    games: int = 0
    hits: int = 0
    tries: int = 0
    hits_hits: int = 0
    hits_tries: int = 0
    tries_tries: int = 0


class Products(NamedTuple):
    """Of one figure in two variants, game by game. The first word is the first variant's."""

    hits_hits: int = 0
    hits_tries: int = 0
    tries_hits: int = 0
    tries_tries: int = 0


class Notable(NamedTuple):
    rank: tuple[int, ...]  # ends with the game's number, so that ties fall the same way in any order
    number: int  # from 1
    turns: int
    margin: int
    actions: list[int]


class Tail(NamedTuple):
    """Of the games' lengths, in turns."""

    median: int
    percentile_99: int
    longest: int
    stalled: int  # games


class Tally:
    """One variant's games. Its size does not grow with their number."""

    def __init__(self) -> None:
        self.games = 0
        self._sums: dict[Key, tuple[int, ...]] = {}
        self._products: dict[Key, tuple[int, ...]] = {}  # with the first variant
        self.turns: Counter[int] = Counter()
        self.margins: Counter[int] = Counter()
        self.notable: dict[str, Notable] = {}

    def sums(self, key: Key) -> Sums:
        return Sums(*self._sums.get(key, ()))

    def products(self, key: Key) -> Products:
        return Products(*self._products.get(key, ()))

    def observe(self, seen: Observations, first: Observations | None = None) -> None:
        """Add a game, and with `first` the same deal as the first variant played it."""
        self.games += 1
        _add(self._sums, ((key, (1, y, x, y * y, y * x, x * x)) for key, (y, x) in seen.items() if x))
        if first:
            both = ((key, *first[key], *pair) for key, pair in seen.items() if key in first)
            _add(self._products, ((key, (b * y, b * x, a * y, a * x)) for key, b, a, y, x in both))

    def note(self, outcome: Outcome) -> None:
        turns, margin, index = outcome.turns, outcome.margin, outcome.playing.index
        self.turns[turns] += 1
        self.margins[margin] += 1
        ranks = {"longest": (turns,), "shortest": (-turns,), "lopsided": (margin, -turns)}
        self._keep(
            {name: Notable((*rank, -index), index + 1, turns, margin, outcome.actions) for name, rank in ranks.items()}
        )

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        _add(self._sums, other._sums.items())
        _add(self._products, other._products.items())
        self.turns.update(other.turns)
        self.margins.update(other.margins)
        self._keep(other.notable)

    def tail(self) -> "Tail":
        lengths = sorted(self.turns.items())
        reached = list(itertools.accumulate(games for _, games in lengths))
        median, most = (lengths[bisect.bisect_left(reached, share * self.games)][0] for share in (0.5, 0.99))
        return Tail(median, most, lengths[-1][0], sum(games for turns, games in lengths if turns > STALLED * median))

    def _keep(self, candidates: Mapping[str, Notable]) -> None:
        for name, game in candidates.items():
            self.notable[name] = max(game, self.notable.get(name, game))


def _add(totals: dict[K, tuple[int, ...]], terms: Iterable[tuple[K, tuple[int, ...]]]) -> None:
    for key, term in terms:
        total = totals.get(key)
        totals[key] = term if total is None else tuple(map(operator.add, total, term))


def observations(outcome: Outcome) -> Observations:
    playing, counts, teams = outcome.playing, outcome.counts, outcome.game.teams
    part = WIN // len(outcome.winning_teams)  # a shared win is split evenly
    won = {seat: part if team in outcome.winning_teams else 0 for team in teams for seat in team}
    seen: Observations = {("seats", str(number)): (won[team[0]], WIN) for number, team in enumerate(teams)}

    def add_holder(key: Key, seat: int, times: int) -> None:
        hits, tries = seen.get(key, (0, 0))
        seen[key] = hits + won[seat] * times, tries + WIN * times

    for seat, name in enumerate(playing.names):
        add_holder(("bots", name), seat, 1)
    for (pack, card, seat), times in counts.held.items():
        add_holder((f"wins:{pack}", card), seat, times)
        add_holder(("packs", pack), seat, times)
        for family in playing.guide.families[pack, card]:
            add_holder((f"families:{pack}", family), seat, times)
    seen |= {(f"use:{pack}", card): (counts.used[pack, card], times) for (pack, card), times in counts.offered.items()}
    seen |= {("moves", kind): (playing.chosen[kind], times) for kind, times in playing.offered.items()}
    seen |= {("events", event): (counts.events[event], 1) for event in playing.guide.stats.events}
    if outcome.game.pays:
        paid = [round(PAYOFF * payoff) for payoff in outcome.state.payoffs()]
        seen |= {("payoffs", str(seat)): (payoff, PAYOFF) for seat, payoff in enumerate(paid)}
        for name in set(playing.names):
            own = [payoff for payoff, bot in zip(paid, playing.names, strict=True) if bot == name]
            seen["payoffs", name] = sum(own), PAYOFF * len(own)
    return seen | {
        ("length", "turns"): (outcome.turns, 1),
        ("length", "rounds"): (outcome.rounds, 1),
        ("length", "decisions"): (playing.decisions, 1),
        ("endings", "top_score"): (outcome.top_score, 1),
        ("endings", "margin"): (outcome.margin, 1),
        ("endings", "comeback"): (bool(outcome.comeback), outcome.comeback is not None),
        ("endings", "shared"): (len(outcome.winning_teams) > 1, 1),
        ("endings", "limit"): (outcome.state.hit_limit, 1),
    }


def pair_observations(first: Outcome, other: Outcome) -> Observations:
    """Whether the same deal went differently in another variant."""
    moves = [[outcome.game.notation.names[action] for action in outcome.actions] for outcome in (first, other)]
    return {
        ("pairs", "moves"): (moves[0] != moves[1], 1),
        ("pairs", "winners"): (first.state.winners != other.state.winners, 1),
    }
