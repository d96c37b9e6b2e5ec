"""Plato 3000's moves as sentences need them, and why some cards are no set."""

from collections.abc import Sequence
from typing import NamedTuple

from plaza.core.errors import IllegalMove, MalformedMove
from plaza.core.notation import Notation
from plaza.core.text import capital, listed
from plaza.core.verbs import Move
from plaza.games.plato3000.components.cards import Card, jobs_of, named
from plaza.games.plato3000.rules.moves import MORE
from plaza.games.plato3000.rules.setup import Settings

PILE_NAMES = ("Research Discard", "Scrap Discard")


class Deed(NamedTuple):
    """A move by its cards. `place` is a discard or a seat, and `number` a depth or the cards to look at."""

    verb: str
    rows: tuple[int, ...] = ()
    place: int = 0
    number: int = 0


def _deed_of(settings: Settings, move: Move) -> Deed:
    match verb := move.verb.name:
        case "research" | "keep" | "spare" | "trade":
            return Deed(verb)
        case "look":
            return Deed(verb, number=settings.fisherman_view if move.first == MORE else settings.research_view)
        case "take" | "pick":
            return Deed(verb, place=move.first, number=move.second)
        case "begin":
            return Deed(verb, tuple(settings.openings.sets[move.first]))
        case "eliminate":
            return Deed(verb, (move.second,), move.first)
    return Deed(verb, (move.first,))


class PlatoNotation(Notation):
    """Only a set that could begin a Job has a number. Any other is refused here, with its reason."""

    def __init__(self, cards: Sequence[Card], settings: Settings) -> None:
        verbs = settings.verbs
        super().__init__(*verbs.grammar.notation())
        self.cards = cards
        self.sizes = range(settings.priest_job_size, settings.job_size + 1)
        self.deeds = [_deed_of(settings, move) for move in verbs.moves]
        self._spellings = dict(zip(self.deeds, self.names, strict=True))
        self._rows = {card.id: row for row, card in enumerate(cards)}

    def spelled(self, deed: Deed) -> str:
        return self._spellings[deed]

    def action_of(self, move: object) -> int:
        if isinstance(move, str) and move not in self._numbers:
            verb, *words = move.split(" ")
            if verb == "begin" and len(words) in self.sizes and all(word in self._rows for word in words):
                raise self._not_a_set([self._rows[word] for word in words])
        return super().action_of(move)

    def _not_a_set(self, rows: list[int]) -> IllegalMove | MalformedMove:
        rows.sort(key=lambda row: (self.cards[row].kind == "engine", row))
        cards = [self.cards[row] for row in rows]
        jobs = jobs_of(cards)
        if theories := [card for card in cards if card.kind == "theory"]:
            return IllegalMove(f"{theories[0].name} is a Theory, so it cannot help to begin a Job.", "begin")
        if not jobs:
            return IllegalMove(f"{capital(named(cards))} cannot begin a Job without one of its cards.", "engine")
        if len(jobs) > 1:
            return IllegalMove(f"{listed(jobs)} are different Jobs, and a set has one Job and any Engines.", "begin")
        spelling = self.spelled(Deed("begin", tuple(rows)))
        return MalformedMove(f"A set's cards stand in the edition's order, with Engines last: write {spelling!r}.")
