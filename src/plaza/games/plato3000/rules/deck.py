# compiled
"""The cards' values as the rules read them. A card is its row in the edition, and a set of cards is a bit mask."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from plaza.core.bits import only
from plaza.core.parts import Fixed, filled
from plaza.games.plato3000.rules.bag import Bag, empty_bag

NONE: Final = -1

# Kinds.
THEORY: Final = 0
JOB: Final = 1
ENGINE: Final = 2

# Powers.
NO_POWER: Final = 0
PHYSICS: Final = 1
METAPHYSICS: Final = 2
UTOPIA: Final = 3
MECHANIC: Final = 4
FARMER: Final = 5
FISHERMAN: Final = 6
MERCHANT: Final = 7
PHILOSOPHER: Final = 8
HISTORIAN: Final = 9
PRIEST: Final = 10
SOLDIER: Final = 11


@final
class Deck(Fixed):
    """Jobs are numbered from 0 in the order of their first rows; other cards have the Job NONE."""

    def __init__(
        self, kinds: list[int], jobs: list[int], powers: list[int], points: list[int], copies: list[int]
    ) -> None:
        self.rows: i64 = len(kinds)
        self.job_count: i64 = max(jobs) + 1
        self.job = vec[i64](jobs)
        self.power = vec[i64](powers)
        self.points = vec[i64](points)  # an Engine's are negative, and a Utopia's are 0 here
        self.box: Bag = empty_bag(self.rows)
        self.of_job = filled(self.job_count, 0)
        self.of_power = filled(SOLDIER + 1, 0)
        of_kind = filled(ENGINE + 1, 0)
        for card in range(self.rows):
            of_kind[kinds[card]] |= only(card)
            self.of_power[powers[card]] |= only(card)
            if jobs[card] != NONE:
                self.of_job[jobs[card]] |= only(card)
            for _ in range(copies[card]):
                self.box.add(card)
        self.theories = of_kind[THEORY]
        self.jobs = of_kind[JOB]
        self.engines = of_kind[ENGINE]

    def same_job(self, card: i64) -> i64:
        return self.of_job[self.job[card]]


@final
class Openings(Fixed):
    """Every set of cards that could begin a Job, numbered Job by Job. Within a set, equal cards stand together."""

    def __init__(self, deck: Deck, sets: list[list[int]]) -> None:
        self.count: i64 = len(sets)
        self.sets = [vec[i64](cards) for cards in sets]
        self.masks = filled(self.count, 0)
        self.starts = filled(deck.job_count + 1, 0)  # a Job's sets run from its start to the next Job's
        for opening in range(self.count):
            self.starts[deck.job[sets[opening][0]] + 1] = opening + 1
            for card in self.sets[opening]:
                self.masks[opening] |= only(card)

    def size(self, opening: i64) -> i64:
        return len(self.sets[opening])

    def is_in(self, opening: i64, hand: Bag) -> bool:
        previous: i64 = NONE
        needed: i64 = 0
        for card in self.sets[opening]:
            needed = needed + 1 if card == previous else i64(1)
            if hand.copies[card] < needed:
                return False
            previous = card
        return True
