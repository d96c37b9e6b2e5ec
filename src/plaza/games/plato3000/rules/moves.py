# compiled
"""Plato 3000's moves."""

from typing import Final, final

from plaza.core.verbs import Argument, Grammar, Verbs, counting, seats

MOST_PLAYERS: Final = 4
PILES: Final = ("research", "scrap")

# What Fishermen may choose to view.
FEWER: Final = 0
MORE: Final = 1


@final
class PlatoVerbs(Verbs):
    """Only the `sets` that could begin a Job are moves. No discard is ever deeper than the deck."""

    def __init__(self, card_ids: list[str], sets: list[list[int]], fewer: int, more: int, deck_size: int) -> None:
        grammar = Grammar()
        card = {"CARD": Argument(card_ids)}
        place = {"PILE": Argument(list(PILES)), "DEPTH": counting(deck_size)}
        openings = Argument([" ".join([card_ids[row] for row in rows]) for rows in sets])
        self.research = grammar.by_seat("research")
        self.look = grammar.by_seat("look COUNT", {"COUNT": Argument([str(fewer), str(more)])})
        self.toss = grammar.by_seat("toss CARD", card)
        self.shed = grammar.by_seat("shed CARD", card)
        self.keep = grammar.by_seat("keep")
        self.take = grammar.by_seat("take PILE DEPTH", place)
        self.pick = grammar.by_seat("pick PILE DEPTH", place)
        self.theory = grammar.by_seat("theory CARD", card)
        self.begin = grammar.by_seat("begin CARD CARD [CARD]", {"CARD CARD [CARD]": openings})
        self.extend = grammar.by_seat("extend CARD", card)
        self.eliminate = grammar.by_seat("eliminate SEAT CARD", {"SEAT": seats(MOST_PLAYERS)} | card)
        self.spare = grammar.by_seat("spare")
        self.trade = grammar.by_seat("trade")
        self.give = grammar.by_seat("give CARD", card)
        self.discard = grammar.by_seat("discard CARD", card)
        self.deal = grammar.by_chance("deal CARD", card)
        self.draw = grammar.by_chance("draw CARD", card)
        super().__init__(grammar)
