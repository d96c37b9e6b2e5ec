# compiled
"""Where everything lies. A *place* is a tile or a site, by its row; a *spot* is a position in the frame.

Both run: the Goldsmith, the shuffled tiles, then a site for each gemstone. Only the shuffled tiles differ.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from plaza.core.bits import only
from plaza.core.parts import Fixed, Part, filled
from plaza.games.plethora.rules.cards import NONE, Nobility
from plaza.games.plethora.rules.goods import KINDS_OF_GEM

GOLDSMITH: Final = 0


@final
class Frame(Fixed):
    def __init__(self, distances: list[list[int]], stride_length: i64) -> None:
        self.places: i64 = len(distances)
        self.first_site = self.places - KINDS_OF_GEM
        self.distances = vec[i64]([distance for row in distances for distance in row])
        self.stride_length = stride_length


@final
class City(Part):
    """Set-up replaces a city and nothing alters one, so copies of a state share it."""

    def __init__(self, frame: Frame, spots: vec[i64], laid: i64, keeps: vec[i64]) -> None:
        self.frame = frame
        self.spots = spots  # for each place; NONE until it is laid
        self.laid = laid
        self.keeps = keeps  # the nobility card that began on each keep
        self.within_step = vec[i64]()
        self.within_stride = vec[i64]()

    def regrow(self, name: str, items: vec[i64]) -> None:
        if name == "keeps":
            self.keeps = items
        elif name == "within_step":
            self.within_step = items
        else:
            self.within_stride = items

    def is_laid(self) -> bool:
        return self.laid == self.frame.first_site - 1

    def with_tile(self, tile: i64) -> "City":
        spots = self.spots[:]
        spots[tile] = self.laid + 1
        city = City(self.frame, spots, self.laid + 1, self.keeps)
        if city.is_laid():
            city.within_step, city.within_stride = city.within(1), city.within(self.frame.stride_length)
        return city

    def with_nobility(self, card: i64, cards: Nobility) -> "City":
        keeps = append(self.keeps[:], card)
        keep: i64 = len(keeps) - 1
        while keep > 0 and cards.rank(keeps[keep - 1]) > cards.rank(card):
            keeps[keep], keeps[keep - 1] = keeps[keep - 1], card
            keep -= 1
        city = City(self.frame, self.spots, self.laid, keeps)
        city.within_step, city.within_stride = self.within_step, self.within_stride
        return city

    def within(self, most: i64) -> vec[i64]:
        """For each place, the others that are at most so far away."""
        reach = filled(self.frame.places, 0)
        for start in range(self.frame.places):
            for place in range(self.frame.places):
                if 0 < self.distance(start, place) <= most:
                    reach[start] |= only(place)
        return reach

    def distance(self, start: i64, place: i64) -> i64:
        return self.frame.distances[self.spots[start] * self.frame.places + self.spots[place]]


def empty_city(frame: Frame) -> City:
    spots = filled(frame.places, NONE)
    spots[GOLDSMITH] = GOLDSMITH
    for site in range(frame.first_site, frame.places):
        spots[site] = site
    return City(frame, spots, 0, vec[i64]())
