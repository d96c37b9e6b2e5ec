# compiled
"""Rules of thumb for Plethora: do what is worth doing here, then walk towards the planner's best errand."""

from typing import Final, cast, final

from librt.random import Random
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, only, rest
from plaza.core.heuristic import Heuristic
from plaza.core.state import State
from plaza.games.plethora.bot.drawn_cards import best_drawn
from plaza.games.plethora.bot.errands import (
    ASK,
    COLLECT,
    DELIVER,
    ENNOBLE,
    LOWEST,
    MEET,
    PURCHASE,
    Planner,
    kind_of,
    place_of,
    worth_of,
)
from plaza.games.plethora.bot.shopping import bag_for, best_shift, would_jam
from plaza.games.plethora.bot.weights import SPACE, Weights
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import ALL, FIGURE, GEM, STEP, STRIDE
from plaza.games.plethora.rules.mat import Mat
from plaza.games.plethora.rules.setup import Settings
from plaza.games.plethora.rules.state import PlethoraState
from plaza.games.plethora.rules.table import ACT, BUY, PLACE_SILVER, Table
from plaza.games.plethora.rules.turn import list_legal
from plaza.games.plethora.rules.walking import reach

TURNS_AHEAD: Final = 4  # in a rollout, for each seat
ROUTES_SEARCHED: Final = 4
KEEPS_SEARCHED: Final = 4
ENDGAME: Final = 3  # nobility cards to go, from which unsold gemstones and silver may be worth more than gold


@final
class PlethoraHeuristic(Heuristic):
    def __init__(self, settings: Settings, weights: Weights) -> None:
        self.settings = settings
        self.verbs = settings.verbs
        self.planner = Planner(settings, weights)
        self.horizon = settings.players * TURNS_AHEAD

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        table = cast(PlethoraState, state).table
        mat, verbs = table.mat(), self.verbs
        if table.phase == ACT:
            return self.next_deed(table, mat, buffer)
        if table.phase == BUY:
            gem = table.gem_sold_at(mat.place)
            return (
                verbs.done.action
                if table.bought and would_jam(table, mat, gem)
                else verbs.bag.of(bag_for(table, mat, gem))
            )
        verb = verbs.silver if table.phase == PLACE_SILVER else verbs.keep
        return verb.of(best_drawn(table, mat, self.planner.weights))

    def next_deed(self, table: Table, mat: Mat, errands: Actions) -> i64:
        dice = table.dice
        self.planner.list_errands(table, mat, errands)
        for index in range(errands.count):
            errand = errands.items[index]
            if place_of(errand) == mat.place and (worth_of(errand) > 0 or kind_of(errand) <= PURCHASE):
                action = self.carry_out(table, mat, errand, False)
                if action != NONE:
                    return action
        action = best_shift(table, mat, True)
        if action == NONE and errands.count and dice.left:
            errand = self.planner.best_errand(table, errands, 0)
            if place_of(errand) == mat.place:
                action = self.carry_out(table, mat, errand, True)
            else:
                action = self.walk(table, mat, errand, errands)
        return self.use_up_dice(table, mat) if action == NONE else action

    def carry_out(self, table: Table, mat: Mat, errand: i64, at_any_cost: bool) -> i64:
        """The move that does an errand here, or NONE if it must wait for a die."""
        verbs, dice, kind = self.verbs, table.dice, kind_of(errand)
        if kind in (PURCHASE, COLLECT):
            verb = verbs.buy if kind == PURCHASE else verbs.collect
            for die in range(i64(GEM if kind == PURCHASE else FIGURE), ALL + 1 if at_any_cost else ALL):
                if dice.offer(die):
                    return verb.of(die)
            return NONE
        if kind == DELIVER:
            for bag in range(self.settings.bags):
                if mat.can_deliver(bag):
                    return verbs.deliver.of(bag)
        if kind == MEET:
            for card in mat.rendezvous:
                if card != NONE and mat.cards.tile[card] == mat.place:
                    return verbs.commission.of(card)
        if kind == ENNOBLE:
            return verbs.ennoble.of(self.planner.wanted_keep(table, mat))
        return verbs.rendezvous.action if kind == ASK else verbs.sell.action

    def walk(self, table: Table, mat: Mat, errand: i64, errands: Actions) -> i64:
        """A move towards the errand, by way of others where that is no farther, or NONE without a die for it."""
        city, goal = table.city, place_of(errand)
        die = die_for(table, city.distance(mat.place, goal), kind_of(errand) in (PURCHASE, COLLECT))
        if die == NONE:
            return NONE
        best: i64 = NONE
        highest: i64 = LOWEST
        places = reach(table, mat.place, die)
        shortest = max(
            0, city.distance(mat.place, goal) - (self.settings.frame.stride_length if die == STRIDE else i64(1))
        )
        while places:
            place = first(places)
            places = rest(places)
            if city.distance(place, goal) == shortest:
                appeal: i64 = 0
                for index in range(errands.count):
                    other = errands.items[index]
                    appeal += max(0, worth_of(other) - 2 * SPACE * city.distance(place, place_of(other)))
                if appeal > highest:
                    best, highest = place, appeal
        return self.verbs.move.of_two(die, best)

    def use_up_dice(self, table: Table, mat: Mat) -> i64:
        verbs, dice = self.verbs, table.dice
        if dice.offer(FIGURE) and table.collectable(mat, mat.place):
            return verbs.collect.of(FIGURE)
        if dice.left > 1 and table.payable(mat, self.settings.forfeit_silver):
            for pair in range(i64(len(verbs.first_of_pair))):
                if dice.offer_pair(verbs.first_of_pair[pair], verbs.second_of_pair[pair]):
                    return verbs.forfeit.of(pair)
        shift = best_shift(table, mat, False)
        return verbs.end.action if shift == NONE else shift

    def candidates(self, state: State, buffer: Actions) -> None:
        table = cast(PlethoraState, state).table
        mat, verbs = table.mat(), self.verbs
        if table.phase != ACT:
            list_legal(table, buffer)
            return
        errands = Actions()
        instinct = self.next_deed(table, mat, errands)
        buffer.add(instinct)
        late = table.cards_to_go() <= ENDGAME
        if verbs.deliver.owns(instinct) and not late:
            return
        legal = state.actions()
        for index in range(legal.count):
            verb = verbs.read(legal.items[index]).verb
            if verb is verbs.rendezvous or verb is verbs.commission or verb is verbs.deliver or verb is verbs.sell:
                offer(buffer, legal.items[index])
        for verb in (verbs.buy, verbs.collect):
            for die in range(i64(ALL + 1)):
                if legal.holds(verb.of(die)):
                    offer(buffer, verb.of(die))
                    break
        keeps = table.for_sale if table.has_noble(mat.place) else i64(0)
        for _ in range(i64(KEEPS_SEARCHED)):
            keep = self.planner.best_keep(table, keeps, mat.gold)
            if keep != NONE:
                offer(buffer, verbs.ennoble.of(keep))
                keeps &= ~only(keep)
        barred = only(mat.place)
        for _ in range(i64(ROUTES_SEARCHED)):
            errand = self.planner.best_errand(table, errands, barred)
            if errand != LOWEST:
                offer(buffer, self.walk(table, mat, errand, errands))
                barred |= only(place_of(errand))
        offer(buffer, best_shift(table, mat, False))
        spare = self.use_up_dice(table, mat)
        if spare != verbs.end.action or late or not table.dice.left:
            offer(buffer, spare)

    def head_start(self) -> float:
        return 1.0

    def settled(self, state: State, from_round: i64, from_turn: i64) -> bool:
        return cast(PlethoraState, state).table.turn >= from_turn + 1 + self.horizon

    def value(self, state: State, seat: i64) -> float:
        return state.game.expert.value(state, seat)


def die_for(table: Table, distance: i64, save_figure: bool) -> i64:
    """The die to walk with, or NONE. A stride is wasted on one space, unless that saves a figure for the errand."""
    dice = table.dice
    if distance > 1 and dice.offer(STRIDE):
        return STRIDE
    if dice.offer(STEP):
        return STEP
    if dice.offer(STRIDE) and (save_figure or not dice.offer(FIGURE)):
        return STRIDE
    if dice.offer(FIGURE):
        return FIGURE
    return ALL if dice.offer(ALL) else NONE


def offer(buffer: Actions, action: i64) -> None:
    if action != NONE and not buffer.holds(action):
        buffer.add(action)
