# compiled
"""What the policy is told of a card that might be played. It reads only the mover's hand and the table.

No cue names a card or an army, and VP are measured against the best army card's, so one network serves any edition.
The networks must be trained again after any change here, or to the appraisal.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, only, rest, size
from plaza.core.network import Cues, Network
from plaza.core.parts import real
from plaza.games.plague.bot.evaluation import Appraisal, best_of, worst_of
from plaza.games.plague.rules.deck import ALCHEMIST, BEAST, MERCENARY, NONE, PLAGUE, PRINCESS, is_army, trump_of
from plaza.games.plague.rules.powers import may_double

CARD_ROWS: Final = 559
NOTCHES: Final = 14  # in the best army card's VP
FAR_BEHIND: Final = -(1 << 20)


@final
@mypyc_attr(acyclic=True)
class CardSense:
    def __init__(self, appraisal: Appraisal, network: Network) -> None:
        self.appraisal = appraisal
        self.table = table = appraisal.table
        self.deck = appraisal.deck
        self.later = table.settings.players - table.trick.count - 1
        self.scale = (NOTCHES << 8) // self.deck.top_vp
        self.own_vp = table.piles.total(table.mover)
        self.leader: i64 = NONE  # of the rivals
        self.leaders_vp: i64 = FAR_BEHIND
        self.seconds_vp: i64 = FAR_BEHIND
        for seat in range(table.settings.players):
            vp = i64(FAR_BEHIND) if seat == table.mover else table.piles.total(seat)
            if vp > self.leaders_vp:
                self.leader, self.leaders_vp, self.seconds_vp = seat, vp, self.leaders_vp
            elif vp > self.seconds_vp:
                self.seconds_vp = vp
        self.cues = Cues(network)
        self.note_table()
        self.cues.share()

    def note_table(self) -> None:
        cues, deck, table, piles = self.cues, self.deck, self.table, self.table.piles
        hand, unseen = self.appraisal.hand, self.appraisal.unseen
        cues.note(table.settings.players - 2, 5)
        cues.note(size(hand) - 2, 8)
        cues.note(min(self.later, 3) * 2 + i64(table.trick.count == 0), 8)
        cues.note(self.notches(self.own_vp - self.leaders_vp) // 3 + 10, 20)
        cues.note(self.notches(self.leaders_vp - self.seconds_vp) // 4, 6)
        cues.note(i64(self.seats_on(self.leader) <= self.later), 2)
        cues.note(size(unseen & deck.plagues), 8)
        cues.note(self.whereabouts(deck.cleric) * 2 + i64(table.plague_seen()), 6)
        cues.note(self.whereabouts(deck.fortress), 3)
        cues.note(size(unseen & deck.with_power[MERCENARY]), 4)
        cues.note(size(hand & deck.with_power[MERCENARY]), 3)
        cues.note(size(hand & deck.with_power[PRINCESS]), 3)
        worst = worst_of(piles.vp, piles.may_cover(table.mover))
        cues.note(i64(0) if worst == NONE else 1 + self.notches(-piles.vp[worst]) // 4, 5)
        self.note_best_pile(may_double(table, table.mover))
        self.note_best_pile(piles.may_swap(table.mover))

    def note_card(self, card: i64) -> None:
        appraisal, cues, deck = self.appraisal, self.cues, self.deck
        cues.next_move()
        appraisal.try_card(card)
        gain, kept = self.fine_notches(appraisal.gain()), self.fine_notches(appraisal.worth_kept(card))
        cues.note((gain - kept) // 2 + 20, 44)
        cues.note(gain // 4 + 8, 22)
        cues.note(kept // 3 + 6, 18)
        self.note_trick(card)
        suit, hand = deck.suit[card], appraisal.hand & ~only(card)
        above, below = deck.above[card], deck.of_suit[suit] & ~deck.above[card]
        cues.note(size(appraisal.unseen & above), 10)
        cues.note(size(appraisal.unseen & below), 10)
        cues.note(min(size(hand & above), 2) * 3 + min(size(hand & below), 2), 9)
        cues.note(size(hand & deck.plagues), 4)
        # The armies are told in the order in which they trump, starting from the card's own, or else the led one.
        army = suit if is_army(suit) else max(0, appraisal.trick.led_army)
        for _ in range(i64(3)):
            self.note_army(army, hand)
            army = trump_of(army)

    def note_trick(self, card: i64) -> None:
        cues, deck, table, trick = self.cues, self.deck, self.table, self.appraisal.trick
        suit, winner, prize = deck.suit[card], trick.winner(), self.appraisal.prize()
        wins = i64(winner == table.mover)
        # Losing, winning for now, or winning for good.
        outcome = wins + i64(wins == 1 and self.later == 0)
        kind = deck.power[card] if is_army(suit) else BEAST + 1 + suit - PLAGUE
        cues.note(kind * 3 + outcome, 27)
        cues.note(min(abs(self.notches(deck.vp[card])), NOTCHES) * 2 + wins, 30)
        role = i64(5) if table.trick.count == 0 else trick.rank(suit)
        cues.note((role * 2 + wins) * 3 + min(self.later, 2), 36)
        cues.note(max(0, min(self.notches(prize) // 2 + 5, 13)) * 3 + outcome, 42)
        # How the mover would stand if the trick stayed where it is.
        if wins:
            margin = self.own_vp + prize - self.leaders_vp
        else:
            best_other = self.seconds_vp if winner == self.leader else self.leaders_vp
            margin = self.own_vp - max(best_other, table.piles.total(winner) + prize)
        cues.note(self.notches(margin) // 2 + 14, 28)
        cues.note(min(self.seats_on(winner), 3) * 2 + i64(winner == self.leader), 8)
        others = trick.cards & ~deck.fortress
        alike = others & deck.odd == 0 or others & ~deck.odd == 0
        fortress = i64(3) if trick.fortress != NONE else self.whereabouts(deck.fortress)
        cues.note(fortress * 4 + (1 + min(self.later, 2) if alike else i64(0)), 16)
        voids = self.voids(trick.led_army, self.later) if trick.led_army != NONE else i64(0)
        cues.note((min(voids, 2) * 2 + wins) * 2 + i64(trick.worst_plague != NONE), 12)

    def note_army(self, army: i64, hand: i64) -> None:
        cues, deck = self.cues, self.deck
        held, unseen = hand & deck.of_suit[army], self.appraisal.unseen & deck.of_suit[army]
        fewest_above: i64 = 63
        cards = held
        while cards:
            fewest_above = min(fewest_above, size(unseen & deck.above[first(cards)]))
            cards = rest(cards)
        length = min(size(held), 3)
        if held:
            richest = max(0, min(self.notches(deck.vp[best_of(deck.vp, held)]) // 2, 6))
            cues.note(1 + (length - 1) * 7 + richest, 22)
            cues.note(1 + min(fewest_above, 6), 8)
        else:
            cues.note(0, 22)
            cues.note(0, 8)
        cues.note(size(unseen) // 2, 8)
        cues.note(min(self.voids(army, self.table.settings.players - 1), 3) * 2 + i64(held != 0), 8)
        powers = held & (deck.with_power[PRINCESS] | deck.with_power[MERCENARY] | deck.with_power[ALCHEMIST])
        cues.note(deck.power[first(powers)] - 1 if powers else i64(0), 4)

    def note_best_pile(self, piles: i64) -> None:
        vp = self.table.piles.vp
        self.cues.note(1 + self.notches(vp[best_of(vp, piles)]) // 3 if piles else i64(0), 6)

    def voids(self, army: i64, seats: i64) -> i64:
        """How many of the next seats are known to hold none of the army."""
        table = self.table
        unseen, seat = self.appraisal.unseen & self.deck.of_suit[army], table.mover
        count: i64 = 0
        for _ in range(seats):
            seat = table.next_seat(seat)
            count += i64(unseen & ~table.missing[seat] == 0)
        return count

    def whereabouts(self, card: i64) -> i64:
        """Gone, unseen or in the hand, for a set of one card or none."""
        return i64(2) if card & self.appraisal.hand else i64(card & self.appraisal.unseen != 0)

    def seats_on(self, seat: i64) -> i64:
        gap = seat - self.table.mover
        return gap + self.table.settings.players if gap < 0 else gap

    def notches(self, vp: i64) -> i64:
        return vp * self.scale >> 8

    def fine_notches(self, vp: float) -> i64:
        """In quarters of a notch."""
        return i64(int(vp * real(self.scale))) >> 6
