"""What the lab counts in Plethora."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaza.core.stats import Counts, Pack, Stats, Step, families_of
from plaza.games.plethora.game import Plethora
from plaza.games.plethora.rules.table import KEEP_COMMISSION, Table

NOBILITY = "Nobility"
COMMISSIONS = "Commissions"
KINDS = {
    "move": "Move",
    "buy": "Buy gemstones",
    "bag": "Bag another gemstone",
    "done": "Stop a purchase early",
    "shift": "Shift gemstones between bags",
    "collect": "Collect silver",
    "forfeit": "Forfeit two dice for silver",
    "rendezvous": "Take a rendezvous",
    "commission": "Receive a commission",
    "keep": "Keep a drawn card",
    "silver": "Place silver",
    "deliver": "Deliver a commission",
    "sell": "Sell gold at the Goldsmith",
    "ennoble": "Buy nobility",
    "end": "End the turn while an action is open",
}


class PlethoraStats(Stats):
    turn = "turns"
    score = "nobility"
    usual_games = 6000
    events: ClassVar[Mapping[str, str]] = {
        "commission": "Commissions received",
        "deliver": "Commissions delivered",
        "bag": "Gemstones bought",
    }

    def __init__(self, game: Plethora) -> None:
        self.box = game.box

    def packs(self) -> list[Pack]:
        nobility, commissions = (
            {card.id: card.name for card in cards} for cards in (self.box.nobility, self.box.commissions)
        )
        titles = families_of((f"cards of nobility {card.value}", card.id) for card in self.box.nobility)
        rewards = families_of((f"commissions for {card.gold} gold", card.id) for card in self.box.commissions)
        return [
            Pack(NOBILITY, nobility, "buys", "is bought when it is in the game", dealt=False, families=titles),
            Pack(
                COMMISSIONS, commissions, "keeps", "is kept when drawn for a commission", dealt=False, families=rewards
            ),
        ]

    def kind_of(self, words: list[str]) -> str:
        return KINDS[words[0]] + (
            ", giving up all three dice" if words[0] in ("move", "buy", "collect") and words[-1] == "all" else ""
        )

    def count(self, steps: Iterable[Step]) -> Counts:
        counts = Counts()
        for state, words in steps:
            table: Table = state.table
            if words[0] in self.events:
                counts.events[words[0]] += 1
            elif words[0] == "nobility":
                counts.offered[NOBILITY, words[1]] += 1
            elif words[0] == "ennoble":
                bought = self.box.nobility[table.city.keeps[int(words[1]) - 1]].id
                counts.used[NOBILITY, bought] += 1
                counts.held[NOBILITY, bought, table.seat] += 1
            elif table.phase == KEEP_COMMISSION:
                counts.offered.update((COMMISSIONS, self.box.commissions[card].id) for card in table.drawn)
                counts.used[COMMISSIONS, words[1]] += 1
                counts.held[COMMISSIONS, words[1], table.seat] += 1
        return counts


STATS = PlethoraStats
