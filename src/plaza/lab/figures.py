"""From sums to named figures, each with its interval and, where it is tested, a verdict."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from plaza.core.game import Game
from plaza.core.text import capital, listed
from plaza.lab.estimates import Difference, Ratio, Verdict, strict_alpha, verdict
from plaza.lab.playing import Job, guide_to
from plaza.lab.tally import Tally

MAIN = ("seats", "bots", "payoffs", "length", "endings", "events")  # one family of tests; cards and moves are the other

HOLDERS = ("wins:", "families:")


@dataclass(frozen=True)
class Figure:
    section: str
    id: str
    name: str
    share: bool
    games: int
    value: float
    low: float
    high: float
    expected: float | None = None  # what it would be if nothing were at work
    verdict: Verdict = None
    change: "Figure | None" = None  # from the first variant

    def as_dict(self) -> dict[str, Any]:
        numbers = {"value": self.value, "low": self.low, "high": self.high, "expected": self.expected}
        return {
            "section": self.section,
            "id": self.id,
            "name": self.name,
            "unit": "share" if self.share else "mean",
            "games": self.games,
            **{name: None if n is None or math.isinf(n) else round(n, 6) + 0.0 for name, n in numbers.items()},
            "verdict": self.verdict,
            "change": self.change
            and {name: self.change.as_dict()[name] for name in ("value", "low", "high", "verdict")},
        }


class Measure(NamedTuple):
    section: str
    id: str
    name: str
    share: bool = True

    def ratio(self, tally: Tally) -> Ratio | None:
        sums = tally.sums((self.section, self.id))
        return Ratio(sums, self.share) if sums.games else None

    def figure(self, estimate: Ratio | Difference, expected: float | None = None, alpha: float | None = None) -> Figure:
        found = None if expected is None or alpha is None else verdict(estimate, expected, alpha)
        return Figure(*self, estimate.games, estimate.value, *estimate.interval(), expected, found)


ROUNDS = Measure("length", "rounds", "Rounds in a game", share=False)


def team_name(team: Sequence[int]) -> str:
    return f"Seat{'s' if len(team) > 1 else ''} {listed(team)}"


def measures(job: Job, game: Game) -> Iterator[Measure]:
    guide = guide_to(game)
    stats = guide.stats
    for number, team in enumerate(game.teams):
        yield Measure("seats", str(number), team_name(team))
    if len(job.lineup.names) > 1:
        yield from (Measure("bots", name, name) for name in job.lineup.names)
    if game.pays:
        yield from (
            Measure("payoffs", str(seat), f"Payoff of seat {seat}", share=False) for seat in range(game.players)
        )
        bots = job.lineup.names if len(job.lineup.names) > 1 else []
        yield from (Measure("payoffs", name, f"Payoff of the {name} bot", share=False) for name in bots)
    yield Measure("length", "turns", f"{capital(stats.turn)} in a game", share=False)
    yield ROUNDS
    yield Measure("length", "decisions", "Decisions in a game", share=False)
    yield Measure("endings", "top_score", f"Top score, in {stats.score}", share=False)
    yield Measure("endings", "margin", f"Margin over second place, in {stats.score}", share=False)
    yield Measure("endings", "comeback", "Games that the leader at halfway loses")
    yield Measure("endings", "shared", "Games with a shared win")
    yield Measure("endings", "limit", "Games ended by a safety limit")
    yield from (Measure("events", event, label, share=False) for event, label in stats.events.items())
    yield from (Measure("moves", kind, kind) for kind in dict.fromkeys(guide.kinds))
    for pack in stats.packs():
        for section in ("use", "wins"):
            yield from (Measure(f"{section}:{pack.title}", card, name) for card, name in pack.names.items())
        yield from (Measure(f"families:{pack.title}", family, family) for family in pack.families)
    yield Measure("pairs", "moves", "Deals on which play differs at all")
    yield Measure("pairs", "winners", "Deals with another winner")


def main_alpha(job: Job, rungs: int = 0) -> float:
    """The level at which seats and the other main figures are tested. It is known before any game is played."""
    sections = [measure.section for measure in measures(job, job.variants[0])]
    if len(job.variants) > 1:
        changes = sum(section in MAIN for section in sections) * (len(job.variants) - 1)
        return strict_alpha(changes + sections.count("seats") * len(job.variants))
    return strict_alpha(sections.count("seats") + sections.count("bots") + rungs)


def figures_of(job: Job, tallies: Sequence[Tally], variant: int, alpha: float) -> list[Figure]:
    """A lone variant is tested against what is fair. Among several, so are the seats and new cards, and all changes."""
    game, tally, lone = job.variants[variant], tallies[variant], len(tallies) == 1
    ratios = {measure: ratio for measure in measures(job, game) if (ratio := measure.ratio(tally))}
    if all(each.sums((ROUNDS.section, ROUNDS.id)).hits == each.games for each in tallies):
        del ratios[ROUNDS]  # the game is not played in rounds
    details = [measure for measure in ratios if measure.section not in MAIN]
    tests = sum(m.section.startswith(HOLDERS) for m in details) if lone else len(details) * (len(tallies) - 1)
    figures = []
    for measure, ratio in ratios.items():
        level = alpha if measure.section in MAIN else strict_alpha(tests)
        before = measure.ratio(tallies[0])
        is_tested = lone or measure.section == "seats" or not before
        figure = measure.figure(ratio, _expected(game, tally, measure), level if is_tested else None)
        if variant and before:
            difference = Difference(before, ratio, tally.products((measure.section, measure.id)))
            figure = replace(figure, change=measure.figure(difference, 0.0, level))
        figures.append(figure)
    return figures


def _expected(game: Game, tally: Tally, measure: Measure) -> float | None:
    if measure.section in ("seats", "bots"):
        return 1 / len(game.teams)
    if measure.section.startswith(HOLDERS):
        # The whole pack's rate, as winners may simply gather more cards. It includes this card, which errs on the
        # side of no verdict.
        return Ratio(tally.sums(("packs", measure.section.partition(":")[2])), share=True).value
    return None


def rung_figure(job: Job, tally: Tally, alpha: float) -> Figure:
    """How often the stronger bot of a rung of the ladder wins."""
    strong, weak = job.lineup.names
    ratio = Ratio(tally.sums(("bots", strong)), share=True)
    return Measure("ladder", strong, f"{strong} against {weak}").figure(ratio, 1 / len(job.variants[0].teams), alpha)
