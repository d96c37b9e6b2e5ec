# compiled
"""The tricks that have been won in this round. A pile is named by the trick that started it, counted from 0 here."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from plaza.core.bits import first, only, rest
from plaza.core.parts import Part, fill, filled
from plaza.games.plague.rules.deck import NONE


@final
@mypyc_attr(acyclic=True)
class Piles(Part):
    def __init__(self, owned: vec[i64], vp: vec[i64], top: vec[i64]) -> None:
        self.owned = owned  # for each seat, a mask of piles
        self.vp = vp
        self.top = top  # the card that shows
        self.plagued: i64 = 0
        self.doubled: i64 = 0
        self.guarded: i64 = 0  # by a Princess, from Mercenaries

    def copy(self) -> "Piles":
        twin = Piles(self.owned[:], self.vp[:], self.top[:])
        twin.plagued, twin.doubled, twin.guarded = self.plagued, self.doubled, self.guarded
        return twin

    def clear(self) -> None:
        self.plagued = self.doubled = self.guarded = 0
        fill(self.owned, 0)
        fill(self.vp, 0)
        fill(self.top, NONE)

    def total(self, seat: i64) -> i64:
        vp: i64 = 0
        piles = self.owned[seat]
        while piles:
            vp += self.vp[first(piles)]
            piles = rest(piles)
        return vp

    def totals(self) -> vec[i64]:
        return vec[i64]([self.total(seat) for seat in range(i64(len(self.owned)))])

    def owner(self, pile: i64) -> i64:
        for seat in range(i64(len(self.owned))):
            if self.owned[seat] & only(pile):
                return seat
        return NONE

    def add(self, seat: i64, pile: i64, top: i64, vp: i64, plagued: bool) -> None:
        self.owned[seat] |= only(pile)
        self.put_on_top(pile, top, vp)
        if plagued:
            self.plagued |= only(pile)

    def put_on_top(self, pile: i64, card: i64, vp: i64) -> None:
        self.top[pile], self.vp[pile] = card, vp

    def guard(self, pile: i64) -> None:
        self.guarded |= only(pile)

    def may_cover(self, seat: i64) -> i64:
        return self.owned[seat] & self.plagued

    def may_swap(self, seat: i64) -> i64:
        every: i64 = 0
        for piles in self.owned:
            every |= piles
        return every & ~(self.owned[seat] | self.guarded)

    def double(self, seat: i64, trick: i64, pile: i64, factor: i64) -> None:
        self.owned[seat] &= ~only(trick)
        self.vp[pile] *= factor
        self.doubled |= only(pile)
        self.guarded = self.guarded & ~only(trick) | only(pile)

    def cover(self, seat: i64, trick: i64, pile: i64) -> None:
        self.owned[seat] &= ~only(trick)
        self.put_on_top(pile, self.top[trick], self.vp[trick])
        self.plagued &= ~only(pile)

    def swap(self, seat: i64, trick: i64, pile: i64) -> None:
        both = only(trick) | only(pile)
        self.owned[self.owner(pile)] ^= both
        self.owned[seat] ^= both


def no_piles(players: i64, tricks: i64) -> Piles:
    return Piles(filled(players, 0), filled(tricks, 0), filled(tricks, NONE))
