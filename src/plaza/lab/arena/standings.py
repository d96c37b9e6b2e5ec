"""What the games show, as JSON and as text."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from plaza.core.errors import printable
from plaza.core.text import listed
from plaza.lab.arena import stopping
from plaza.lab.arena.bouts import Bout
from plaza.lab.arena.ledger import Ledger
from plaza.lab.arena.pairings import Pairing, won
from plaza.lab.arena.ratings import Rating, rate
from plaza.lab.estimates import ALPHA, Ratio, verdict
from plaza.lab.numbers import percent
from plaza.lab.tally import PAYOFF, WIN, Sums

FORMAT = "plaza-arena"
VERSION = 1


def figures_of(pairing: Pairing, goal: stopping.Goal) -> dict[str, Any]:
    deals, teams = pairing.deals, pairing.teams
    own = pairing.places_of(pairing.bot)
    wins = _ratio([sum(won(bout, team) for team, bout in enumerate(deal)) for deal in deals], WIN * teams, share=True)
    if goal.until_clear:
        (low, high), found = stopping.sequence(pairing.shares), stopping.verdict(pairing.shares, goal.target)
    else:
        low, high = wins.interval()
        found = verdict(wins, goal.target, ALPHA) if len(deals) >= goal.deals > 0 else None
    return {
        "bot": pairing.bot,
        "field": pairing.field,
        "deals": len(deals),
        "games": len(own),
        "share": wins.value,
        "low": low,
        "high": high,
        "verdict": found,
        "payoff": _payoff(pairing),
        "turns": sum(bout.turns for bout, _ in own) / len(own),
        "longest_turns": max(bout.turns for bout, _ in own),
        "hit_limit": sum(bout.hit_limit for bout, _ in own),
        "cpu_ms": _cpu(own),
        "field_cpu_ms": _cpu(pairing.places_of(pairing.field)),
    }


def _bots(pairings: Sequence[Pairing], ratings: Mapping[str, Rating]) -> list[dict[str, Any]]:
    """The best rated first."""
    names = dict.fromkeys(name for pairing in pairings for name in (pairing.bot, pairing.field))
    return [
        {
            "bot": name,
            **(ratings[name]._asdict() if name in ratings else dict.fromkeys(Rating._fields)),
            "games": sum(pairing.games for pairing in pairings if name in (pairing.bot, pairing.field)),
            "cpu_ms": _cpu([place for pairing in pairings for place in pairing.places_of(name)]),
        }
        for name in sorted(names, key=lambda name: -ratings[name].rating if name in ratings else math.inf)
    ]


def _ratio(hits: Sequence[int], tries: int, share: bool) -> Ratio:
    deals, total = len(hits), sum(hits)
    return Ratio(Sums(deals, total, deals * tries, sum(hit**2 for hit in hits), total * tries, deals * tries**2), share)


def _payoff(pairing: Pairing) -> dict[str, float | None] | None:
    if not pairing.ledger.game.pays:
        return None
    paid = [sum(bout.payoffs[team] for team, bout in enumerate(deal) if bout.payoffs) for deal in pairing.deals]
    mean = _ratio([round(PAYOFF * each) for each in paid], PAYOFF * pairing.teams, share=False)
    low, high = mean.interval() if any(paid) and len(paid) > 1 else (None, None)
    return {"mean": mean.value, "low": low, "high": high}


def _cpu(places: Sequence[tuple[Bout, int]]) -> dict[str, float]:
    decisions = sum(bout.decisions[team] for bout, team in places)
    return {
        "mean": sum(bout.cpu_ms[team] for bout, team in places) / max(decisions, 1),
        "longest": max(bout.longest_ms[team] for bout, team in places),
    }


class Standings:
    def __init__(
        self, ledger: Ledger, pairings: Sequence[Pairing], goal: stopping.Goal, anchor: str | None, stopped: str | None
    ) -> None:
        self.ledger, self.goal, self.anchor, self.stopped = ledger, goal, anchor, stopped
        played = [pairing for pairing in pairings if pairing.deals]
        self.pairings = [figures_of(pairing, goal) for pairing in played]
        self.bots = _bots(played, rate(played, anchor) if anchor else {})

    def as_dict(self) -> dict[str, Any]:
        game = self.ledger.game
        return {
            "format": FORMAT,
            "version": VERSION,
            "release": self.ledger.release,
            "game": game.name,
            "players": game.players,
            "options": game.options,
            "seed": self.ledger.seed,
            "fair": 1 / len(game.teams),
            "target": self.goal.target,
            "until_clear": self.goal.until_clear,
            "stopped": self.stopped,
            "pairings": self.pairings,
            "anchor": self.anchor,
            "bots": self.bots,
        }

    def __str__(self) -> str:
        game = self.ledger.game
        fair = percent(1 / len(game.teams))
        parts = [f"{game.title}, {game.players} players, seed {self.ledger.seed}. A fair share of the wins is {fair}."]
        heads = ["Bot", "Against", "Games", "Won", "95% interval", *["Payoff"] * game.pays, ""]
        parts.append(_table(heads, map(self._row, self.pairings), texts={0, 1, len(heads) - 1}))
        heads = ["Bot", *["Rating", "95% interval"] * bool(self.anchor), "Games", "CPU ms a decision", "Longest"]
        parts.append(_table(heads, map(self._bot_row, self.bots), texts={0}))
        notes = []
        if self.anchor and (apart := [bot["bot"] for bot in self.bots if bot["rating"] is None]):
            notes.append(printable(f"No rating for {listed(apart, 'or')}: no games join them to {self.anchor}."))
        if self.goal.until_clear:
            notes.append("The intervals of wins allow for stopping when clear. For narrower ones, give --games.")
        if self.stopped:
            notes.append(f"Stopped early, as {self.stopped}.")
        if limited := sum(pairing["hit_limit"] for pairing in self.pairings):
            notes.append(f"A safety limit ended {limited:,} of the games.")
        return "\n\n".join(filter(None, [*parts, "\n".join(notes)]))

    def _row(self, pairing: dict[str, Any]) -> list[str]:
        target = percent(self.goal.target)
        unclear = "not clear" if self.goal.until_clear else ""
        return [
            pairing["bot"],
            pairing["field"],
            f"{pairing['games']:,}",
            f"{pairing['share']:.1%}",
            f"{100 * pairing['low']:.1f} to {pairing['high']:.1%}",
            *([f"{pairing['payoff']['mean']:+.3g}"] if pairing["payoff"] else []),
            f"{pairing['verdict']} {target}" if pairing["verdict"] else unclear,
        ]

    def _bot_row(self, bot: dict[str, Any]) -> list[str]:
        rated = ["", ""]
        if bot["rating"] is not None:
            rated = [
                f"{bot['rating']:.0f}",
                "the anchor" if bot["bot"] == self.anchor else _span(bot["low"], bot["high"]),
            ]
        times = (f"{ms:,.0f}" if ms >= 10 else f"{ms:.2f}" for ms in bot["cpu_ms"].values())
        return [bot["bot"], *rated * bool(self.anchor), f"{bot['games']:,}", *times]


def _span(low: float | None, high: float | None) -> str:
    if low is None:
        return "unknown" if high is None else f"under {high:.0f}"
    return f"over {low:.0f}" if high is None else f"{low:.0f} to {high:.0f}"


def _table(heads: list[str], rows: Iterable[list[str]], texts: set[int]) -> str:
    """Never folded to a terminal's width, so that a row is a line in a log too."""
    cells = [heads, *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(f"{cell:{'<' if at in texts else '>'}{widths[at]}}" for at, cell in enumerate(row)).rstrip()
        for row in cells
    )
