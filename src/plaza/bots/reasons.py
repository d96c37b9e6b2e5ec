"""Why one move is better than another: both are played on from the same guesses, and what differs is put in words."""

import math
import statistics
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from librt.random import Random

from plaza.bots.halving import SEED_RANGE
from plaza.core.actions import Actions
from plaza.core.coach import Coach, Measure, Moves
from plaza.core.heuristic import Heuristic
from plaza.core.randomness import mix
from plaza.core.seats import CHANCE, NOBODY
from plaza.core.state import State
from plaza.core.text import capital
from plaza.core.view import View

SURE = 3.3  # standard errors: a reason is picked from some dozens of measures
LEAST_CHANCE_GAP = 0.101  # so that the two figures differ once rounded
LEAST_GAP = 0.25
SENTENCES = 2


class Finding(NamedTuple):
    measure: Measure[Any]
    better: float
    other: float
    error: float  # of their difference
    exact: bool  # every sample gave these figures

    @property
    def gap(self) -> float:
        return self.measure.sign * (self.better - self.other)

    def is_clear(self) -> bool:
        return self.gap >= max(SURE * self.error, LEAST_GAP if self.measure.unit else LEAST_CHANCE_GAP)

    def clause(self, other: str) -> str:
        if self.measure.unit is None:
            often = round(10 * self.better)
            figures = {"a": f"{often} time{'s' * (often != 1)} in 10", "b": f"{round(10 * self.other)} in 10"}
        else:
            digits = 0 if self.gap >= 2 else 1
            a, b, gap = (f"{round(n, digits) + 0:g}".replace("-", "−") for n in (self.better, self.other, self.gap))
            figures = {"a": self._amount(a), "b": b, "gap": self._amount(gap)}
        return self.measure.clause.format(other=other, **figures)

    def _amount(self, figure: str) -> str:
        one, _, several = str(self.measure.unit).partition("|")
        return f"{'' if self.exact else 'about '}{figure} {one if figure == '1' else several or one}"


class Trial:
    """Guesses at one view's hidden cards, on which any of its moves can be played on."""

    def __init__(self, coach: Coach[Any, Any], view: View, samples: int, seed: int = 0) -> None:
        self.coach, self.view = coach, view
        rng = Random(mix(seed, view.fingerprint()))
        guesser = view.game.judge.guesser(view, rng)
        self.guesses = []
        for _ in range(samples):
            for _ in range(guesser.lag - 1):  # so that each is a fresh one
                guesser.guess()
            self.guesses.append((guesser.guess(), guesser.players(), rng.randrange(SEED_RANGE)))
        self._notes: dict[tuple[int, ...], list[Any]] = {}

    def notes(self, moves: Moves) -> list[Any]:
        if (key := tuple(moves)) not in self._notes:
            forks = ((guess.fork(), players, luck) for guess, players, luck in self.guesses)
            self._notes[key] = [
                self.coach.follow(self.view, state, _played_on(state, moves, players, luck))
                for state, players, luck in forks
            ]
        return self._notes[key]

    def finding(self, measure: Measure[Any], better: Moves, other: Moves) -> Finding:
        ours, theirs = ([float(measure.read(notes)) for notes in self.notes(moves)] for moves in (better, other))
        gaps = [one - two for one, two in zip(ours, theirs, strict=True)]
        mean, count = statistics.fmean(gaps), len(gaps)
        error = math.sqrt(sum((gap - mean) ** 2 for gap in gaps) / (count - 1) / count)
        exact = len(set(ours)) == len(set(theirs)) == 1
        return Finding(measure, statistics.fmean(ours), statistics.fmean(theirs), error, exact)

    def findings(self, better: Moves, other: Moves, may_give_away: bool = True) -> list[Finding]:
        """What clearly speaks for the better move."""
        found: dict[str, Finding] = {}
        for measure in self.coach.measures(self.view, better, other):
            is_wanted = measure.topic not in found and (may_give_away or not measure.gives_away)
            if is_wanted and (finding := self.finding(measure, better, other)).is_clear():
                found[measure.topic] = finding
            if len(found) == SENTENCES:
                break
        return list(found.values())


def in_words(findings: Sequence[Finding], other: str, opening: str = "") -> str:
    """`other` says what the first sentence compares with, as in "if you research"."""
    clauses = [finding.clause("otherwise" if number else other) for number, finding in enumerate(findings)]
    return " ".join(f"{capital(clause if number else opening + clause)}." for number, clause in enumerate(clauses))


def _played_on(state: State, first: Moves, players: list[Heuristic], luck: int) -> Iterator[int]:
    """Chance is seeded as in `roll_out`, so that two moves meet the same cards and dice."""
    seeded_in = state.turn_number()
    rng, chance, buffer, waiting = Random(luck), Random(luck + 1 + seeded_in), Actions(), list(first)
    while (mover := state.mover) != NOBODY:
        if mover != CHANCE:
            yield (action := waiting.pop(0) if waiting else players[mover].choose(state, rng, buffer))
            state.advance(action)
            continue
        if state.turn_number() != seeded_in:
            seeded_in = state.turn_number()
            chance.seed(luck + 1 + seeded_in)
        state.advance(state.random_chance(chance, buffer))
