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
        self.play: Final = grammar.by_seat("play CARD", card)
        self.double: Final = grammar.by_seat("double PILE", pile)
        self.swap: Final = grammar.by_seat("swap PILE", pile)
        self.cover: Final = grammar.by_seat("cover PILE", pile)
        self.keep: Final = grammar.by_seat("keep")
        self.top: Final = grammar.by_seat("top CARD", card)
        self.lead: Final = grammar.by_seat("lead SEAT", {"SEAT": seats(MOST_PLAYERS)})
        self.deal: Final = grammar.by_chance("deal CARD", card)
        super().__init__(grammar)
