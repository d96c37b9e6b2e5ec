# compiled
"""The legal moves, in ascending order. They follow from the public table alone."""

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import has
from plaza.games.plethora.cards import NONE
from plaza.games.plethora.city import GOLDSMITH
from plaza.games.plethora.dice import ALL, FACES, FIGURE, GEM, STRIDE
from plaza.games.plethora.goods import KINDS_OF_GEM, amount
from plaza.games.plethora.mat import Mat, position_in
from plaza.games.plethora.pile import IN_PILE
from plaza.games.plethora.table import ACT, BUY, DRAW, NOBILITY, PLACE_SILVER, ROLL, TILES, Table


def list_legal(table: Table, buffer: Actions) -> None:
    verbs, mat = table.settings.verbs, table.mat()
    if table.phase == ACT:
        if table.dice.left:
            add_dice_actions(table, mat, buffer)
        add_free_actions(table, mat, buffer)
        buffer.add(verbs.end)
    elif table.phase == BUY:
        for bag in range(table.settings.bags):
            if amount(mat.lacks[bag], table.gem_sold_at(mat.place)):
                buffer.add(verbs.bag + bag)
        if table.bought:
            buffer.add(verbs.done)
    elif table.phase > ROLL:
        for card in table.drawn:
            add_in_order(buffer, (verbs.silver if table.phase == PLACE_SILVER else verbs.keep) + card)
    else:
        add_chances(table, buffer)


def add_dice_actions(table: Table, mat: Mat, buffer: Actions) -> None:
    settings, dice = table.settings, table.dice
    verbs = settings.verbs
    for die in range(i64(ALL + 1)):
        if die != GEM and dice.offer(die):
            buffer.add_each(die * settings.frame.places, reach(table, mat.place, die))
    gem = table.gem_sold_at(mat.place)
    if gem != NONE and table.can_buy(mat, gem):
        add_with_dice(table, verbs.buy, GEM, buffer)
    if dice.offer(GEM):
        add_shifts(table, mat, buffer)
    if table.collectable(mat, mat.place):
        add_with_dice(table, verbs.collect, FIGURE, buffer)
    if dice.left > 1 and table.payable(mat, settings.forfeit_silver):
        for pair in range(i64(len(verbs.first_of_pair))):
            if dice.offer_pair(verbs.first_of_pair[pair], verbs.second_of_pair[pair]):
                buffer.add(verbs.forfeit + pair)


def reach(table: Table, start: i64, die: i64) -> i64:
    return table.city.within_stride[start] if die == STRIDE else table.city.within_step[start]


def add_with_dice(table: Table, verb: i64, first_die: i64, buffer: Actions) -> None:
    for die in range(first_die, ALL + 1):
        if table.dice.offer(die):
            buffer.add(verb + die)


def add_shifts(table: Table, mat: Mat, buffer: Actions) -> None:
    for source in range(table.settings.bags):
        held = mat.bagged(source)
        for target in range(table.settings.bags):
            if held and mat.lacks[target] and target != source:
                for gem in range(i64(KINDS_OF_GEM)):
                    for count in range(min(amount(held, gem), amount(mat.lacks[target], gem))):
                        add_in_order(buffer, table.settings.verbs.shift_of(gem, count + 1, source, target))


def add_free_actions(table: Table, mat: Mat, buffer: Actions) -> None:
    settings = table.settings
    verbs, with_noble = settings.verbs, table.has_noble(mat.place)
    if with_noble and table.can_take_rendezvous(mat):
        buffer.add(verbs.rendezvous)
    for card in mat.rendezvous:
        if card != NONE and settings.commissions.tile[card] == mat.place and position_in(mat.commissions, NONE) != NONE:
            add_in_order(buffer, verbs.commission + card)
    for bag in range(settings.bags):
        if mat.can_deliver(bag):
            buffer.add(verbs.deliver + bag)
    if mat.place == GOLDSMITH and mat.gold and table.payable(mat, settings.goldsmith_silver):
        buffer.add(verbs.sell)
    if with_noble:
        for keep in range(i64(len(settings.keep_prices))):
            if has(table.for_sale, keep) and settings.keep_prices[keep] <= mat.gold:
                buffer.add(verbs.ennoble + keep)


def add_chances(table: Table, buffer: Actions) -> None:
    settings = table.settings
    verbs = settings.verbs
    if table.phase == TILES:
        add_each_holding(table.city.spots, NONE, verbs.tile, buffer)
    elif table.phase == DRAW:
        add_each_holding(table.pile.where, IN_PILE, verbs.top, buffer)
    elif table.phase == NOBILITY:
        for card in range(settings.nobility.count):
            if position_in(table.city.keeps, card) == NONE:
                buffer.add(verbs.nobility + card)
    else:
        for face in range(i64(FACES)):
            if position_in(settings.dice[table.dice.rolled], face) != NONE:
                buffer.add(verbs.roll + face)


def add_each_holding(spaces: vec[i64], wanted: i64, verb: i64, buffer: Actions) -> None:
    for space in range(i64(len(spaces))):
        if spaces[space] == wanted:
            buffer.add(verb + space)


def add_in_order(buffer: Actions, action: i64) -> None:
    index = buffer.count
    buffer.add(action)
    while index > 0 and buffer.items[index - 1] > action:
        buffer.items[index], buffer.items[index - 1] = buffer.items[index - 1], action
        index -= 1
