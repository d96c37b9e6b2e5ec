"""What a seat's move would really bring, in words. Menus and buttons say it beforehand, and the log afterwards."""

from plaza.core.text import listed
from plaza.games.plethora.components.box import Box, quantity
from plaza.games.plethora.rules.table import Table

DIE_WORDS = {
    "step": "the arrow",
    "stride": "the double arrow",
    "gem": "the gemstone die",
    "figure": "the figure",
    "all": "all three dice",
}


def pair_words(one: str, other: str) -> str:
    if one == other:
        return "two " + {"gem": "gemstone dice"}.get(one, DIE_WORDS[one].removeprefix("the ") + "s")
    return f"{DIE_WORDS[one]} and {DIE_WORDS[other]}"


def silver_result(table: Table, due: int) -> str:
    """'+2 silver, 2 lost to the limit'."""
    mat = table.mat()
    paid = table.payable(mat, due)
    cause = "lost to the limit" if mat.silver + paid == table.settings.silver_limit else "missing from the supply"
    return f"+{paid} silver" + (f", {due - paid} {cause}" if paid < due else "")


def delivery_result(box: Box, table: Table, bag: int) -> str:
    card = box.commissions[table.mat().commissions[bag]]
    gold = min(card.gold, table.gold)
    parts = [f"+{gold} gold" + (f", {card.gold - gold} missing from the supply" if gold < card.gold else "")]
    return ", ".join(parts + ([silver_result(table, card.silver)] if card.silver else []))


def collect_result(table: Table) -> str:
    mat = table.mat()
    taken = table.collectable(mat, mat.place)
    left = table.lying[mat.place] - taken
    return f"+{taken} silver" + (f", {left} left on the tile" if left else "")


def silver_placed(table: Table) -> str:
    return quantity("silver", min(table.silver, table.settings.commission_silver))


def noble_bound_for(box: Box, table: Table, kept: int) -> str:
    return box.commissions[next(card for card in table.drawn if card != kept)].tile.name


def drawn_tiles(box: Box, table: Table) -> str:
    return listed(f"the {box.commissions[card].tile.name}" for card in table.drawn)
