# compiled
"""Plague's moves."""

from typing import Final, final

from plaza.core.verbs import Argument, Grammar, Verbs, numbered, seats

MOST_PLAYERS: Final = 6


@final
class PlagueVerbs(Verbs):
    def __init__(self, card_ids: list[str], tricks: int) -> None:
        grammar = Grammar()
        card, pile = {"CARD": Argument(card_ids)}, {"PILE": numbered(tricks)}
        self.play = grammar.by_seat("play CARD", card)
        self.double = grammar.by_seat("double PILE", pile)
        self.swap = grammar.by_seat("swap PILE", pile)
        self.cover = grammar.by_seat("cover PILE", pile)
        self.keep = grammar.by_seat("keep")
        self.top = grammar.by_seat("top CARD", card)
        self.lead = grammar.by_seat("lead SEAT", {"SEAT": seats(MOST_PLAYERS)})
        self.deal = grammar.by_chance("deal CARD", card)
        super().__init__(grammar)
