"""Plato 3000 as a player sees it: the cards, the Societies, and how near the round is to its end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import plaza


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    title: str
    kind: str
    power: str | None
    points: int
    copies: int


class Deck:
    """The cards and the printed numbers that one game uses."""

    def __init__(self, game: plaza.Game) -> None:
        edition: dict[str, list[dict[str, Any]]] = game.edition.as_dict()
        decks = int(game.options["decks"])
        self.target = int(game.options["target"])
        self.constants: dict[str, int] = {row["name"]: row["value"] for row in edition["constants"]}
        self.cards = {
            row["id"]: Card(
                row["id"], row["title"], row["kind"], row["power"], row["points"] or 0, row["copies"] * decks
            )
            for row in edition["cards"]
        }

    def named(self, names: Iterable[str]) -> list[Card]:
        return [self.cards[name] for name in names]

    def powers(self, society: Sequence[Card]) -> set[str]:
        held = Counter(card.power for card in society if card.kind == "job")
        return {power for power, count in held.items() if power and count >= self.needed_for(power)}

    def needed_for(self, power: str) -> int:
        return 1 if power in ("mechanic", "soldier") else self.constants["power_size"]

    def score(self, society: Sequence[Card], theories: int) -> int:
        """A Society's points, with that many Theories on the whole table."""
        jobs = len(jobs_in(society))
        points = sum(jobs if card.power == "utopia" else card.points for card in society)
        cancelled = sum(card.power == "mechanic" for card in society) * self.constants["mechanic_engines"]
        points -= sum(sorted(card.points for card in society if card.kind == "engine")[:cancelled])
        return points + theories * self.constants["philosopher_bonus"] * ("philosopher" in self.powers(society))


deck_of = lru_cache(maxsize=16)(Deck)


def jobs_in(cards: Iterable[Card]) -> set[str]:
    return {card.title for card in cards if card.kind == "job"}


def without(cards: Sequence[Card], *gone: Card) -> list[Card]:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return rest


class Table:
    """One seat's position."""

    def __init__(self, view: plaza.View) -> None:
        seen = view.as_dict()
        self.deck = deck = deck_of(view.game)
        self.phase: str = seen["phase"]
        self.seat: int = seen["seat"]
        self.teams = view.game.teams
        self.team = next(team for team in self.teams if self.seat in team)
        self.partner = next((seat for seat in self.team if seat != self.seat), None)
        self.hand = deck.named(seen["hand"])
        self.viewed = deck.named(seen["viewed"])
        self.hand_sizes: list[int] = seen["hand_sizes"]
        self.known = [deck.named(names) for names in seen["known"]]
        self.discards = {pile: deck.named(names) for pile, names in seen["discards"].items()}
        self.societies = [deck.named(society["cards"]) for society in seen["societies"]]
        self.society = self.societies[self.seat]
        self.totals: list[int] = [tally["total"] for tally in seen["tallies"]]
        self.deck_size: int = seen["deck_size"]
        self.last_turn: bool = seen["last_turn"]
        self.begun: bool = seen["turn"]["begun"]
        laid = [card for society in self.societies for card in society]
        self.in_play = jobs_in(laid)
        self.theories = sum(card.kind == "theory" for card in laid)
        self.unseen = {card: card.copies for card in deck.cards.values()}
        for cards in (laid, self.hand, self.viewed, *self.discards.values()):
            for card in cards:
                self.unseen[card] -= 1
        self.time = self._time()

    def _time(self) -> float:
        """From 1, with five or more turns of one's own to expect, down to 0."""
        if self.last_turn:
            return 0.0
        turns = self.deck_size / (self.deck.constants["research_view"] * sum(map(bool, self.hand_sizes)))
        needs = sorted(max(self.hand_sizes[seat] for seat in team) for team in self.teams if team != self.team)
        return min(1.0, turns / 5, 0.16 * needs[-1])  # a round goes on while two teams have cards

    def next_seat(self) -> int:
        seats = len(self.hand_sizes)
        after = ((self.seat + step) % seats for step in range(1, seats))
        return next((seat for seat in after if self.hand_sizes[seat]), self.seat)

    def going_out_loses(self) -> bool:
        """Whether an empty hand now would end the round, and probably the game, with a rival ahead."""
        holding = [team for team in self.teams if any(self.hand_sizes[seat] for seat in team if seat != self.seat)]
        if self.last_turn or len(holding) > 1:
            return False
        totals = [
            total
            + self.deck.score(self.societies[seat], self.theories)
            - 2 * self.hand_sizes[seat] * (seat != self.seat)
            for seat, total in enumerate(self.totals)
        ]
        sums = {team: sum(totals[seat] for seat in team) for team in self.teams}
        return max(totals) >= self.deck.target and sums[self.team] + 3 < max(sums.values())
