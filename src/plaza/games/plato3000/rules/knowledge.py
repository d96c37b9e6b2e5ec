# compiled
"""What everyone knows of the hidden cards. Each count is the least number of copies that a place must hold."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from plaza.core.parts import Part
from plaza.games.plato3000.rules.bag import Bag, copies_of, empty_bag, empty_bags
from plaza.games.plato3000.rules.setup import Settings


@final
@mypyc_attr(acyclic=True)
class Knowledge(Part):
    def __init__(self, hidden: Bag, held: list[Bag], pooled: list[Bag], viewed: Bag) -> None:
        self.hidden = hidden  # exactly the cards that are in a hand, being viewed, or face down in the Draw Deck
        self.held = held  # by seat
        self.pooled = pooled  # by team: on top of `held`, in one partner's hand or the other's
        self.viewed = viewed  # drawn in this research from under the Draw Deck

    def copy(self) -> "Knowledge":
        return Knowledge(self.hidden.copy(), copies_of(self.held), copies_of(self.pooled), self.viewed.copy())

    def leaves_hand(self, seat: i64, team: i64, card: i64) -> None:
        self.hidden.remove(card)
        if not self.held[seat].remove_if_any(card) and self.pooled:
            self.pooled[team].remove_if_any(card)

    def gives_unseen(self, seat: i64, team: i64) -> None:
        self.held[seat].pour_into(self.pooled[team])


def no_knowledge(settings: Settings) -> Knowledge:
    deck = settings.deck
    pooled = empty_bags(settings.teams if settings.partners else 0, deck.rows)
    return Knowledge(deck.box.copy(), empty_bags(settings.players, deck.rows), pooled, empty_bag(deck.rows))
