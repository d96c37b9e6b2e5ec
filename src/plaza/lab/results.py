"""What a run found: as sentences, as JSON, and as a report."""

import itertools
import json
import os
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import escape

from plaza.core import build
from plaza.core.game import Game
from plaza.core.text import listed
from plaza.games.reviewing import changes_in
from plaza.lab import findings
from plaza.lab.choosing import Swept, Tuned, about_sweep, about_tuning
from plaza.lab.estimates import FEWEST
from plaza.lab.figures import MAIN, Figure, figures_of, main_alpha, rung_figure
from plaza.lab.findings import Finding
from plaza.lab.numbers import spelled, spelled_change
from plaza.lab.playing import Job
from plaza.lab.report import place_beside, report
from plaza.lab.rows import writing
from plaza.lab.tally import Tally
from plaza.lab.variants import changes_between, is_whole_row
from plaza.records.record import Record

FORMAT = "plaza-lab"
VERSION = 1
INTERRUPTED = "it was interrupted"
MOST_TRENDS = 9
MOST_OF_A_GRID = 3
MOST_ROWS = 6
UNSWEPT = ("Deals", "Moves")
WIDTH = 100  # of the summary


@dataclass(frozen=True)
class Variant:
    label: str
    game: Game
    tally: Tally
    figures: list[Figure]

    def record(self, name: str) -> Record:
        return Record(self.game, map(self.game.move_of, self.tally.notable[name].actions))

    def as_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "options": self.game.options,
            "edition": {"digest": self.game.edition.digest, "differences": changes_in(self.game)},
            "figures": [figure.as_dict() for figure in self.figures],
            "games_by_turns": [list(pair) for pair in sorted(self.tally.turns.items())],
            "tail": self.tally.tail()._asdict(),
            "games_by_margin": [list(pair) for pair in sorted(self.tally.margins.items())],
            "notable": {
                name: {"game": game.number, "turns": game.turns, "margin": game.margin}
                for name, game in self.tally.notable.items()
            },
        }


class Results:
    """Made by `simulate`, `compare`, `sweep` and `tune`. It prints as the summary; a notebook shows the report."""

    def __init__(
        self,
        kind: str,
        jobs: Sequence[Job],
        tallies: Sequence[Sequence[Tally]],
        labels: Sequence[str],
        stopped: str | None,
        swept: Swept | None = None,
        tuned: Tuned | None = None,
    ) -> None:
        self.kind, self.job, self.stopped, self.swept, self.tuned = kind, jobs[0], stopped, swept, tuned
        self.games = tallies[0][0].games
        alpha = main_alpha(self.job, rungs=len(jobs) - 1)
        self.variants = [
            Variant(
                label, self.job.variants[number], tallies[0][number], figures_of(self.job, tallies[0], number, alpha)
            )
            for number, label in enumerate(labels)
        ]
        rungs = zip(jobs[1:], tallies[1:], strict=True)
        self.ladder = [rung_figure(rung, tally, alpha) for rung, [tally] in rungs if tally.games]

    @property
    def findings(self) -> list[str]:
        """What the games show, in plain sentences."""
        return [f"{topic}: {text}" if self.swept else text for topic, text, _ in self.by_topic()]

    @property
    def records(self) -> dict[str, Record]:
        """The `longest`, `shortest` and most `lopsided` games, of the game as given."""
        return {name: self.variants[0].record(name) for name in self.variants[0].tally.notable}

    @property
    def best(self) -> Game:
        """A sweep's best variant for its goal, or what `tune` confirmed. Otherwise the game as given."""
        if self.swept:
            return self.ranking()[0][0].game
        return self.variants[-1 if self.tuned and self.tuned.is_better else 0].game

    def as_dict(self) -> dict[str, Any]:
        """Every figure, ready for `json.dumps`. Nothing in it depends on the time or on the workers."""
        game = self.variants[0].game
        return {
            "format": FORMAT,
            "version": VERSION,
            "release": build.VERSION,
            "kind": self.kind,
            "game": game.name,
            "players": game.players,
            "bots": self.job.lineup.seated(0),
            "seed": self.job.seed,
            "paired": self.job.paired and len(self.variants) > 1,
            "games": self.games,
            "stopped": self.stopped,
            "findings": self.findings,
            "variants": [variant.as_dict() for variant in self.variants],
            "ladder": [figure.as_dict() for figure in self.ladder],
            **({"tuned": self.tuned.as_dict()} if self.tuned else {}),
        }

    def save_json(self, path: str | os.PathLike[str]) -> None:
        with writing(Path(path)):
            Path(path).write_bytes(json.dumps(self.as_dict(), indent=1).encode() + b"\n")

    def save_report(self, path: str | os.PathLike[str]) -> list[Path]:
        """One HTML file that works offline. A simulation's `records` are saved beside it, and their paths returned."""
        file = Path(path)
        records = self.records if len(self.variants) == 1 else {}
        with writing(file):
            paths = [place_beside(file, name) for name in records]
            file.write_bytes(report(self).encode())
        for record, beside in zip(records.values(), paths, strict=True):
            record.save(beside)
        return paths

    def __str__(self) -> str:
        found = self.by_topic()
        width = max(len(finding.topic) for finding in found if len(finding.topic) < WIDTH / 2) + 2
        lines = [*textwrap.wrap(self.setting(), WIDTH), ""]
        for topic, group in itertools.groupby(found, lambda finding: finding.topic):
            text = [line for finding in group for line in textwrap.wrap(finding.text, max(40, WIDTH - width))]
            if len(topic) > width:
                lines, topic = [*lines, topic], ""
            lines += [f"{'' if number else topic:<{width}}{line}" for number, line in enumerate(text)]
        return "\n".join([*lines, "", *self._table(), "", "Each ± or range is a 95% interval."])

    def __repr__(self) -> str:
        return f"<Results of a {self.kind}: {self.games:,} games of {self.variants[0].game!r}>"

    # Internal.

    def _repr_html_(self) -> str:
        return f'<iframe title="Report" width="100%" height="700" srcdoc="{escape(report(self))}"></iframe>'

    def setting(self) -> str:
        game, lineup = self.variants[0].game, self.job.lineup
        if len(lineup.names) == 1:
            bots = f"{lineup.names[0]} bots"
        else:
            bots = f"the bots {listed(lineup.bots)}, rotating through the seats"
        each = (
            ""
            if len(self.variants) == 1
            else f" in each variant, on {'the same' if self.job.paired else 'separate'} deals"
        )
        games = f"{self.games:,} game{'' if self.games == 1 else 's'}"
        change = f" The change: {self.variants[1].label}." if self.kind == "comparison" else ""
        return (
            f"{game.title} for {game.players} players: {games}{each}, played by {bots}. Seed {self.job.seed}.{change}"
        )

    def by_topic(self) -> list[Finding]:
        first, *others = self.variants
        found = []
        if self.stopped:
            done = (
                f"{self.games:,} of {self.job.games:,} games" if self.games < self.job.games else "all but the ladder"
            )
            text = f"The run ended early, as {self.stopped}. It finished {done}."
            found.append(Finding("Stopped", text, notable=True))
        if self.tuned:
            found += about_tuning(self.tuned)
        if not others:
            return [*found, *findings.about_one(first.game, first.figures, first.tally, self.ladder)]
        if self.games < FEWEST:
            return [*found, findings.too_few(self.games)]
        if not self.swept:
            return [*found, *self._about(others[0])]
        found += about_sweep(self.swept.goal, [(variant.label, miss) for variant, miss in self.ranking()])
        found.append(findings.fairness_of("As given", first.figures))
        # The report's charts tell the rest, and of a grid only the best are worth their lines.
        best = [variant for variant, _ in self.ranking() if variant is not first][:MOST_OF_A_GRID]
        for other in others if len(self.swept.keys) == 1 else best:
            found += (each._replace(topic=other.label) for each in self._about(other) if each.topic not in UNSWEPT)
        return found

    def _about(self, other: Variant) -> list[Finding]:
        """Added and removed things come first."""
        first = self.variants[0]
        found = list(findings.about_additions((first.game, other.game), first.figures, other.figures))
        if rows := [line for line in changes_between(first.game, other.game) if is_whole_row(line)]:
            more = f"; and {len(rows) - MOST_ROWS} more" if len(rows) > MOST_ROWS else ""
            found.append(Finding("Rows", f"{'; '.join(rows[:MOST_ROWS])}{more}."))
        sides = [("With the change", other)] if self.swept else [("As given", first), ("With the change", other)]
        found += [findings.fairness_of(label, side.figures) for label, side in sides]
        found += findings.about_change(other.game, first.figures, other.figures)
        tails = [(label, findings.long_games(side.game, side.tally)) for label, side in sides]
        if any(tail.notable for _, tail in tails):
            found += [Finding("Long games", f"{label}: {tail.text}", tail.notable) for label, tail in tails]
        return found

    def ranking(self) -> list[tuple[Variant, float]]:
        """A sweep's variants with their misses, the best first."""
        assert self.swept
        misses = [(variant, self.swept.goal.miss_of(variant.game, variant.tally)) for variant in self.variants]
        return sorted(misses, key=lambda pair: pair[1])

    def trends(self) -> list[Figure]:
        """What a sweep charts: the main figures, the swept card's, and the first few others that clearly changed."""
        row = self.swept.keys[0].casefold().split(".")[1:2] if self.swept else []
        moved = {(f.section, f.id) for each in self.variants for f in each.figures if f.change and f.change.verdict}
        figures = self.variants[0].figures
        chosen = [figure for figure in figures if figure.section in MAIN or figure.id.casefold() in row]
        others = [
            figure for figure in reversed(figures) if (figure.section, figure.id) in moved and figure not in chosen
        ]
        return chosen + others[:MOST_TRENDS]

    def _table(self) -> list[str]:
        """Each seat's and each bot's wins."""
        rows = [
            [
                variant.label if len(self.variants) > 1 else "",
                findings.full_name(variant.game, figure),
                spelled(figure),
                spelled_change(figure.change) if figure.change else "",
            ]
            for variant in self.variants
            for figure in variant.figures
            if figure.section in ("seats", "bots")
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return ["   ".join(cell.ljust(w) for cell, w in zip(row, widths, strict=True) if w).rstrip() for row in rows]
