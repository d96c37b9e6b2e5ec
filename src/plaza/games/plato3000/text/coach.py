"""What the coach watches in Plato 3000: what is laid this turn, what becomes of each card, and the round's scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plaza.core.coach import Coach, Measure, Moves
from plaza.games.plato3000.components.cards import Card, named
from plaza.games.plato3000.rules.standings import Standings
from plaza.games.plato3000.rules.view import PlatoView
from plaza.games.plato3000.text.log import cards_moved
from plaza.games.plato3000.text.notation import PlatoNotation
from plaza.games.plato3000.text.page_data import laid_worth

RIDDANCES = ("discard", "toss", "shed")
POINTS = "point|points"


@dataclass
class Round:
    laid_now: int  # points, in this turn
    fed: bool  # a rival took the first card that the seat got rid of
    end: Standings


class PlatoCoach(Coach[PlatoView, Round]):
    samples = 140

    def __init__(self, notation: PlatoNotation) -> None:
        self.notation = notation
        self.cards = notation.cards

    def follow(self, view: PlatoView, state: Any, moves: Iterator[int]) -> Round:
        seat, start, settings = view.viewer, view.table, view.table.settings
        laid, rid, fed = laid_worth(start.societies, seat), None, False
        for action in moves:
            table, deed = state.table, self.notation.deeds[action]
            if table.round > start.round:
                break
            if table.turns == start.turns:
                laid = laid_worth(table.societies, seat)
                if rid is None and deed.verb in RIDDANCES:
                    rid = self.cards[deed.rows[0]]
            elif deed.verb in ("take", "pick") and settings.team_of(state.mover) != settings.team_of(seat):
                fed |= rid in cards_moved(self.cards, table, deed)
        return Round(laid - laid_worth(start.societies, seat), fed, state.table.standings)

    def measures(self, view: PlatoView, better: Moves, other: Moves) -> Iterator[Measure[Round]]:
        seat, settings = view.viewer, view.table.settings
        team, ours, theirs = settings.team_of(seat), self.notation.deeds[better[0]], self.notation.deeds[other[0]]
        you, s = ("your team", "s") if settings.partners else ("you", "")

        def own(round: Round) -> int:
            return round.end.team_total(team)

        def rivals(round: Round) -> int:
            return max(round.end.team_total(each) for each in range(settings.teams) if each != team)

        yield Measure("now", "you lay down {a} this turn, against {b} {other}", lambda round: round.laid_now, POINTS)
        if theirs.verb in (*RIDDANCES, "give"):
            yield self._laying(view, self.cards[theirs.rows[0]], gives_away=False)
        if ours.verb in ("take", "pick"):
            yield from (self._laying(view, card, gives_away=True) for card in cards_moved(self.cards, view.table, ours))
        if ours.verb in RIDDANCES and theirs.verb in RIDDANCES:
            clause = "a rival picks up what you throw away {a}, against {b} {other}"
            yield Measure("fed", clause, lambda round: round.fed, sign=-1)
        yield Measure("out", "you go out {a}, against {b} {other}", lambda round: not round.end.hands[seat].size)
        yield Measure("round", f"{you} score{s} {{gap}} more this round than {{other}}", own, POINTS)
        yield Measure("round", "your best rival scores {gap} less this round than {other}", rivals, POINTS, -1)
        yield Measure(
            "round",
            f"{you} end{s} the round {{gap}} better off against your best rival than {{other}}",
            lambda round: own(round) - rivals(round),
            POINTS,
        )
        yield Measure(
            "hand",
            "you are caught holding {gap} fewer than {other}",
            lambda round: int(round.end.hands[seat].size),
            "card|cards",
            -1,
        )

    def _laying(self, view: PlatoView, card: Card, gives_away: bool) -> Measure[Round]:
        seat, row = view.viewer, self.cards.index(card)
        before = view.table.societies[seat].cards.copies[row]
        verb = "begin a Job with" if card.kind == "engine" else "lay down"
        return Measure(
            "now",
            f"you get to {verb} {named([card])} {{a}}, against {{b}} {{other}}",
            lambda round: round.end.societies[seat].cards.copies[row] > before,
            gives_away=gives_away,
        )
