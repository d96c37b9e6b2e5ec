"""A Plague player's rough odds of what the later seats will do to a trick."""

from collections.abc import Iterable, Sequence

from benchmarks.strangers.plague_table import TRUMPED_BY, Card, Table, led_army, standing_fortress, strongest

EAGER = 0.8  # how often someone who can take a clean trick does
RELUCTANT = 0.2  # and a plagued one
SPITEFUL = 0.7  # how often someone who may drop a plague does
PARITY_LASTS = 0.3  # how often a card leaves a Fortress standing


class Odds:
    """With `counting`, the cards that have gone and the suits that seats have shown out of are remembered."""

    def __init__(self, table: Table, counting: bool) -> None:
        self.table = table
        seen = {*table.hand, *table.trick, *(table.gone if counting else ())}
        self.unseen: dict[str, list[Card]] = {suit: [] for suit in (*TRUMPED_BY, "plague", "cleric", "fortress")}
        for card in table.deck.cards.values():
            if card not in seen:
                self.unseen[card.suit].append(card)
        self.voids = table.voids if counting else [[] for _ in table.voids]
        self.elsewhere = {}  # for each rival, the chance that a given unseen card is not in that hand
        for seat in table.rivals:
            possible = sum(len(cards) for suit, cards in self.unseen.items() if suit not in self.voids[seat])
            self.elsewhere[seat] = max(0.0, 1 - len(table.hand) / max(1, possible))

    def holds(self, seat: int, suit: str, above: int | None = None) -> float:
        """The chance that a rival has a card of that suit, or one above that CV."""
        if suit in self.voids[seat]:
            return 0.0
        cards = self.unseen[suit]
        return 1 - self.elsewhere[seat] ** (len(cards) if above is None else sum(card.cv > above for card in cards))

    def stands(self, card: Card, trick: Sequence[Card], later: Sequence[int]) -> float:
        """The chance that a card of the trick wins it."""
        fortress = 0.0
        if standing_fortress(trick):
            fortress = PARITY_LASTS ** (len(later) - (len(trick) == 1))
        if card.suit == "fortress":
            return fortress
        if card is not strongest(trick):
            return 0.0
        chance = 1 - fortress
        if card.suit != "cleric":
            for seat in later:
                chance *= 1 - self._overtakes(seat, card, trick)
        return chance

    def plagued(self, trick: Sequence[Card], later: Iterable[int]) -> float:
        """The chance that one of the later seats drops a plague."""
        army = led_army(trick)
        clean = 1.0
        for seat in later:
            free = 1 - self.holds(seat, army) if army else 0.0
            clean *= 1 - SPITEFUL * free * self.holds(seat, "plague")
        return 1 - clean

    def _overtakes(self, seat: int, card: Card, trick: Sequence[Card]) -> float:
        army = led_army(trick)
        if army is None:  # only plagues so far, and any army card beats those
            return 1 - self.holds(seat, "plague") * (1 - RELUCTANT)
        will = RELUCTANT if any(other.suit == "plague" for other in trick) else EAGER
        void = 1 - self.holds(seat, army)
        if card.suit == army:
            return will * min(1.0, self.holds(seat, army, card.cv) + void * self.holds(seat, TRUMPED_BY[army]))
        return will * void * self.holds(seat, card.suit, card.cv)
