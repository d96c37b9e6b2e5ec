# compiled
"""Chance's moves: the tiles and the nobility cards at set-up, the top card, and the dice."""

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.verbs import Verb
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import DICE, FACES
from plaza.games.plethora.rules.mat import position_in
from plaza.games.plethora.rules.pile import IN_PILE
from plaza.games.plethora.rules.table import ACT, DRAW, NOBILITY, TILES, Table


def list_chances(table: Table, buffer: Actions) -> None:
    settings = table.settings
    verbs = settings.verbs
    if table.phase == TILES:
        add_each_holding(table.city.spots, NONE, verbs.tile, buffer)
    elif table.phase == DRAW:
        add_each_holding(table.pile.where, IN_PILE, verbs.top, buffer)
    elif table.phase == NOBILITY:
        for card in range(settings.nobility.count):
            if position_in(table.city.keeps, card) == NONE:
                buffer.add(verbs.nobility.of(card))
    else:
        for face in range(i64(FACES)):
            if sides_showing(table, face):
                buffer.add(verbs.roll.of(face))


def add_each_holding(spaces: vec[i64], wanted: i64, verb: Verb, buffer: Actions) -> None:
    for space in range(i64(len(spaces))):
        if spaces[space] == wanted:
            buffer.add(verb.of(space))


def lay_tile(table: Table, tile: i64) -> None:
    table.city = table.city.with_tile(tile)
    if table.city.is_laid():
        table.phase = NOBILITY


def lay_nobility(table: Table, card: i64) -> None:
    """Once every keep has its card, one commission card is drawn for each noble and one for each player."""
    settings = table.settings
    table.city = table.city.with_nobility(card, settings.nobility)
    table.for_sale = table.for_sale << 1 | 1
    if len(table.city.keeps) == len(settings.keep_prices):
        table.phase, table.to_draw = DRAW, settings.nobles + settings.players


def sides_showing(table: Table, face: i64) -> i64:
    """On the die that is rolled next."""
    sides: i64 = 0
    for side in table.settings.dice[table.dice.rolled]:
        sides += i64(side == face)
    return sides


def roll(table: Table, face: i64) -> None:
    table.dice.roll(face)
    if table.dice.rolled == DICE:
        table.phase = ACT
