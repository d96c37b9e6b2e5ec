"""Plato 3000's moves by name, in the order of the numbers in `Settings`."""

from collections.abc import Sequence
from typing import NamedTuple

from plaza.core.errors import IllegalMove, MalformedMove
from plaza.core.notation import Notation
from plaza.core.text import capital, listed
from plaza.games.plato3000.components import Card, jobs_of, named
from plaza.games.plato3000.settings import MOST_PLAYERS, Settings

PILES = ("research", "scrap")
PILE_NAMES = ("Research Discard", "Scrap Discard")

USAGE = {
    "research": "research",
    "look": "look COUNT",
    "toss": "toss CARD",
    "shed": "shed CARD",
    "keep": "keep",
    "take": "take PILE DEPTH",
    "pick": "pick PILE DEPTH",
    "theory": "theory CARD",
    "begin": "begin CARD CARD [CARD]",
    "extend": "extend CARD",
    "eliminate": "eliminate SEAT CARD",
    "spare": "spare",
    "trade": "trade",
    "give": "give CARD",
    "discard": "discard CARD",
    "deal": "deal CARD",
    "draw": "draw CARD",
}


class Move(NamedTuple):
    """A move taken apart. `place` is a discard or a seat, and `number` a depth or the cards to look at."""

    verb: str
    rows: tuple[int, ...] = ()
    place: int = 0
    number: int = 0


def _all_moves(settings: Settings) -> list[Move]:
    def for_each_card(*verbs: str) -> list[Move]:
        return [Move(verb, (row,)) for verb in verbs for row in range(settings.deck.rows)]

    depths = range(1, settings.depths + 1)
    return [
        Move("research"),
        *(Move("look", number=count) for count in (settings.research_view, settings.fisherman_view)),
        *for_each_card("toss", "shed"),
        Move("keep"),
        *(Move(verb, (), pile, depth) for verb in ("take", "pick") for pile in (0, 1) for depth in depths),
        *for_each_card("theory"),
        *(Move("begin", tuple(rows)) for rows in settings.openings.sets),
        *for_each_card("extend"),
        *(move._replace(place=seat) for seat in range(MOST_PLAYERS) for move in for_each_card("eliminate")),
        Move("spare"),
        Move("trade"),
        *for_each_card("give", "discard", "deal", "draw"),
    ]


class PlatoNotation(Notation):
    """Only a set that could begin a Job has a number. Any other is refused here, with its reason."""

    def __init__(self, cards: Sequence[Card], settings: Settings) -> None:
        self.cards = cards
        self.sizes = range(settings.priest_job_size, settings.job_size + 1)
        self.moves = _all_moves(settings)
        self._rows = {card.id: row for row, card in enumerate(cards)}
        names = [self.spelled(move) for move in self.moves]
        super().__init__(names[: settings.deal], names[settings.deal :], USAGE)

    def spelled(self, move: Move) -> str:
        if move.verb in ("take", "pick"):
            return f"{move.verb} {PILES[move.place]} {move.number}"
        before = {"look": [str(move.number)], "eliminate": [str(move.place)]}.get(move.verb, [])
        return " ".join([move.verb, *before, *(self.cards[row].id for row in move.rows)])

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
        spelling = self.spelled(Move("begin", tuple(rows)))
        return MalformedMove(f"A set's cards stand in the edition's order, with Engines last: write {spelling!r}.")
