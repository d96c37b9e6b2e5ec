from collections import Counter

from plaza.games.plethora.components.box import gems_in
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.pile import IN_PILE, IN_PLAY


def census(state):
    """How many of each component there are, counted in all their places."""
    table, mats = state.table, state.table.mats
    where = list(table.pile.where)
    assert table.pile.size == where.count(IN_PILE)
    assert state.top == NONE or where[state.top] == IN_PILE
    assert all(0 <= mat.silver <= table.settings.silver_limit and mat.gold >= 0 for mat in mats)
    assert min(table.silver, table.gold, *table.lying) >= 0
    bought = [card for keep, card in enumerate(table.city.keeps) if not table.for_sale >> keep & 1]
    assert sum(mat.nobility for mat in mats) == sum(1 << card for card in bought)

    box = Counter(card for card, place in enumerate(where) if place != IN_PLAY)
    box.update(table.drawn)
    box.update(gems_in(table.stock))
    box.update(gold=table.gold, silver=table.silver + sum(table.lying))
    for mat in mats:
        box.update(card for card in (*mat.rendezvous, *mat.commissions) if card != NONE)
        box.update(gems_in(mat.purse()))
        box.update(gold=mat.gold, silver=mat.silver)
    return box
