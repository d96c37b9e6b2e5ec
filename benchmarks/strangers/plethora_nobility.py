"""Which nobility cards a Plethora player would buy."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from benchmarks.strangers.plethora_table import GEMS, Nobility, Table


class Goods(NamedTuple):
    gold: int
    silver: int
    gems: tuple[int, ...]


def pay(purse: dict[str, int], card: Nobility) -> dict[str, int] | None:
    """What is left after selling one lot to the card, if there is enough."""
    left = dict(purse)
    for need, count in card.needs:
        for _ in range(count):
            for kind in GEMS if need == "each" else [max(GEMS, key=left.__getitem__) if need == "any" else need]:
                left[kind] -= 1
    return left if min(left.values()) >= 0 else None


@lru_cache(maxsize=4096)
def score(cards: tuple[Nobility, ...], goods: Goods) -> int:
    """Set values and bonuses, selling to the dearest bonus first."""
    purse = {"gold": goods.gold, "silver": goods.silver, **dict(zip(GEMS, goods.gems, strict=True))}
    total = sum(card.value for card in cards)
    for card in sorted(cards, key=lambda card: -card.bonus):
        for _ in range(card.times):
            if (left := pay(purse, card)) is None:
                break
            purse, total = left, total + card.bonus
    return total


def baskets(prices: Sequence[tuple[int, int]], gold: int, most: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of up to `most` keeps that the gold pays for, with the change."""
    yield (), gold
    for index, (keep, price) in enumerate(prices if most else ()):
        if price <= gold:
            for keeps, change in baskets(prices[index + 1 :], gold - price, most - 1):
                yield (keep, *keeps), change


def shopping(table: Table, hoped_for: Goods, patience: float, reserve: int) -> tuple[int, ...]:
    """The keeps to buy from, counted from 0.

    Bonuses are judged by the goods that are `hoped_for` at the end. Gold is saved unless it buys `patience` times as
    much as it would at the best keep, and the `reserve` is spent only to end the game.
    """
    cards = {keep: card for keep, card in enumerate(table.keeps) if card}
    prices = [(keep, table.box.keep_prices[keep]) for keep in cards]
    if all(price > table.gold for _, price in prices):
        return ()

    def with_cards(keeps: tuple[int, ...], goods: Goods) -> int:
        return score(table.owned + tuple(cards[keep] for keep in keeps), goods)

    if table.cards_to_go <= 3:
        endings = {
            keeps: with_cards(keeps, Goods(change, table.silver, table.gems))
            for keeps, change in baskets(prices, table.gold, len(prices))
            if len(keeps) >= table.cards_to_go
        }
        if endings:
            best = max(endings, key=lambda keeps: endings[keeps])
            # Someone who is behind plays on, until more gold could not help.
            hopeless = table.gold >= sum(price for _, price in prices) or not table.supply["gold"]
            if table.cards_to_go <= 0 or hopeless or endings[best] > table.best_rival():
                return best

    now = with_cards((), hoped_for)
    gains = {keep: with_cards((keep,), hoped_for) - now for keep in cards}
    par = patience * min(1.0, (table.cards_to_go - 1) / 5) * max(gains[keep] / max(1, price) for keep, price in prices)
    bargains = [(keep, price) for keep, price in prices if gains[keep] >= par * price]
    choices = baskets(bargains, max(0, table.gold - reserve), min(3, table.cards_to_go - 1))
    return max(choices, key=lambda choice: sum(gains[keep] for keep in choice[0]) + 0.95 * par * choice[1])[0]
