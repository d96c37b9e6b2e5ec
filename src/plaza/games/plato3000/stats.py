"""What the lab counts in Plato 3000."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaza.core.stats import Counts, Pack, Stats, Step, families_of
from plaza.games.plato3000.game import Plato3000
from plaza.games.plato3000.rules.deck import FARMER, FISHERMAN, MERCHANT
from plaza.games.plato3000.rules.table import Table

CARDS = "Cards"
PLURALS = {"job": "Jobs", "theory": "Theories", "engine": "Engines"}
KINDS = {
    "research": "Research",
    "toss": "Toss a viewed card",
    "shed": "Shed a card with Merchants",
    "keep": "Keep more with Farmers",
    "pick": "Pick a buried card with Historians",
    "extend": "Extend a Job",
    "eliminate": "Eliminate a card with a Soldier",
    "spare": "Spare all cards with a Soldier",
    "trade": "Trade with the partner",
    "give": "Give a card in a trade",
    "discard": "Discard while a play is open",
}


class PlatoStats(Stats):
    turn = "turns"
    score = "points"
    usual_games = 10_000
    events: ClassVar[Mapping[str, str]] = {
        "researches": "Researches",
        "merchant_farmer": "Researches with Merchants and Farmers but no Fishermen",
        "turn_limit": "Rounds that reach the turn limit",
    }

    def __init__(self, game: Plato3000) -> None:
        self.cards = {card.id: card for card in game.cards}
        self.settings = game.settings

    def packs(self) -> list[Pack]:
        names = {card.id: card.name for card in self.cards.values()}
        kin = families_of((card.plural, card.id) for card in self.cards.values())
        kin |= families_of((PLURALS[card.kind], card.id) for card in self.cards.values())
        return [Pack(CARDS, names, "is dealt", "is played by the seat that was dealt it", dealt=True, families=kin)]

    def kind_of(self, words: list[str]) -> str:
        match words:
            case ["look", cards]:
                return f"View {'more' if int(cards) > self.settings.research_view else 'no more'} with Fishermen"
            case ["take", pile, "1"]:
                return f"Take the top of the {pile.title()} Discard"
            case ["take", *_]:
                return "Take several cards with MetaPhysics"
            case ["theory", card]:
                return f"Play {self.cards[card].title if self.cards[card].kind == 'theory' else 'a Theory'}"
            case ["begin", *cards]:
                return "Begin a Job" + (" with an Engine" if self.cards[cards[-1]].kind == "engine" else "")
        return KINDS[words[0]]

    def count(self, steps: Iterable[Step]) -> Counts:
        counts = Counts()
        dealt: Counter[tuple[int, int, str]] = Counter()  # by round, seat and card: the copies not yet played
        for state, words in steps:
            table: Table = state.table
            if words[0] == "deal":
                dealt[table.round, table.dealing_to(), words[1]] += 1
                counts.held[CARDS, words[1], table.dealing_to()] += 1
                counts.offered[CARDS, words[1]] += 1
            elif words[0] in ("theory", "begin", "extend"):
                for card in words[1:]:
                    if dealt[table.round, table.seat, card]:
                        dealt[table.round, table.seat, card] -= 1
                        counts.used[CARDS, card] += 1
            elif words[0] == "draw" and not table.viewing:
                has = table.society().has
                counts.events["researches"] += 1
                counts.events["merchant_farmer"] += has(MERCHANT) and has(FARMER) and not has(FISHERMAN)
            elif words[0] == "discard":
                counts.events["turn_limit"] += table.turns + 1 == self.settings.turn_limit
        return counts


STATS = PlatoStats
