"""Plethora's moves by name, in the order of their numbers. Some are never legal, but each gets its reason."""

from itertools import combinations_with_replacement, product

from plaza.core.notation import Notation
from plaza.games.plethora.components import Box
from plaza.games.plethora.schema import FACE_NAMES, GEMS
from plaza.games.plethora.settings import Verbs

DIE_NAMES = (*FACE_NAMES, "all")
PAIRS = list(combinations_with_replacement(range(len(FACE_NAMES)), 2))
USAGE = {
    form.split()[0]: form
    for form in (
        *("move PLACE DIE", "buy DIE", "bag BAG", "done", "shift GEM N FROM TO", "collect DIE", "forfeit FACE FACE"),
        *("rendezvous", "commission CARD", "keep CARD", "silver CARD", "deliver BAG", "sell", "ennoble KEEP", "end"),
        *("tile TILE", "nobility ID", "top CARD", "roll FACE"),
    )
}


def notation_of(box: Box) -> tuple[Notation, Verbs]:
    bags = range(1, box.constants["bags"] + 1)
    most_shifted = max(count for card in box.commissions for count in card.needs.values())
    seat_moves = [
        *(f"move {place.id} {die}" for die in DIE_NAMES for place in box.places),
        *(f"buy {die}" for die in DIE_NAMES),
        *(f"bag {bag}" for bag in bags),
        "done",
        *(f"shift {gem} {n + 1} {a} {b}" for gem, n, a, b in product(GEMS, range(most_shifted), bags, bags)),
        *(f"collect {die}" for die in DIE_NAMES),
        *(f"forfeit {FACE_NAMES[one]} {FACE_NAMES[other]}" for one, other in PAIRS),
        "rendezvous",
        *(f"{verb} {card.id}" for verb in ("commission", "keep", "silver") for card in box.commissions),
        *(f"deliver {bag}" for bag in bags),
        "sell",
        *(f"ennoble {keep + 1}" for keep in range(len(box.keep_prices))),
        "end",
    ]
    chance_moves = [
        *(f"tile {place.id}" for place in box.places[1 : -len(GEMS)]),
        *(f"nobility {card.id}" for card in box.nobility),
        *(f"top {card.id}" for card in box.commissions),
        *(f"roll {face}" for face in FACE_NAMES),
    ]
    notation = Notation(seat_moves, chance_moves, USAGE)
    starts: dict[str, int] = {}
    for action, move in enumerate(notation.names):
        starts.setdefault(move.split()[0], action)
    # Everyone sees the back of a hidden top card, so the first card with that back stands for it.
    backs = [card.limits for card in box.commissions]
    for card, back in enumerate(backs):
        notation.veils[starts["top"] + card] = starts["top"] + backs.index(back)
    return notation, Verbs(starts, len(bags), most_shifted, PAIRS)
