import itertools
import random
from collections import Counter

import plaza
from plaza.games.plethora.components.box import NobilityCard, bundle_of
from plaza.games.plethora.components.tables import GOODS
from plaza.games.plethora.rules.cards import Nobility
from plaza.games.plethora.rules.moves import GEMS
from plaza.games.plethora.rules.scoring import lots_sold, nobility_of


def outcome(cards, lots, purse):
    """(nobility, gold left, silver left), or None if the purse cannot pay for those lots."""
    left = Counter(purse)
    for card, count in zip(cards, lots, strict=True):
        left.subtract({kind: count * needed for kind, needed in card.lot.items()})
    mixed = -left.pop("any", 0)
    if min(left.values()) < 0 or mixed > sum(left[gem] for gem in GEMS):
        return None
    points = sum(card.value + count * card.bonus for card, count in zip(cards, lots, strict=True))
    return points, left["gold"], left["silver"]


def check(cards, purse):
    every_sale = itertools.product(*(range(card.times + 1) for card in cards))
    best = max(filter(None, (outcome(cards, lots, purse) for lots in every_sale)))
    values = Nobility(*map(list, zip(*((c.value, c.bonus, bundle_of(c.lot), c.times) for c in cards), strict=True)))
    owned = (1 << len(cards)) - 1
    lots, gold, silver = lots_sold(values, owned, bundle_of(purse))
    assert (nobility_of(values, owned, bundle_of(purse)), gold, silver) == best
    assert outcome(cards, list(lots.values()), purse) == best


def random_purse(rng):
    return {"gold": rng.randrange(6), "silver": rng.randrange(9), **{gem: rng.randrange(5) for gem in GEMS}}


def test_the_sale_equals_brute_force_with_the_default_cards():
    rng = random.Random(1)
    for _ in range(150):
        check(rng.sample(plaza.load("plethora").box.nobility, rng.randint(1, 6)), random_purse(rng))


def test_the_sale_equals_brute_force_with_mixed_needs():
    rng = random.Random(2)
    for _ in range(150):
        lots = [{kind: rng.randint(1, 2) for kind in rng.sample(GOODS, rng.randint(1, 3))} for _ in range(5)]
        check([NobilityCard("n", 1, rng.randrange(5), lot, rng.randrange(4)) for lot in lots], random_purse(rng))
