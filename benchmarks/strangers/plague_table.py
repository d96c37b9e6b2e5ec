"""Plague as a player sees it: the cards, who is taking the trick, and what it would be worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict

import plaza

TRUMPED_BY = {"green": "red", "blue": "green", "red": "blue"}


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    suit: str
    cv: int
    vp: int
    power: str | None

    @property
    def odd(self) -> bool:
        return self.suit == "cleric" or self.cv % 2 == 1


class Pile(TypedDict):
    number: int
    vp: int
    plagued: bool
    doubled: bool
    guarded: bool


class Deck:
    """The cards and the printed numbers that one game uses."""

    def __init__(self, game: plaza.Game) -> None:
        edition: dict[str, list[dict[str, Any]]] = game.edition.as_dict()
        self.constants: dict[str, int] = {row["name"]: row["value"] for row in edition["constants"]}
        in_play = {move.split()[1] for move in game.new_state().chance_outcomes()}
        self.cards: dict[str, Card] = {}
        for row in edition["cards"]:
            if row["id"] in in_play:
                vp = self.constants[f"fortress_vp_{game.players}"] if row["suit"] == "fortress" else row["vp"]
                self.cards[row["id"]] = Card(row["id"], row["suit"], row["cv"] or 0, vp or 0, row["power"])
        self.redoubles = game.options["princess"] == "book"


deck_of = lru_cache(maxsize=16)(Deck)


def led_army(trick: Sequence[Card]) -> str | None:
    return next((card.suit for card in trick if card.suit in TRUMPED_BY), None)


def strongest(trick: Sequence[Card]) -> Card:
    """The card that wins unless a Fortress holds."""
    army = led_army(trick)
    ranks = {"cleric": 4, "plague": 1}
    if army:
        ranks |= {TRUMPED_BY[army]: 3, army: 2}
    return max(trick, key=lambda card: (ranks.get(card.suit, 0), card.cv))


def standing_fortress(trick: Sequence[Card]) -> Card | None:
    """The Fortress, while the other cards are all odd or all even."""
    fortress = next((card for card in trick if card.suit == "fortress"), None)
    return fortress if fortress and len({card.odd for card in trick if card is not fortress}) < 2 else None


def ahead(trick: Sequence[Card]) -> Card:
    return standing_fortress(trick) or strongest(trick)


def worst_plague(trick: Sequence[Card]) -> Card | None:
    return max((card for card in trick if card.suit == "plague"), key=lambda card: card.cv, default=None)


class Table:
    """One seat's position."""

    def __init__(self, view: plaza.View) -> None:
        seen = view.as_dict()
        self.deck = deck_of(view.game)
        cards = self.deck.cards
        self.phase: str = seen["phase"]
        self.seat: int = seen["seat"]
        self.players: int = seen["players"]
        self.rivals: list[int] = [(self.seat + step) % self.players for step in range(1, self.players)]
        self.hand = [cards[name] for name in seen["hand"]]
        self.trick = [cards[play["card"]] for play in seen["trick"]]
        self.played_by: dict[Card, int] = {cards[play["card"]]: play["seat"] for play in seen["trick"]}
        self.still_to_play = self.rivals[: self.players - 1 - len(self.trick)]
        self.gone = [cards[play["card"]] for trick in seen["earlier_tricks"] for play in trick]
        self.voids: list[list[str]] = seen["voids"]
        self.piles: list[list[Pile]] = seen["piles"]
        self.tallies: list[dict[str, int]] = seen["tallies"]

    def leader(self) -> int:
        """The rival to fear: ahead in this round, and the more so with rounds in hand."""
        return max(self.rivals, key=lambda seat: self.tallies[seat]["vp"] + 4 * self.tallies[seat]["rounds"])

    def face_value(self, winner: Card, trick: Sequence[Card]) -> int:
        """The trick's VP, before any pile is doubled, swapped or covered."""
        if winner.suit == "cleric":
            return 0
        if plague := worst_plague(trick):
            return plague.vp * (self.deck.constants["alchemist_plague_factor"] if winner.power == "alchemist" else 1)
        return max(card.vp for card in trick) if winner.power == "alchemist" else winner.vp

    def worth(self, seat: int, winner: Card, trick: Sequence[Card]) -> int:
        """What that seat gains by winning the trick with that card, and using its power."""
        uses = [self.face_value(winner, trick)]
        if winner.suit == "cleric":
            uses += [-pile["vp"] for pile in self.piles[seat] if pile["plagued"]]
        elif winner.power == "mercenary":
            others = (piles for owner, piles in enumerate(self.piles) if owner != seat)
            uses += [pile["vp"] for piles in others for pile in piles if not pile["guarded"]]
        elif winner.power == "princess" and not worst_plague(trick):
            extra = self.deck.constants["princess_factor"] - 1
            clean = (pile for pile in self.piles[seat] if not pile["plagued"])
            uses += [extra * pile["vp"] for pile in clean if self.deck.redoubles or not pile["doubled"]]
        return max(uses)
