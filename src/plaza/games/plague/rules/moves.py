# compiled
"""Plague's moves."""

from typing import Final, final

from plaza.core.verbs import Argument, Verbs, numbered, seats

MOST_PLAYERS: Final = 6


@final
class PlagueVerbs(Verbs):
    def __init__(self, card_ids: list[str], tricks: int) -> None:
        super().__init__()
        card, pile = {"CARD": Argument(card_ids)}, {"PILE": numbered(tricks)}
        self.play = self.by_seat("play CARD", card)
        self.double = self.by_seat("double PILE", pile)
        self.swap = self.by_seat("swap PILE", pile)
        self.cover = self.by_seat("cover PILE", pile)
        self.keep = self.by_seat("keep")
        self.top = self.by_seat("top CARD", card)
        self.lead = self.by_seat("lead SEAT", {"SEAT": seats(MOST_PLAYERS)})
        self.deal = self.by_chance("deal CARD", card)
