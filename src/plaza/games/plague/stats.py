"""What the lab counts in Plague."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaza.core.stats import Counts, Pack, Stats, Step, families_of
from plaza.games.plague.game import Plague
from plaza.games.plague.rules.deck import NONE
from plaza.games.plague.rules.table import Table
from plaza.games.plague.rules.tricks import Trick

CARDS = "Cards"
KINDS = {
    "double": "Double a pile with a Princess",
    "swap": "Swap piles with a Mercenary",
    "cover": "Cover a plagued pile with the Cleric",
    "keep": "Decline to double, swap or cover",
    "top": "Choose the top card with an Alchemist",
    "lead": "Choose who leads with a Beast",
}
POWERS = {
    "animal": "Animals",
    "princess": "Princesses",
    "mercenary": "Mercenaries",
    "alchemist": "Alchemists",
    "beast": "Beasts",
}
PLAYS = {"plague": "Play a plague", "cleric": "Play the Cleric", "fortress": "Play the Fortress"}


class PlagueStats(Stats):
    turn = "tricks"
    score = "round wins"
    usual_games = 10_000
    events: ClassVar[Mapping[str, str]] = {"plagued": "Tricks with a plague in them"}

    def __init__(self, game: Plague) -> None:
        self.cards = game.cards
        self.numbers = {card.id: number for number, card in enumerate(game.cards)}

    def packs(self) -> list[Pack]:
        names = {card.id: card.name for card in self.cards}
        kin = [(POWERS[card.power], card.id) for card in self.cards if card.power]
        kin += [(f"{card.suit} cards", card.id) for card in self.cards]
        return [Pack(CARDS, names, "is dealt", "wins its trick", dealt=True, families=families_of(kin))]

    def kind_of(self, words: list[str]) -> str:
        if words[0] == "play":
            return PLAYS.get(self.cards[self.numbers[words[1]]].suit, "Play an army card")
        return KINDS[words[0]]

    def count(self, steps: Iterable[Step]) -> Counts:
        counts = Counts()
        for state, words in steps:
            table: Table = state.table
            if words[0] == "deal":
                counts.held[CARDS, words[1], table.dealing_to()] += 1
                counts.offered[CARDS, words[1]] += 1
            elif words[0] == "play" and table.trick.count == table.settings.players - 1:
                trick = Trick(table.settings.deck)
                trick.become(table.trick)
                trick.add(table.mover, self.numbers[words[1]])
                counts.used[CARDS, self.cards[trick.winning_card()].id] += 1
                counts.events["plagued"] += trick.worst_plague != NONE
        return counts


STATS = PlagueStats
