# compiled
"""Every way in which the mover could finish its turn, or come to a draw, each rated by the value network.

Orders that end alike are merged, and the search goes breadth first, so each way is the shortest.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.actions import Actions
from plaza.core.bits import first, has, only, rest, size
from plaza.core.network import Network
from plaza.core.parts import filled, real
from plaza.games.plethora.bot.deeds import list_deeds
from plaza.games.plethora.bot.errands import Planner
from plaza.games.plethora.bot.prospects import Prospects, Scales
from plaza.games.plethora.rules.cards import NONE
from plaza.games.plethora.rules.dice import ALL, DICE, FACES, GEM
from plaza.games.plethora.rules.scoring import leaders, nobility_of
from plaza.games.plethora.rules.table import ACT, DRAW, Table
from plaza.games.plethora.rules.turn import make
from plaza.games.plethora.rules.walking import reach

MOST_SITUATIONS: Final = 80  # a rich seat has thousands of ways to spend; it thinks again after each move
CERTAIN: Final = 30.0  # the rating of a game that is won
UNREAD: Final = 0  # stands in for the top card, whose front nothing here may read

# A number for each handful of dice, by `Dice.unused`.
_HANDFULS: Final = [dice for dice in range(4**FACES) if sum([dice >> 2 * face & 3 for face in range(FACES)]) <= DICE]
HANDFUL: Final = vec[i64]([_HANDFULS.index(dice) if dice in _HANDFULS else 0 for dice in range(4**FACES)])
NONE_REACHED: Final = filled(len(_HANDFULS), 0)


@final
@mypyc_attr(acyclic=True)
class Situation:
    """The table at some point in the turn. Its pawn and dice are set for each step that is taken from it."""

    def __init__(self, table: Table, key: i64) -> None:
        self.table = table
        self.key = key
        self.reached = NONE_REACHED[:]  # for each handful of dice, the places that have been reached with it
        self.ended: i64 = 0  # the places where the turn has been ended
        self.prospects: Prospects | None = None
        self.rivals = 0.0  # their strength together


@final
@mypyc_attr(acyclic=True)
class Step:
    def __init__(
        self, before: "Step | None", action: i64, situation: Situation, place: i64, unused: i64, left: i64
    ) -> None:
        self.before = before
        self.action = action
        self.situation = situation
        self.place = place
        self.unused = unused
        self.left = left
        self.rating = 0.0  # of a last step: the log of the odds on winning

    def moves(self) -> list[int]:
        return [] if self.before is None else [*self.before.moves(), int(self.action)]


@final
class Turns:
    def __init__(self, table: Table, planner: Planner, scales: Scales, network: Network) -> None:
        self.planner = planner
        self.scales = scales
        self.network = network
        self.verbs = table.settings.verbs
        self.deeds = Actions()
        self.situations: list[Situation] = []
        self.steps: list[Step] = []
        self.ends: list[Step] = []
        self.arrive(None, NONE, table.copy())
        for step in self.steps:
            self.go_on(step)

    def best(self) -> Step:
        best = self.ends[0]
        for end in self.ends:
            if end.rating > best.rating:
                best = end
        return best

    def arrive(self, before: Step | None, action: i64, table: Table) -> None:
        situation, place, dice = self.situation_of(table), table.mat().place, table.dice
        if not has(situation.reached[HANDFUL[dice.unused]], place):
            situation.reached[HANDFUL[dice.unused]] |= only(place)
            self.steps.append(Step(before, action, situation, place, dice.unused, dice.left))

    def situation_of(self, table: Table) -> Situation:
        key = key_of(table)
        for situation in self.situations:
            if situation.key == key:
                return situation
        self.situations.append(Situation(table, key))
        return self.situations[-1]

    def go_on(self, step: Step) -> None:
        situation, verbs = step.situation, self.verbs
        table = situation.table
        table.mat().place, table.dice.unused, table.dice.left = step.place, step.unused, step.left
        if table.phase == DRAW:
            self.finish(step)
            return
        if table.phase != ACT or len(self.situations) < MOST_SITUATIONS:
            list_deeds(table, self.planner, verbs.move.owns(step.action), self.deeds)
            for index in range(self.deeds.count):
                after = table.copy()
                make(after, verbs.read(self.deeds.items[index]), UNREAD)
                self.arrive(step, self.deeds.items[index], after)
        if table.phase == ACT:
            if not has(situation.ended, step.place):
                situation.ended |= only(step.place)
                self.finish(Step(step, verbs.end.action, situation, step.place, 0, 0))
            if step.left:
                self.walk(step)

    def walk(self, step: Step) -> None:
        situation = step.situation
        table, dice = situation.table, situation.table.dice
        for die in range(i64(ALL + 1)):
            dice.unused, dice.left = step.unused, step.left
            if die != GEM and dice.offer(die):
                dice.spend(die)
                places = reach(table, step.place, die) & ~situation.reached[HANDFUL[dice.unused]]
                situation.reached[HANDFUL[dice.unused]] |= places
                while places:
                    action = self.verbs.move.of_two(die, first(places))
                    self.steps.append(Step(step, action, situation, first(places), dice.unused, dice.left))
                    places = rest(places)

    def finish(self, end: Step) -> None:
        situation = end.situation
        table = situation.table
        if table.phase == ACT and table.is_last_turn():
            situation.ended = -1  # wherever the pawn stands
            end.rating = final_rating(table)
        else:
            prospects = situation.prospects or self.size_up(situation)
            end.rating = prospects.as_placed().rating() - situation.rivals
        self.ends.append(end)

    def size_up(self, situation: Situation) -> Prospects:
        table, odds = situation.table, 0.0
        players = table.settings.players
        to_move = table.seat if table.phase == DRAW else (table.seat + 1) % players
        for seat in range(players):
            if seat != table.seat:
                odds += math.exp(Prospects(table, seat, to_move, self.scales, self.network).as_placed().rating())
        situation.rivals = math.log(odds)
        situation.prospects = own = Prospects(table, table.seat, to_move, self.scales, self.network)
        return own


def final_rating(table: Table) -> float:
    """A win is a win, but more nobility is still better than less."""
    cards, mat = table.settings.nobility, table.mat()
    winners = leaders(cards, table.mats)
    pride = real(nobility_of(cards, mat.nobility, mat.purse())) / 1000.0
    if not has(winners, table.seat):
        return pride - CERTAIN
    return pride + (-math.log(real(size(winners) - 1)) if rest(winners) else CERTAIN)


def key_of(table: Table) -> i64:
    """A hash of all that a turn can change, but for the pawn and the dice."""
    mat = table.mat()
    key = mixed(mixed(table.phase * 16 + table.after_draw, table.bought), mat.silver * 256 + mat.gold)
    key = mixed(mixed(key, table.for_sale >> 32), table.for_sale & 0xFFFFFFFF)
    for card in mat.rendezvous:
        key = mixed(key, card + 1)
    for bag in range(table.settings.bags):
        key = mixed(mixed(key, mat.commissions[bag] + 1), mat.lacks[bag])
    for place in table.nobles:
        key = mixed(key, place)
    lying: i64 = 0
    for place in range(i64(len(table.lying))):
        lying += table.lying[place] * (place * place * 7 + place + 1)
    return mixed(key, lying)


def mixed(key: i64, number: i64) -> i64:
    """It never overflows: 40 bits times 22, plus at most 40."""
    return (key & 0xFFFFFFFFFF) * 4194301 + (key >> 40) + number
