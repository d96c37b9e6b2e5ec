"""A view of Plethora as plain data, for pages and programs."""

from plaza.core.bits import has, members_of, size
from plaza.core.words import Json
from plaza.games.plethora.components.box import Box, gems_in
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.moves import FACE_NAMES, GEMS
from plaza.games.plethora.rules.pile import DISCARDED
from plaza.games.plethora.rules.scoring import lots_sold, tallies_of
from plaza.games.plethora.rules.table import BUY, OVER, Table
from plaza.games.plethora.rules.view import PlethoraView

PHASES = ("tiles", "nobility", "draw", "roll", "act", "buy", "rendezvous", "commission", "silver", "over")


def components_of(box: Box) -> Json:
    return {
        "places": {place.id: {"name": place.name, "emblem": place.emblem, "gem": place.gem} for place in box.places},
        "spots": [list(spot) for spot in box.spots],
        "commissions": {
            card.id: {**vars(card), "tile": card.tile.id, "name": card.name, "terms": card.terms}
            for card in box.commissions
        },
        "nobility": {card.id: {**vars(card), "name": card.name, "terms": card.terms} for card in box.nobility},
        "dice": box.dice,
        "gem_prices": box.gem_prices,
        "keep_prices": box.keep_prices,
        "constants": box.constants,
    }


def dice_of(table: Table) -> list[Json]:
    """In the order rolled. Of dice that show one face, the first is used first."""
    faces = [table.dice.face_of(die) for die in range(table.dice.rolled)]
    return [
        {"face": FACE_NAMES[face], "used": faces[die:].count(face) > table.dice.showing(face)}
        for die, face in enumerate(faces)
    ]


def sale_of(box: Box, table: Table, mat: Mat) -> Json:
    """The best final sale, card by card, if the game ended now."""
    lots, gold, silver = lots_sold(table.settings.nobility, mat.nobility, mat.purse())
    sold = sorted(((box.nobility[card], count) for card, count in lots.items()), key=lambda pair: -pair[0].value)
    return {
        "cards": [
            {"card": card.id, "lots": count, "value": card.value, "bonus": count * card.bonus} for card, count in sold
        ],
        "nobility": sum(card.value + count * card.bonus for card, count in sold),
        "gold_left": gold,
        "silver_left": silver,
    }


def _mat_of(box: Box, table: Table, mat: Mat, face_up: bool) -> Json:
    return {
        "place": box.places[mat.place].id,
        "rendezvous": [None if card == NONE else box.commissions[card].id for card in mat.rendezvous],
        "bags": [
            None
            if card == NONE
            else {"card": box.commissions[card].id, "has": gems_in(mat.bagged(bag)), "lacks": gems_in(mat.lacks[bag])}
            for bag, card in enumerate(mat.commissions)
        ],
        "nobility_count": size(mat.nobility),
        "nobility": [box.nobility[card].id for card in members_of(mat.nobility)] if face_up else None,
        "sale": sale_of(box, table, mat) if face_up else None,
    }


def own_of(box: Box, view: PlethoraView) -> Json:
    table, tallies = view.table, tallies_of(view.table)
    face_up = [table.phase == OVER or seat == view.viewer for seat in range(len(table.mats))]
    for seat, tally in enumerate(tallies):
        if not face_up[seat]:
            del tally["nobility"]
    return {
        "mats": [_mat_of(box, table, mat, face_up[seat]) for seat, mat in enumerate(table.mats)],
        "tallies": tallies,
    }


def common_of(box: Box, table: Table) -> Json:
    pile, stock = table.pile, gems_in(table.stock)
    return {
        "phase": PHASES[table.phase],
        "turn": table.turn + (table.phase != OVER),
        "turn_of": table.seat,
        "dice": dice_of(table),
        "city": {
            box.places[place].id: list(box.spots[spot]) for place, spot in enumerate(table.city.spots) if spot != NONE
        },
        "nobles": [box.places[place].id for place in table.nobles],
        "silver_on": {box.places[place].id: silver for place, silver in enumerate(table.lying) if silver},
        "stock": stock,
        "prices": {gem: table.price(kind) if stock[gem] else None for kind, gem in enumerate(GEMS)},
        "limits": None if pile.back == NONE else gems_in(pile.back),
        "bought": table.bought if table.phase == BUY else None,
        "drawn": [box.commissions[card].id for card in table.drawn],
        "pile": pile.size,
        "discards": [box.commissions[card].id for card, where in enumerate(pile.where) if where == DISCARDED],
        "keeps": [
            box.nobility[card].id if has(table.for_sale, keep) else None for keep, card in enumerate(table.city.keeps)
        ],
        "cards_to_go": max(0, table.cards_to_go() + len(box.keep_prices) - len(table.city.keeps)),  # in set-up too
        "supply": {"gold": table.gold, "silver": table.silver},
    }
