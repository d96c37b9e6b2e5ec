"""Which of several settings is best, in plain sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from plaza.core.text import capital, counted
from plaza.lab.findings import Finding
from plaza.lab.goals import Goal

MOST_NAMED = 3


class Swept(NamedTuple):
    keys: Sequence[str]
    steps: Mapping[str, int]  # the number of each value's variant
    goal: Goal


class Tuned(NamedTuple):
    goal: Goal
    settings: Mapping[str, int | str]  # the search's winner; empty if that is the game as given
    miss_before: float
    miss_after: float
    is_better: bool  # beyond luck, on fresh deals
    tried: int
    games: int

    def as_dict(self) -> dict[str, object]:
        misses = {"miss_before": round(self.miss_before, 6), "miss_after": round(self.miss_after, 6)}
        return {**self._asdict(), "goal": str(self.goal), **misses}


def about_sweep(goal: Goal, ranking: Sequence[tuple[str, float]]) -> Iterator[Finding]:
    """`ranking` has each variant's label and miss, the best first."""
    (best, miss), *others = ranking
    yield Finding("Best", f"For {goal}, the best in these games is {best}: {goal.spelled(miss)}.", notable=True)
    following = "; ".join(f"{label} ({miss:.2f})" for label, miss in others[:MOST_NAMED])
    yield Finding("Best", f"Next: {following}. The best of many is partly lucky, which plaza tune allows for.")


def about_tuning(tuned: Tuned) -> Iterator[Finding]:
    goal, winner = tuned.goal, ", ".join(f"{key} = {value}" for key, value in tuned.settings.items())
    given = f"As given, {goal.spelled(tuned.miss_before)}."
    if tuned.is_better:
        yield Finding("Answer", f"For {goal}, use {winner}.", notable=True)
        yield Finding("Answer", f"{capital(goal.spelled(tuned.miss_after))}. {given}")
    else:
        yield Finding("Answer", f"Nothing that was tried beats the game as given, for {goal}. {given}", notable=True)
        if winner:
            text = f"The search liked {winner}, with which {goal.spelled(tuned.miss_after)}. That is no clear gain."
            yield Finding("Answer", text)
    effort = f"It tried {counted(tuned.tried, 'setting')}, in {tuned.games:,} games."
    yield Finding("Search", f"{effort} Every figure here is from fresh deals, which the search did not see.")
