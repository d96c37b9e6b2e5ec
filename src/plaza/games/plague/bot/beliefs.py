# compiled
"""Reading the others' hands: deals are drawn as often as they explain the cards that were chosen."""

from typing import Final, cast, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import first, has, only, rest, size
from plaza.core.heuristic import Guesser, Heuristic
from plaza.core.state import State
from plaza.games.plague.bot.opponents import Player
from plaza.games.plague.rules.state import PlagueState
from plaza.games.plague.rules.view import PlagueView

# Exchanges that are tried before the first guess, and between one and the next.
FIRST_STEPS: Final = 300
STEPS: Final = 8
LAG: Final = 3  # measured: at that pace, up to this many guesses tell a search as much as one fresh deal


@final
class HandReader(Guesser):
    """A Metropolis walk from deal to deal, by exchanging two unseen cards. The undealt cards are the last holder."""

    def __init__(self, view: PlagueView, rng: Random, own: Heuristic, rivals: list[Player]) -> None:
        super().__init__(view, rng, own, own)
        self.lag = LAG if view.table.played else 1
        self.table = view.table
        self.rivals = rivals
        start = cast(PlagueState, view.imagine(rng))
        self.hands = append(start.hands[:], start.undealt())
        self.likelihoods = vec[float]([1.0] * len(self.hands))
        # A place for each unseen card, the places in a hand first.
        self.cards, self.held_by = vec[i64](), vec[i64]()
        self.in_hands = size(view.unseen() & ~start.undealt())
        for holder in range(i64(len(self.hands))):
            self.likelihoods[holder] = self.likelihood(holder, self.hands[holder], 0.0)
            cards = self.hands[holder] & view.unseen()
            while cards:
                self.cards, self.held_by = append(self.cards, first(cards)), append(self.held_by, holder)
                cards = rest(cards)
        self.walk(FIRST_STEPS)

    def guess(self) -> State:
        if not self.table.played:
            return super().guess()
        self.walk(STEPS)
        return PlagueState(self.view.game, self.table.copy(), self.hands[: self.seats])

    def player_at(self, seat: i64) -> Heuristic:
        return self.rivals[seat].player(self.rng)

    def walk(self, steps: i64) -> None:
        for _ in range(steps if self.in_hands else i64(0)):
            self.try_exchange(self.rng.randrange(self.in_hands), self.rng.randrange(len(self.cards)))

    def try_exchange(self, one: i64, two: i64) -> None:
        cards, hands, likelihoods = self.cards, self.hands, self.likelihoods
        giver, taker = self.held_by[one], self.held_by[two]
        if giver == taker or self.lacks(taker, cards[one]) or self.lacks(giver, cards[two]):
            return
        both = only(cards[one]) | only(cards[two])
        least = self.rng.random() * likelihoods[giver] * likelihoods[taker]
        givers = self.likelihood(giver, hands[giver] ^ both, least)
        if givers < least:
            return
        takers = self.likelihood(taker, hands[taker] ^ both, least / givers)
        if takers >= least / givers:
            likelihoods[giver], likelihoods[taker] = givers, takers
            hands[giver] ^= both
            hands[taker] ^= both
            cards[one], cards[two] = cards[two], cards[one]

    def lacks(self, holder: i64, card: i64) -> bool:
        return holder < self.seats and has(self.table.missing[holder], card)

    def likelihood(self, holder: i64, hand: i64, least: float) -> float:
        return self.rivals[holder].likelihood(hand, least) if holder < self.seats else 1.0
