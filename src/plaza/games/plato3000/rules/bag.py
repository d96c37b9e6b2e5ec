# compiled
"""Cards in no order, and cards in order. A card is its row in the edition, and there may be many copies of it."""

from typing import final

from librt.random import Random
from librt.vecs import append, pop, vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, members_of, only, rest
from plaza.core.parts import Part, filled


@final
@mypyc_attr(acyclic=True)
class Bag(Part):
    def __init__(self, copies: vec[i64], cards: i64, size: i64) -> None:
        self.copies = copies
        self.cards = cards  # a mask of those with a copy here
        self.size = size

    def copy(self) -> "Bag":
        return Bag(self.copies[:], self.cards, self.size)

    def add(self, card: i64) -> None:
        self.copies[card] += 1
        self.cards |= only(card)
        self.size += 1

    def remove(self, card: i64) -> None:
        self.copies[card] -= 1
        if self.copies[card] == 0:
            self.cards &= ~only(card)
        self.size -= 1

    def remove_if_any(self, card: i64) -> bool:
        if self.copies[card] == 0:
            return False
        self.remove(card)
        return True

    def pour_into(self, other: "Bag") -> None:
        while self.cards:
            card = first(self.cards)
            self.remove(card)
            other.add(card)

    def remove_all(self, other: "Bag") -> None:
        cards = other.cards
        while cards:
            card = first(cards)
            cards = rest(cards)
            for _ in range(other.copies[card]):
                self.remove(card)

    def count(self, cards: i64) -> i64:
        """How many copies of the cards in a mask."""
        total: i64 = 0
        cards &= self.cards
        while cards:
            total += self.copies[first(cards)]
            cards = rest(cards)
        return total

    def random_card(self, rng: Random) -> i64:
        copies = self.copies
        ticket = rng.randrange(self.size)
        card: i64 = 0
        while ticket >= copies[card]:
            ticket -= copies[card]
            card += 1
        return card

    def as_list(self) -> list[int]:
        return [card for card in members_of(self.cards) for _ in range(self.copies[card])]


def empty_bag(rows: i64) -> Bag:
    return Bag(filled(rows, 0), 0, 0)


def empty_bags(count: i64, rows: i64) -> list[Bag]:
    return [empty_bag(rows) for _ in range(count)]


def copies_of(bags: list[Bag]) -> list[Bag]:
    return [bag.copy() for bag in bags]


@final
@mypyc_attr(acyclic=True)
class Pile(Part):
    """Face up and in order. Depth 1 is the card added last."""

    def __init__(self, cards: vec[i64]) -> None:
        self.cards = cards

    def copy(self) -> "Pile":
        return Pile(self.cards[:])

    def regrow(self, name: str, items: vec[i64]) -> None:
        self.cards = items

    def size(self) -> i64:
        return len(self.cards)

    def at(self, depth: i64) -> i64:
        return self.cards[self.size() - depth]

    def add(self, card: i64) -> None:
        self.cards = append(self.cards, card)

    def remove(self, depth: i64) -> i64:
        self.cards, card = pop(self.cards, self.size() - depth)
        return card


def empty_pile() -> Pile:
    return Pile(vec[i64]())
