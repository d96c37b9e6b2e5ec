# compiled
"""Rules of thumb for Plague: play the card whose likely gain now most exceeds its worth if kept."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, rest, size
from plaza.core.parts import real
from plaza.games.plague.bot.weights import Weights
from plaza.games.plague.rules.deck import ALCHEMIST, CLERIC, FORTRESS, MERCENARY, NONE, PLAGUE, PRINCESS, trump_of
from plaza.games.plague.rules.powers import may_double
from plaza.games.plague.rules.table import Table
from plaza.games.plague.rules.tricks import Trick


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """The mover's cards, rated in VP from that hand and the table alone."""

    def __init__(self, weights: Weights, table: Table, hand: i64) -> None:
        self.weights = weights
        self.table = table
        self.settings = table.settings
        self.deck = table.settings.deck
        self.hand = hand
        self.unseen = self.deck.in_play & ~(table.played | hand)
        self.absent = 1.0 - real(size(hand)) / real(max(size(self.unseen), size(hand)))  # that a rival lacks a card
        self.trick = Trick(self.deck)
        self.holds = 0.0  # the chance that the last card to have a `gain` while winning keeps the trick

    def best_card(self, playable: i64) -> i64:
        best: i64 = NONE
        most = 0.0
        while playable:
            card = first(playable)
            playable = rest(playable)
            rating = self.rate(card)
            if best == NONE or rating > most:
                best, most = card, rating
        return best

    def rate(self, card: i64) -> float:
        self.try_card(card)
        return self.gain() - self.worth_kept(card)

    def try_card(self, card: i64) -> None:
        self.trick.become(self.table.trick)
        self.trick.add(self.table.mover, card)

    def gain(self) -> float:
        """What the mover can expect, in VP, from the trick with the card that was last tried."""
        deck, weights, table, trick = self.deck, self.weights, self.table, self.trick
        unseen, absent = self.unseen, self.absent
        prize = real(self.prize())
        later = self.settings.players - trick.count
        if trick.winner() != table.mover:
            ahead = table.piles.total(trick.winner()) > table.piles.total(table.mover)
            return -prize * (weights.leaders_prize if ahead else weights.rivals_prize) * power(weights.stays, later)
        card = trick.winning_card()
        suit = deck.suit[card]
        holds, clean = 1.0, 1.0
        seat = table.mover
        for _ in range(later):
            seat = table.next_seat(seat)
            possible = unseen & ~table.missing[seat]
            if suit == FORTRESS:
                holds *= weights.fortress_holds
            elif suit == PLAGUE:
                holds *= weights.plague_holds
            elif suit != CLERIC:
                void = power(absent, size(possible & deck.of_suit[trick.led_army]))
                higher = 1.0 - power(absent, size(possible & deck.above[card]))
                if suit == trick.led_army:
                    trumps = 1.0 - power(absent, size(possible & deck.of_suit[trump_of(suit)]))
                    holds *= (1.0 - weights.overtakes * higher) * (1.0 - weights.trumps * void * trumps)
                else:
                    holds *= 1.0 - weights.overtrumps * void * higher
                clean *= 1.0 - weights.plagues * void * (1.0 - power(absent, size(possible & deck.plagues)))
        self.holds = holds
        won = clean * prize - (1.0 - clean) * weights.plague_cost + (weights.lead if later else weights.lead_when_last)
        return holds * won - (1.0 - holds) * weights.loss

    def prize(self) -> i64:
        """What the trick would be worth to its present winner, with the best use of the card's power."""
        deck, table, trick, piles = self.deck, self.table, self.trick, self.table.piles
        card, seat = trick.winning_card(), trick.winner()
        vp = deck.vp[card]
        if deck.suit[card] == CLERIC:
            worst = worst_of(piles.vp, piles.may_cover(seat))
            return vp if worst == NONE else max(vp, vp - piles.vp[worst])
        if trick.worst_plague != NONE:
            vp = deck.vp[trick.worst_plague] * (
                self.settings.alchemist_factor if deck.power[card] == ALCHEMIST else i64(1)
            )
        elif deck.power[card] == ALCHEMIST:
            vp = deck.vp[best_of(deck.vp, trick.cards)]
        elif deck.power[card] == PRINCESS:
            best = best_of(piles.vp, may_double(table, seat))
            vp = vp if best == NONE else max(vp, piles.vp[best] * (self.settings.princess_factor - 1))
        if deck.power[card] == MERCENARY:
            best = best_of(piles.vp, piles.may_swap(seat))
            vp = vp if best == NONE else max(vp, piles.vp[best])
        return vp

    def worth_kept(self, card: i64) -> float:
        """What the card may still bring, in VP, if it stays in the hand."""
        deck, weights, hand, unseen, absent = self.deck, self.weights, self.hand, self.unseen, self.absent
        suit, vp = deck.suit[card], real(deck.vp[card])
        to_come = real(size(hand) - 1) / real(self.settings.hand_size)
        if suit == PLAGUE:
            return weights.keep_plague + weights.keep_plague_early * to_come + weights.keep_plague_vp * vp
        if suit == CLERIC:
            return weights.keep_cleric * to_come
        if suit == FORTRESS:
            return vp * (weights.keep_fortress + weights.keep_fortress_early * to_come)
        rivals = real(self.settings.players - 1)
        unbeaten = power(max(0.0, 1.0 - (1.0 - absent) * rivals * weights.threat), size(unseen & deck.above[card]))
        prey = deck.of_suit[trump_of(trump_of(suit))]
        trumping = power(weights.sheds, size(hand & prey)) * (1.0 - power(weights.unled, size(unseen & prey)))
        # Playing a short suit opens a void, from which the suit that trumps it can be played.
        opens = power(weights.sheds, size(hand & deck.of_suit[suit]) - 1) * to_come
        has_trump = hand & deck.of_suit[trump_of(suit)] != 0
        worth = vp * (weights.keep_vp + weights.keep_unbeaten_vp * unbeaten + weights.keep_trump_vp * trumping)
        worth += weights.keep_unbeaten * unbeaten - opens * (weights.void_with_trump if has_trump else weights.void)
        if PRINCESS <= deck.power[card] <= ALCHEMIST:
            worth += weights.keep_power * unbeaten + weights.keep_power_early * to_come
        return worth


def power(chance: float, times: i64) -> float:
    """By squaring: quicker than `**`, and the same on every machine."""
    product = 1.0
    while times:
        if times & 1:
            product *= chance
        chance *= chance
        times >>= 1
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
