# compiled
"""Plethora's moves. Some are never legal, but each gets its reason."""

from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.verbs import Argument, Grammar, Verbs, counting, numbered

# In the order of the numbers in `dice` and `goods`.
FACE_NAMES: Final[tuple[str, ...]] = ("step", "stride", "gem", "figure")
DIE_NAMES: Final[tuple[str, ...]] = (*FACE_NAMES, "all")
GEMS: Final[tuple[str, ...]] = ("pearl", "amber", "sapphire")


@final
class PlethoraVerbs(Verbs):
    """The first three arguments are ids. No commission needs more than `most_shifted` of one gemstone."""

    def __init__(
        self, places: list[str], commissions: list[str], nobility: list[str], keeps: int, bags: int, most_shifted: int
    ) -> None:
        grammar = Grammar()
        self.most_shifted: i64 = most_shifted
        pairs = list(combinations_with_replacement(range(len(FACE_NAMES)), 2))
        self.first_of_pair = vec[i64]([pair[0] for pair in pairs])
        self.second_of_pair = vec[i64]([pair[1] for pair in pairs])

        die, card, bag = {"DIE": Argument(list(DIE_NAMES))}, {"CARD": Argument(commissions)}, numbered(bags)
        load = {"GEM": Argument(list(GEMS)), "N": counting(most_shifted), "FROM": bag, "TO": bag}
        two_faces = Argument([f"{FACE_NAMES[one]} {FACE_NAMES[other]}" for one, other in pairs])
        shuffled_tiles = Argument(places[1 : -len(GEMS)], 1)  # all but the Goldsmith and the sites

        self.move = grammar.by_seat("move PLACE DIE", die | {"PLACE": Argument(places)})
        self.buy = grammar.by_seat("buy DIE", die)
        self.bag = grammar.by_seat("bag BAG", {"BAG": bag})
        self.done = grammar.by_seat("done")
        self.shift = grammar.by_seat("shift GEM N FROM TO", load)
        self.collect = grammar.by_seat("collect DIE", die)
        self.forfeit = grammar.by_seat("forfeit FACE FACE", {"FACE FACE": two_faces})
        self.rendezvous = grammar.by_seat("rendezvous")
        self.commission = grammar.by_seat("commission CARD", card)
        self.keep = grammar.by_seat("keep CARD", card)
        self.silver = grammar.by_seat("silver CARD", card)
        self.deliver = grammar.by_seat("deliver BAG", {"BAG": bag})
        self.sell = grammar.by_seat("sell")
        self.ennoble = grammar.by_seat("ennoble KEEP", {"KEEP": numbered(keeps)})
        self.end = grammar.by_seat("end")
        self.tile = grammar.by_chance("tile TILE", {"TILE": shuffled_tiles})
        self.nobility = grammar.by_chance("nobility ID", {"ID": Argument(nobility)})
        self.top = grammar.by_chance("top CARD", card)
        self.roll = grammar.by_chance("roll FACE", {"FACE": Argument(list(FACE_NAMES))})
        super().__init__(grammar)
