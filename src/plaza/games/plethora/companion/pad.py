"""Plethora's score pad: the final sale."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from plaza.core.errors import PlazaError, quoted
from plaza.core.following import Choice
from plaza.core.pad import Holding, Line, Pad, Scored
from plaza.core.text import capital, counted
from plaza.games.plethora.components.box import Box, NobilityCard, bundle_of
from plaza.games.plethora.rules.cards import Nobility
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.scoring import lots_sold

# A card that the edition lacks: "7 +2 3x 1 pearl" is worth 7, and 2 more for each pearl, up to 3 times.
OWN_CARD = re.compile(rf"(\d\d?) \+(\d\d?) (\d)x ([1-9]) ({'|'.join(GEMS)}|any|each|silver|gold)", re.ASCII)
MOST_CARDS = 18
MOST_GOODS = 60


class PlethoraPad(Pad):
    zones: ClassVar[dict[str, str]] = {"nobility": "Nobility cards"}
    counts: ClassVar[dict[str, str]] = {kind: capital(kind) for kind in ("gold", "silver", *GEMS)}
    totals_name = "Nobility"
    takes_own_cards = True

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.box: Box = game.box
        self.standings = [(0, 0, 0)] * game.players  # nobility, then the gold left, then the silver
        self.is_over = False

    def cards(self) -> list[Choice]:
        cards = sorted(self.box.nobility, key=lambda card: card.value)
        return [Choice("", f"{card.value}: {card.terms}", card.id) for card in cards]

    def score(self, holdings: Sequence[Holding]) -> Scored:
        words = [word for each in holdings for word in each.zones.get("nobility", ()) if not OWN_CARD.fullmatch(word)]
        if twice := next((word for word in words if words.count(word) > 1), None):
            raise PlazaError(f"The {self._card(twice).name} is in two places.")
        sales = [self._sale(holding) for holding in holdings]
        self.standings, self.is_over = [standing for standing, _ in sales], True
        return Scored(self.totals(), [lines for _, lines in sales])

    def _sale(self, holding: Holding) -> tuple[tuple[int, int, int], list[Line]]:
        goods = {kind: holding.counts.get(kind, 0) for kind in self.counts}
        if holding.score is not None:
            return (holding.score, goods["gold"], goods["silver"]), []
        cards = [self._card(word) for word in holding.zones.get("nobility", ())]
        if len(cards) > MOST_CARDS or not all(0 <= count <= MOST_GOODS for count in goods.values()):
            raise PlazaError(f"A player can have up to {MOST_CARDS} cards, and from 0 to {MOST_GOODS} of each thing.")
        values = [[card.value, card.bonus, bundle_of(card.lot), card.times] for card in cards]
        nobility = Nobility(*([row[column] for row in values] for column in range(4)))
        lots, gold, silver = lots_sold(nobility, (1 << len(cards)) - 1, bundle_of(goods))
        lines = [
            (
                capital(card.name) + (f", {counted(lots[row], 'sale')}" if lots[row] else ""),
                card.value + lots[row] * card.bonus,
            )
            for row, card in enumerate(cards)
        ]
        return (sum(points for _, points in lines), gold, silver), lines

    def _card(self, word: str) -> NobilityCard:
        if own := OWN_CARD.fullmatch(word):
            value, bonus, times, count = map(int, own.groups()[:4])
            return NobilityCard(word, value, bonus, dict.fromkeys(GEMS if own[5] == "each" else [own[5]], count), times)
        if card := next((card for card in self.box.nobility if card.id == word), None):
            return card
        raise PlazaError(f"There is no nobility card {quoted(word)} in this game.")

    def totals(self) -> list[int]:
        return [nobility for nobility, _, _ in self.standings]

    def winners(self) -> Sequence[int]:
        return [seat for seat, each in enumerate(self.standings) if self.is_over and each == max(self.standings)]

    def notes(self, names: Sequence[str]) -> list[str]:
        tied = [seat for seat, total in enumerate(self.totals()) if total == max(self.totals())]
        if not self.is_over or len(tied) < 2:
            return []
        left = (
            f"{names[seat]} has {self.standings[seat][1]} gold and {self.standings[seat][2]} silver left."
            for seat in tied
        )
        return ["A tie goes to the most gold left, and then the most silver.", *left]


PAD = PlethoraPad
