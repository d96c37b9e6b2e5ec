# compiled
"""Plato 3000's moves."""

from typing import Final, final

from plaza.core.verbs import Argument, Verbs, counting, seats

MOST_PLAYERS: Final = 4
PILES: Final = ("research", "scrap")

# What Fishermen may choose to view.
FEWER: Final = 0
MORE: Final = 1


@final
class PlatoVerbs(Verbs):
    """Only the `sets` that could begin a Job are moves. No discard is ever deeper than the deck."""

    def __init__(self, card_ids: list[str], sets: list[list[int]], fewer: int, more: int, deck_size: int) -> None:
        super().__init__()
        card = {"CARD": Argument(card_ids)}
        place = {"PILE": Argument(list(PILES)), "DEPTH": counting(deck_size)}
        openings = Argument([" ".join([card_ids[row] for row in rows]) for rows in sets])
        self.research = self.by_seat("research")
        self.look = self.by_seat("look COUNT", {"COUNT": Argument([str(fewer), str(more)])})
        self.toss = self.by_seat("toss CARD", card)
        self.shed = self.by_seat("shed CARD", card)
        self.keep = self.by_seat("keep")
        self.take = self.by_seat("take PILE DEPTH", place)
        self.pick = self.by_seat("pick PILE DEPTH", place)
        self.theory = self.by_seat("theory CARD", card)
        self.begin = self.by_seat("begin CARD CARD [CARD]", {"CARD CARD [CARD]": openings})
        self.extend = self.by_seat("extend CARD", card)
        self.eliminate = self.by_seat("eliminate SEAT CARD", {"SEAT": seats(MOST_PLAYERS)} | card)
        self.spare = self.by_seat("spare")
        self.trade = self.by_seat("trade")
        self.give = self.by_seat("give CARD", card)
        self.discard = self.by_seat("discard CARD", card)
        self.deal = self.by_chance("deal CARD", card)
        self.draw = self.by_chance("draw CARD", card)
