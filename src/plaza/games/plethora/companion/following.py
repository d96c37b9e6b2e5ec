"""Following Plethora. Only the top card's front is hidden, and it is asked for when the card is drawn."""

from typing import Any, cast

from plaza.core.errors import IllegalMove, PlazaError
from plaza.core.following import Choice, Follower, Question, Sight
from plaza.core.history import action_in, is_veiled
from plaza.core.seats import CHANCE
from plaza.core.text import capital
from plaza.core.view import View
from plaza.games.plethora.components.box import Box, gems_in, quantities
from plaza.games.plethora.rules.pile import IN_PILE
from plaza.games.plethora.rules.state import PlethoraState
from plaza.games.plethora.rules.table import DRAW, NOBILITY, TILES
from plaza.games.plethora.text.log import FACE_WORDS


class PlethoraFollower(Follower[PlethoraState]):
    is_open = True
    front_is_unseen = False

    @property
    def box(self) -> Box:
        return cast(Box, cast(Any, self.game).box)

    @classmethod
    def seen_in(cls, view: View) -> list[dict[str, Any]]:
        seen, settings = super().seen_in(view), cast(Any, view.game).settings
        for sight, entry in zip(seen, list(view.past), strict=True):
            if is_veiled(entry):
                sight["back"] = gems_in(settings.commissions.back[settings.verbs.top.value_in(action_in(entry))])
        return seen

    def unseen_move(self) -> str | None:
        return "top ?" if self.state.table.phase == DRAW and not self.state.table.to_draw else None

    def shows_a_back(self) -> bool:
        return True

    def make_unseen(self, sight: Sight) -> None:
        if not (cards := self._in_pile(sight.get("back") or {})):
            raise IllegalMove("No card that is left in the pile has that back.", "buy")
        self.front_is_unseen = True
        self.step_veiled(self.state.table.settings.verbs.top.of(cards[0]))

    def make(self, action: int) -> None:
        verbs = self.state.table.settings.verbs
        draws = verbs.read(action).verb in (verbs.rendezvous, verbs.commission)
        if draws and self.front_is_unseen and self.state.allows(action):
            self.waiting = action
        else:
            super().make(action)

    def complete(self, action: int, sight: Sight) -> None:
        if "front" not in sight:
            raise PlazaError("The front of the top card is due here, as it has been drawn.")
        fronts = [card for card in self._with_this_back() if self.box.commissions[card].id == sight["front"]]
        if not fronts:
            raise IllegalMove("That card is not in the pile, or its back is not the one that was on top.", "buy")
        self.state.top, self.front_is_unseen, self.waiting = fronts[0], False, None
        super().make(action)

    def _in_pile(self, back: object = None) -> list[int]:
        cards, where = self.box.commissions, list(self.state.table.pile.where)
        return [
            card for card, place in enumerate(where) if place == IN_PILE and back in (None, dict(cards[card].limits))
        ]

    def _with_this_back(self) -> list[int]:
        return self._in_pile(gems_in(self.state.table.pile.back))

    def question(self, names: list[str]) -> Question:
        table, box = self.state.table, self.box
        if self.waiting is not None:
            return Question(
                "Which card was on top?", [self._card(card, "front", "") for card in self._with_this_back()]
            )
        if self.state.mover != CHANCE:
            return super().question(names)
        if self.unseen_move():
            backs = {
                quantities(limits): limits for card in self._in_pile() for limits in [box.commissions[card].limits]
            }
            choices = [Choice("", label, {"move": "top ?", "back": dict(backs[label])}) for label in sorted(backs)]
            return Question("What is on the back of the top card now?", choices)
        if table.phase == DRAW:
            text = "Which card was drawn next?" if table.drawn else "Which card was drawn, for a noble or for silver?"
            return Question(text, [self._card(card, "move", "top ") for card in self._in_pile()])
        words = [move.split()[1] for move in self.state.chance_outcomes()]
        if table.phase == TILES:
            row, place = self._next_spot()
            tiles = sorted((tile.name, tile.id) for tile in box.places if tile.id in words)
            choices = [self.choice("", name, f"tile {tile}") for name, tile in tiles]
            return Question(
                f"With the {box.places[-3].name} at the top, which tile is number {place} in row {row}?", choices
            )
        if table.phase == NOBILITY:
            cards = [
                self.choice("", capital(card.name), f"nobility {card.id}") for card in box.nobility if card.id in words
            ]
            return Question(
                f"Nobility card {len(table.city.keeps) + 1} of {len(box.keep_prices)}, in any order.", cards
            )
        faces = [self.choice("", capital(FACE_WORDS[face]), f"roll {face}") for face in words]
        return Question(f"{names[table.seat]} rolled. Die {table.dice.rolled + 1} shows:", faces)

    def _next_spot(self) -> tuple[int, int]:
        """Its row and its place in the row, from 1, among the tiles alone."""
        tiles = self.box.spots[:-3]
        taken = set(self.state.table.city.spots)
        q, r = next(spot for number, spot in enumerate(tiles) if number not in taken)
        return sorted({row for _, row in tiles}).index(r) + 1, sum(row == r and column <= q for column, row in tiles)

    def _card(self, card: int, key: str, verb: str) -> Choice:
        commission = self.box.commissions[card]
        return Choice(commission.tile.name, commission.terms, {key: verb + commission.id})


FOLLOWER = PlethoraFollower
