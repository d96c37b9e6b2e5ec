"""A test or a search that goes on a moment at a time, for the workshop. Between steps it can be pickled."""

from collections.abc import Iterable, Mapping

from plaza.core.game import Game
from plaza.core.words import Json
from plaza.lab.batches import next_size, play_batch
from plaza.lab.figures import Figure
from plaza.lab.findings import full_name
from plaza.lab.numbers import spelled
from plaza.lab.planning import Settings, job_of, tuning_of
from plaza.lab.results import INTERRUPTED, Results
from plaza.lab.tally import Tally
from plaza.lab.variants import AS_GIVEN, changed_cards, label_of

MOST_CARDS = 12


class Test:
    """`compare`, or `simulate` with no ladder where nothing is changed."""

    def __init__(self, game: Game, other: Game, settings: Settings) -> None:
        self.job = job_of(list(dict.fromkeys([game, other])), settings)
        self._labels = [AS_GIVEN, *(label_of(game, each) for each in self.job.variants[1:])]
        self._tallies = [Tally() for _ in self.job.variants]
        self._size = 1

    @property
    def played(self) -> int:
        return self._tallies[0].games

    @property
    def is_done(self) -> bool:
        return self.played == self.job.games

    def step(self) -> None:
        batch = play_batch(self.job, range(self.played, min(self.played + self._size, self.job.games)))
        self._size = next_size(batch.tallies[0].games, batch.seconds)
        for tally, more in zip(self._tallies, batch.tallies, strict=True):
            tally.merge(more)

    def stage(self) -> str:
        return "Playing"

    def results(self) -> Results | None:
        kind, stopped = "comparison" if self._labels[1:] else "simulation", None if self.is_done else INTERRUPTED
        return Results(kind, [self.job], [self._tallies], self._labels, stopped) if self.played else None


class Search:
    """`tune`."""

    def __init__(self, game: Game, vary: Mapping[str, Iterable[int | str]], goal: str, settings: Settings) -> None:
        self._tuning = tuning_of(game, vary, goal, settings)
        self.job = self._tuning.job

    @property
    def played(self) -> int:
        return self._tuning.played

    @property
    def is_done(self) -> bool:
        return not self._tuning.tasks

    def step(self) -> None:
        task = self._tuning.tasks.popleft()
        self._tuning.take(task, play_batch(task.job, task.numbers))

    def stage(self) -> str:
        tuning = self._tuning
        best = tuning.best and tuning.space.label(tuning.best)
        return (
            f"{'Confirming' if tuning.is_confirming else 'Searching; so far it likes'} {best}" if best else "Surveying"
        )

    def results(self) -> Results | None:
        return self._tuning.results(None if self.is_done else INTERRUPTED) if self._tuning.has_results else None


def progress_of(work: Test | Search) -> Json:
    results = work.results()
    progress = {"played": work.played, "games": work.job.games, "done": work.is_done, "stage": work.stage()}
    return {**progress, "seed": work.job.seed, "results": results and _shown(results)}


def _shown(results: Results) -> Json:
    first, last = results.variants[0], results.variants[-1]
    cards = changed_cards(first.game, last.game)[:MOST_CARDS]
    rates: dict[tuple[str, str], Json] = {}
    for number, variant in enumerate(results.variants):
        for figure in variant.figures:
            if figure.section == "seats" or (figure.section.startswith("wins:") and figure.id in cards):
                blank = {"name": full_name(variant.game, figure), "sides": [None] * len(results.variants)}
                rates.setdefault((figure.section, figure.id), blank)["sides"][number] = _side(figure)
    return {
        "rates": list(rates.values()),
        "findings": [finding._asdict() for finding in results.by_topic() if finding.topic != "Stopped"],
        "notable": {name: {"turns": game.turns, "margin": game.margin} for name, game in last.tally.notable.items()},
        "best": results.best.edition.as_dict() if results.tuned and results.tuned.is_better else None,
    }


def _side(figure: Figure) -> Json:
    return {**figure.as_dict(), "spelled": spelled(figure)}
