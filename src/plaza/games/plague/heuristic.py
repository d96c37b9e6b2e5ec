# compiled
"""Rules of thumb for Plague: play the card whose likely gain now most exceeds its worth if kept."""

from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.actions import Actions
from plaza.core.bits import first, only, rest, size
from plaza.core.heuristic import Heuristic
from plaza.core.state import State
from plaza.games.plague.deck import ALCHEMIST, CLERIC, FORTRESS, MERCENARY, NONE, PLAGUE, PRINCESS, trump_of
from plaza.games.plague.race import race_chance
from plaza.games.plague.rules import PlagueState
from plaza.games.plague.settings import Settings
from plaza.games.plague.table import COVER, DOUBLE, LEAD, PLAY, TOP, Table
from plaza.games.plague.tricks import Trick

LONGEST_RACE: Final = 12  # a longer one is judged as if it were this near its end


@final
class PlagueHeuristic(Heuristic):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.deck = settings.deck
        self.races: dict[int, float] = {}

    def choose(self, state: State, rng: Random, buffer: Actions) -> i64:
        game = cast(PlagueState, state)
        if game.table.phase != PLAY:
            return self.answer(game.table)
        return self.best_card(game.table, game.hands[game.mover], game.playable())

    def best_card(self, table: Table, hand: i64, playable: i64) -> i64:
        if not rest(playable):
            return first(playable)
        unseen = self.deck.in_play & ~(table.played | hand)
        trick = Trick(self.deck)
        best: i64 = NONE
        most = 0.0
        while playable:
            card = first(playable)
            playable = rest(playable)
            trick.become(table.trick)
            trick.add(table.mover, card)
            gain = self.gain(table, trick, hand, unseen) - self.worth_kept(table, card, hand, unseen)
            if best == NONE or gain > most:
                best, most = card, gain
        return best

    def gain(self, table: Table, trick: Trick, hand: i64, unseen: i64) -> float:
        """What the mover can expect from the trick as it now stands."""
        deck = self.deck
        prize = float(self.prize(table, trick))
        if trick.winner() != table.mover:
            return -0.3 * prize
        card = trick.winning_card()
        holds, clean = 1.0, 1.0
        absent = 1.0 - float(size(hand)) / float(max(size(unseen), size(hand)))
        seat = table.mover
        for _ in range(self.settings.players - trick.count):
            seat = table.next_seat(seat)
            possible = unseen & ~table.missing[seat]
            if deck.suit[card] == FORTRESS or deck.suit[card] == PLAGUE:
                holds *= 0.3
            elif deck.suit[card] != CLERIC:
                void = power(absent, size(possible & deck.of_suit[trick.led_army]))
                higher = 1.0 - power(absent, size(possible & deck.above[card]))
                if deck.suit[card] == trick.led_army:
                    trumps = 1.0 - power(absent, size(possible & deck.of_suit[trump_of(trick.led_army)]))
                    holds *= (1.0 - 0.9 * higher) * (1.0 - 0.8 * void * trumps)
                else:
                    holds *= 1.0 - 0.9 * void * higher
                clean *= 1.0 - 0.7 * void * (1.0 - power(absent, size(possible & deck.plagues)))
        return holds * (clean * prize - (1.0 - clean) * 6.0) - (1.0 - holds) * 0.3 * 5.0

    def prize(self, table: Table, trick: Trick) -> i64:
        """What the trick would be worth to its present winner, with the best use of the card's power."""
        deck, piles = self.deck, table.piles
        card, seat = trick.winning_card(), trick.winner()
        vp = deck.vp[card]
        if deck.suit[card] == CLERIC:
            worst = worst_of(piles.vp, piles.may_cover(seat))
            return vp if worst == NONE else max(vp, vp - piles.vp[worst])
        if trick.worst_plague != NONE:
            vp = deck.vp[trick.worst_plague] * (self.settings.alchemist_factor if deck.power[card] == ALCHEMIST else 1)
        elif deck.power[card] == ALCHEMIST:
            vp = deck.vp[best_of(deck.vp, trick.cards)]
        elif deck.power[card] == PRINCESS:
            best = best_of(piles.vp, piles.may_double(seat, table.tricks_done))
            vp = vp if best == NONE else max(vp, piles.vp[best] * (self.settings.princess_factor - 1))
        if deck.power[card] == MERCENARY:
            best = best_of(piles.vp, piles.may_swap(seat))
            vp = vp if best == NONE else max(vp, piles.vp[best])
        return vp

    def worth_kept(self, table: Table, card: i64, hand: i64, unseen: i64) -> float:
        deck = self.deck
        suit = deck.suit[card]
        if suit == PLAGUE:
            return 0.0
        if suit >= CLERIC:
            return 2.0
        share = float(size(hand)) / float(max(size(unseen), 1))
        unbeaten = power(
            max(0.0, 1.0 - share * float(self.settings.players - 1) * 0.6), size(unseen & deck.above[card])
        )
        return (
            float(deck.vp[card]) * (0.15 + 0.4 * unbeaten)
            + 0.1 * float(size(hand & deck.of_suit[suit] & ~only(card))) * -1.0
        )

    def answer(self, table: Table) -> i64:
        """The use of a winning card's power that gains the most VP."""
        settings, piles = self.settings, table.piles
        own = piles.vp[table.tricks_done]
        if table.phase == TOP:
            return settings.top + best_of(self.deck.vp, table.choices())
        if table.phase == LEAD:
            return settings.lead + table.next_seat(table.mover)  # and so play last
        if table.phase == COVER:
            pile = worst_of(piles.vp, table.choices())
            return settings.cover + pile if piles.vp[pile] < 0 else settings.keep
        pile = best_of(piles.vp, table.choices())
        if table.phase == DOUBLE:
            return settings.double + pile if piles.vp[pile] * (settings.princess_factor - 1) >= own else settings.keep
        return settings.swap + pile if piles.vp[pile] > own else settings.keep

    def value(self, state: State, seat: i64) -> float:
        won = cast(PlagueState, state).table.rounds_won
        most: i64 = 0
        for rounds in won:
            most = max(most, rounds)
        goal = min(self.settings.rounds_to_win, most + LONGEST_RACE)
        key = seat
        for rounds in won:
            key = key * 32 + min(goal - rounds, 31)
        if key not in self.races:
            needs = [min(int(goal - rounds), 31) for rounds in won]
            self.races[key] = race_chance(needs.pop(seat), tuple(sorted(needs)))
        return self.races[key]


def power(chance: float, times: i64) -> float:
    product = 1.0
    for _ in range(times):
        product *= chance
    return product


def best_of(values: vec[i64], members: i64) -> i64:
    best: i64 = NONE
    while members:
        if best == NONE or values[first(members)] > values[best]:
            best = first(members)
        members = rest(members)
    return best


def worst_of(values: vec[i64], members: i64) -> i64:
    worst: i64 = NONE
    while members:
        if worst == NONE or values[first(members)] < values[worst]:
            worst = first(members)
        members = rest(members)
    return worst
