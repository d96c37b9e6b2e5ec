# compiled
"""How the bots choose among drawn cards."""

from mypy_extensions import i64

from plaza.games.plethora.bot.errands import LOWEST
from plaza.games.plethora.bot.shopping import cost_of
from plaza.games.plethora.bot.weights import SPACE, Weights
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.goods import KINDS_OF_GEM, amount, covers
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.table import KEEP_COMMISSION, KEEP_RENDEZVOUS, Table


def best_drawn(table: Table, mat: Mat, weights: Weights) -> i64:
    best: i64 = NONE
    highest: i64 = LOWEST
    for card in table.drawn:
        if table.phase == KEEP_COMMISSION:
            merit = as_commission(table, mat, card, weights)
        elif table.phase == KEEP_RENDEZVOUS:
            merit = as_rendezvous(table, mat, card, weights)
        else:
            merit = as_silver(table, mat, card, weights)
        if merit > highest:
            best, highest = card, merit
    return best


def walk_to_site(table: Table, start: i64, gems: i64) -> i64:
    """To the nearest site that sells one of these; 0 if there are none."""
    walk: i64 = NONE
    for gem in range(i64(KINDS_OF_GEM)):
        if amount(gems, gem):
            distance = table.city.distance(start, table.settings.frame.first_site + gem)
            walk = distance if walk == NONE else min(walk, distance)
    return max(walk, 0)


def as_commission(table: Table, mat: Mat, card: i64, weights: Weights) -> i64:
    cards, lacking = mat.cards, mat.lacking()
    needs = cards.needs[card]
    cost = cost_of(table, lacking + needs)
    merit = weights.card_gold * cards.gold[card] + weights.card_silver * cards.silver[card]
    merit += weights.card_cost * cost + weights.card_shortfall * max(0, cost - mat.silver)
    for gem in range(i64(KINDS_OF_GEM)):
        if amount(needs, gem):
            merit += weights.card_sites + (i64(0) if amount(lacking, gem) else weights.card_new_sites)
    merit += weights.card_first_walk * walk_to_site(table, mat.place, lacking + needs)
    merit += weights.card_last_walk * walk_to_site(table, cards.tile[card], needs)
    return merit if covers(table.stock, needs) else merit - 5 * SPACE


def as_rendezvous(table: Table, mat: Mat, card: i64, weights: Weights) -> i64:
    tile = mat.cards.tile[card]
    noble = mat.cards.tile[table.drawn[1] if card == table.drawn[0] else table.drawn[0]]
    merit = weights.noble_walk * table.city.distance(mat.place, noble) - SPACE * table.city.distance(mat.place, tile)
    return merit + weights.onward_walk * walk_to_site(table, tile, mat.lacking())


def as_silver(table: Table, mat: Mat, card: i64, weights: Weights) -> i64:
    city, tile = table.city, mat.cards.tile[card]
    nearest_rival = table.settings.frame.places
    for rival in table.mats:
        if rival is not mat:
            nearest_rival = min(nearest_rival, city.distance(rival.place, tile))
    walk = city.distance(mat.place, tile) + walk_to_site(table, tile, mat.lacking())
    return weights.rival_walk * nearest_rival - SPACE * walk
