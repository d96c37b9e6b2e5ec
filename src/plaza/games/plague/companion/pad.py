"""Plague's score pad, and the verdict on a trick."""

from collections.abc import Sequence
from typing import Any, ClassVar

from plaza.core.bits import has, members_of
from plaza.core.errors import PlazaError, quoted
from plaza.core.following import Choice
from plaza.core.pad import Holding, Line, Pad, Scored
from plaza.core.text import capital, counted
from plaza.core.words import Json
from plaza.games.plague.companion.cards import choices_of
from plaza.games.plague.rules.deck import NONE, PLAGUE
from plaza.games.plague.rules.scoring import end_round, game_winners
from plaza.games.plague.rules.table import new_table
from plaza.games.plague.rules.turn import take_trick
from plaza.games.plague.text.log import reason_for, worth_of
from plaza.games.plague.text.page_data import power_text

# They follow the card on top of the pile that they change.
DOUBLED, ALCHEMIST = "+princess", "+alchemist"
MOST_DOUBLINGS = 9


class PlaguePad(Pad):
    zones: ClassVar[dict[str, str]] = {"piles": "Top card of each pile"}
    totals_name = "Rounds won"

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.table = new_table(game.settings)
        self.all_cards = game.words.cards
        self.rows = {card.id: row for row, card in enumerate(self.all_cards) if has(game.settings.deck.in_play, row)}

    def cards(self) -> list[Choice]:
        changes = [("Doubled by a Princess", DOUBLED), ("Plague won by an Alchemist", ALCHEMIST)]
        return [
            *choices_of(self.all_cards, self.table.settings.deck.in_play),
            *(Choice("The last pile", *each) for each in changes),
        ]

    def score(self, holdings: Sequence[Holding]) -> Scored:
        table, tops = (
            self.table,
            [word for each in holdings for word in each.zones.get("piles", ()) if word in self.rows],
        )
        if twice := next((top for top in tops if tops.count(top) > 1), None):
            raise PlazaError(f"The {self.all_cards[self.rows[twice]].name} is on top of two piles.")
        if len(tops) > table.settings.hand_size:
            raise PlazaError(f"There are {len(tops)} piles, but a round has only {table.settings.hand_size} tricks.")
        working = [self._piles(each.zones.get("piles", ())) if each.score is None else [] for each in holdings]
        scores = [
            sum(vp for _, vp in lines) if each.score is None else each.score
            for each, lines in zip(holdings, working, strict=True)
        ]
        # The rules need only each seat's VP, so one pile stands for them all.
        for seat, vp in enumerate(scores):
            table.piles.add(seat, seat, NONE, vp, False)
        end_round(table)
        return Scored(scores, working)

    def _piles(self, words: Sequence[str]) -> list[Line]:
        settings, piles = self.table.settings, list[Line]()
        top, changes = NONE, 0
        for word in words:
            if word not in (DOUBLED, ALCHEMIST):
                top, changes = self._row(word), 0
                piles.append((capital(self.all_cards[top].name), settings.deck.vp[top]))
                continue
            if not piles or (settings.deck.suit[top] == PLAGUE) != (word == ALCHEMIST):
                raise PlazaError("A Princess doubles a clean pile, and an Alchemist a plague. Choose that card first.")
            if (changes := changes + 1) > (MOST_DOUBLINGS if word == DOUBLED and not settings.narrow_princess else 1):
                raise PlazaError("That pile cannot be doubled again.")
            factor = settings.princess_factor if word == DOUBLED else settings.alchemist_factor
            piles[-1] = (f"{piles[-1][0]} × {factor}", piles[-1][1] * factor)
        return piles

    def _row(self, word: str) -> int:
        if word not in self.rows:
            raise PlazaError(f"There is no card {quoted(word)} in this game.")
        return self.rows[word]

    def totals(self) -> list[int]:
        return list(self.table.rounds_won)

    def winners(self) -> Sequence[int]:
        return members_of(game_winners(self.table))

    def notes(self, names: Sequence[str]) -> list[str]:
        table, goal = self.table, self.table.settings.rounds_to_win
        if self.winners():
            tied = self.totals().count(goal) > 1
            return [f"Of those with {counted(goal, 'round')}, the most VP in all wins."] if tied else []
        leader = table.round % len(names)
        return [f"Round {table.round + 1}: {names[leader - 1]} deals, and {names[leader]} leads."]

    def trick(self, ids: Sequence[str]) -> Json:
        """Who wins these cards, played in this order, for how much, and by which place in the rules page."""
        table = new_table(self.table.settings)
        if len(set(ids)) < len(ids):
            raise PlazaError("A card can be in a trick only once.")
        for place, word in enumerate(ids):
            table.trick.add(place, self._row(word))
        table.mover, card = 0, self.all_cards[table.trick.winning_card()]
        take_trick(table)
        return {
            "winner": table.trick.winner(),
            "text": f"The {card.name} wins: {reason_for(table, card)}. The trick is {worth_of(table, card)}.",
            "power": power_text(card, table.settings) if card.power != "animal" else None,
            "rule": card.suit if card.suit in ("cleric", "fortress") else "winning",
        }


PAD = PlaguePad
