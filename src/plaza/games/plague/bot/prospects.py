# compiled
"""What the value network is told of each seat between tricks, with every hand of a sample face up.

As for the policy, no cue names a card or an army, and a change here needs new training.
"""

from typing import Final, final

from mypy_extensions import i64

from plaza.core.bits import first, only, rest, size
from plaza.core.network import Cues, Network
from plaza.core.parts import filled
from plaza.games.plague.bot.evaluation import best_of, worst_of
from plaza.games.plague.bot.inputs import FAR_BEHIND, NOTCHES
from plaza.games.plague.rules.deck import MERCENARY, NONE, PRINCESS, trump_of
from plaza.games.plague.rules.powers import may_double
from plaza.games.plague.rules.state import PlagueState

SEAT_ROWS: Final = 730
MOST_CARDS: Final = 12  # of the army cards in a hand


@final
class Prospects:
    def __init__(self, state: PlagueState) -> None:
        self.table = table = state.table
        self.hands = state.hands
        self.deck = deck = table.settings.deck
        self.players = table.settings.players
        self.scale = (NOTCHES << 8) // deck.top_vp
        self.vp = filled(self.players, 0)
        self.all_vp: i64 = 0
        self.held: i64 = 0
        self.trumpers: i64 = 0  # for each army, a byte of the seats that lack it and hold its trump
        self.plaguers: i64 = 0  # the same, for those that lack it and hold a plague
        for seat in range(self.players):
            hand = self.hands[seat]
            self.vp[seat] = table.piles.total(seat)
            self.all_vp += self.vp[seat]
            self.held |= hand
            for army in range(i64(3)):
                if not hand & deck.of_suit[army]:
                    self.trumpers |= i64(hand & deck.of_suit[trump_of(army)] != 0) << (army * 8 + seat)
                    self.plaguers |= i64(hand & deck.plagues != 0) << (army * 8 + seat)

    def of(self, seat: i64, network: Network) -> Cues:
        cues = Cues(network)
        self.note_standing(cues, seat)
        self.note_powers(cues, seat)
        first_row = cues.levels
        for army in range(i64(3)):
            cues.turn_to(first_row)
            self.note_army(cues, seat, army)
        first_row, cards = cues.levels, self.hands[seat] & self.deck.armies
        for _ in range(min(size(cards), MOST_CARDS)):
            cues.turn_to(first_row)
            self.note_card(cues, seat, first(cards))
            cards = rest(cards)
        return cues

    def note_standing(self, cues: Cues, seat: i64) -> None:
        own, left = self.vp[seat], size(self.hands[seat])
        best: i64 = FAR_BEHIND
        for other in range(self.players):
            if other != seat:
                best = max(best, self.vp[other])
        after_leader = (seat - self.table.mover + self.players) % self.players
        cues.note(self.players - 2, 5)
        cues.note(left - 1, 9)
        cues.note(i64(3) if after_leader == self.players - 1 else min(after_leader, 2), 4)
        cues.note(self.notches(own - best) + 40, 71)
        above_mean = self.notches(own * self.players - self.all_vp) // self.players
        cues.note(above_mean + 25, 61)
        cues.note(min((left - 1) // 2, 3) * 24 + max(0, min(above_mean // 2 + 10, 23)), 96)

    def note_powers(self, cues: Cues, seat: i64) -> None:
        deck, piles, hand = self.deck, self.table.piles, self.hands[seat]
        theirs, mercenaries = self.held & ~hand, deck.with_power[MERCENARY]
        self.note_pile(cues, piles.owned[seat] & ~piles.guarded, size(theirs & mercenaries))
        self.note_pile(cues, piles.may_swap(seat), size(hand & mercenaries))
        self.note_pile(cues, may_double(self.table, seat), size(hand & deck.with_power[PRINCESS]))
        worst = worst_of(piles.vp, piles.may_cover(seat))
        harm = i64(0) if worst == NONE else max(0, min(1 + self.notches(-piles.vp[worst]) // 3, 5))
        cues.note(i64(hand & deck.cleric != 0) * 6 + harm, 12)
        cues.note(min(size(hand & deck.plagues), 3) * 5 + min(size(theirs & deck.plagues), 4), 20)
        cues.note(i64(hand & deck.fortress != 0) * 2 + i64(theirs & deck.cleric != 0), 4)

    def note_pile(self, cues: Cues, piles: i64, takers: i64) -> None:
        """The best of the piles, and how many cards could act on it."""
        vp = self.table.piles.vp
        worth = max(0, min(1 + self.notches(vp[best_of(vp, piles)]) // 2, 11)) if piles else i64(0)
        cues.note(min(takers, 2) * 12 + worth, 36)

    def note_army(self, cues: Cues, seat: i64, army: i64) -> None:
        deck, hand = self.deck, self.hands[seat]
        own, theirs = min(size(hand & deck.of_suit[army]), 3), size(self.held & ~hand & deck.of_suit[army])
        trumps = min(size(hand & deck.of_suit[trump_of(army)]), 3)
        cues.note((own * 4 + trumps) * 5 + min((theirs + 1) // 2, 4), 80)
        cues.note(
            (own * 3 + self.rivals_in(self.trumpers, army, seat)) * 3 + self.rivals_in(self.plaguers, army, seat), 36
        )

    def note_card(self, cues: Cues, seat: i64, card: i64) -> None:
        deck, hand = self.deck, self.hands[seat]
        army, theirs = deck.suit[card], self.held & ~hand
        prey = deck.of_suit[trump_of(trump_of(army))]
        higher, vp = min(size(theirs & deck.above[card]), 3), max(0, min(self.notches(deck.vp[card]) // 2, 7))
        exposed = i64(self.rivals_in(self.trumpers | self.plaguers, army, seat) > 0)
        # How soon it could trump: never, or after so many of its prey have left the hand.
        trumps_in = min(size(hand & prey), 3) if size(theirs & prey) > size(hand & prey) else i64(3)
        cues.note((higher * 2 + exposed) * 8 + vp, 64)
        cues.note((trumps_in * 2 + i64(higher == 0)) * 8 + vp, 64)
        cues.note((deck.power[card] * 4 + trumps_in) * 4 + higher, 96)

    def rivals_in(self, seats: i64, army: i64, seat: i64) -> i64:
        return min(size((seats >> army * 8) & 0xFF & ~only(seat)), 2)

    def notches(self, vp: i64) -> i64:
        return (vp * self.scale + 128) >> 8
