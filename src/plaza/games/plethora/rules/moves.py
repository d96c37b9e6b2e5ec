# compiled
"""Plethora's moves. Some are never legal, but each gets its reason."""

from itertools import combinations_with_replacement
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.verbs import Argument, Verbs, counting, numbered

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
        super().__init__()
        self.most_shifted: i64 = most_shifted
        pairs = list(combinations_with_replacement(range(len(FACE_NAMES)), 2))
        self.first_of_pair = vec[i64]([pair[0] for pair in pairs])
        self.second_of_pair = vec[i64]([pair[1] for pair in pairs])

        die, card, bag = {"DIE": Argument(list(DIE_NAMES))}, {"CARD": Argument(commissions)}, numbered(bags)
        load = {"GEM": Argument(list(GEMS)), "N": counting(most_shifted), "FROM": bag, "TO": bag}
        two_faces = Argument([f"{FACE_NAMES[one]} {FACE_NAMES[other]}" for one, other in pairs])
        shuffled_tiles = Argument(places[1 : -len(GEMS)], 1)  # all but the Goldsmith and the sites

        self.move = self.by_seat("move PLACE DIE", die | {"PLACE": Argument(places)})
        self.buy = self.by_seat("buy DIE", die)
        self.bag = self.by_seat("bag BAG", {"BAG": bag})
        self.done = self.by_seat("done")
        self.shift = self.by_seat("shift GEM N FROM TO", load)
        self.collect = self.by_seat("collect DIE", die)
        self.forfeit = self.by_seat("forfeit FACE FACE", {"FACE FACE": two_faces})
        self.rendezvous = self.by_seat("rendezvous")
        self.commission = self.by_seat("commission CARD", card)
        self.keep = self.by_seat("keep CARD", card)
        self.silver = self.by_seat("silver CARD", card)
        self.deliver = self.by_seat("deliver BAG", {"BAG": bag})
        self.sell = self.by_seat("sell")
        self.ennoble = self.by_seat("ennoble KEEP", {"KEEP": numbered(keeps)})
        self.end = self.by_seat("end")
        self.tile = self.by_chance("tile TILE", {"TILE": shuffled_tiles})
        self.nobility = self.by_chance("nobility ID", {"ID": Argument(nobility)})
        self.top = self.by_chance("top CARD", card)
        self.roll = self.by_chance("roll FACE", {"FACE": Argument(list(FACE_NAMES))})
