# compiled
"""Each seat's chance of winning between turns: a softmax over signs that training/plethora_win_chance.py weighs."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import has, only
from plaza.core.parts import real
from plaza.games.plethora.bot.errands import AMPLE_TIME, time_left
from plaza.games.plethora.bot.shopping import cost_of
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.goods import GEMSTONES, KINDS_OF_GEM, amount
from plaza.games.plethora.rules.mat import Mat, occupied
from plaza.games.plethora.rules.scoring import nobility_of
from plaza.games.plethora.rules.table import Table

SIGNS: Final = 14


@final
class Outlook:
    """Each sign has two weights: one for always, and one that grows as the end nears."""

    def __init__(self, weights: list[float]) -> None:
        self.weights = vec[float](weights)


def walk_to_finish(table: Table, start: i64, gems: i64, tile: i64) -> i64:
    """The shortest walk by the sites of these gemstones (a mask of kinds) to the tile."""
    shortest = table.city.distance(start, tile) if not gems else i64(1 << 20)
    for gem in range(i64(KINDS_OF_GEM)):
        if has(gems, gem):
            site = table.settings.frame.first_site + gem
            onward = walk_to_finish(table, site, gems & ~only(gem), tile)
            shortest = min(shortest, table.city.distance(start, site) + onward)
    return shortest


def effort_of(table: Table, mat: Mat, bag: i64) -> i64:
    """Roughly the dice that a commission still takes: the walk, and one for each gemstone."""
    kinds: i64 = 0
    for gem in range(i64(KINDS_OF_GEM)):
        kinds |= min(1, amount(mat.lacks[bag], gem)) << gem
    walk = walk_to_finish(table, mat.place, kinds, mat.cards.tile[mat.commissions[bag]])
    return walk + amount(mat.lacks[bag], GEMSTONES)


def signs_of(table: Table, seat: i64) -> vec[float]:
    settings, mat, city = table.settings, table.mats[seat], table.city
    promised, soon, nearly = 0.0, 0.0, 0.0
    for bag in range(settings.bags):
        if mat.commissions[bag] != NONE:
            gold, effort = real(mat.cards.gold[mat.commissions[bag]]), real(effort_of(table, mat, bag))
            promised += gold
            soon += gold * max(0.0, 1.0 - effort / 24.0)
            nearly += gold / (1.0 + effort / 3.0)
    to_noble = settings.frame.places
    for place in table.nobles:
        to_noble = min(to_noble, city.distance(mat.place, place))
    meeting = 0.0
    for card in mat.rendezvous:
        if card != NONE:
            meeting += 1.0 / (1.0 + real(city.distance(mat.place, mat.cards.tile[card])) / 4.0)
    idle = occupied(mat.commissions) + occupied(mat.rendezvous) == 0
    return vec[float](
        [
            real(nobility_of(settings.nobility, mat.nobility, mat.purse())),
            real(mat.gold),
            real(min(mat.gold, 6) * to_noble) / 4.0,
            real(mat.silver),
            real(max(0, cost_of(table, mat.lacking()) - mat.silver)),
            real(amount(mat.purse(), GEMSTONES)),
            real(occupied(mat.commissions)),
            promised,
            soon,
            nearly,
            meeting,
            real(to_noble) if idle else 0.0,
            1.0 if idle else 0.0,
            real((seat - table.seat + settings.players) % settings.players) / real(settings.players),
        ]
    )


def lateness(table: Table) -> float:
    """Near 0 with ample time, and 1 when the next card bought ends the game."""
    return real(AMPLE_TIME - time_left(table)) / real(AMPLE_TIME - 1)


def chance_of_winning(table: Table, seat: i64, outlook: Outlook) -> float:
    weights, late = outlook.weights, lateness(table)
    own, total = 0.0, 0.0
    for other in range(table.settings.players):
        signs, strength = signs_of(table, other), 0.0
        for sign in range(i64(SIGNS)):
            strength += signs[sign] * (weights[2 * sign] + weights[2 * sign + 1] * late * late)
        odds = math.exp(max(-600.0, min(600.0, strength)))
        total += odds
        if other == seat:
            own = odds
    return own / total
