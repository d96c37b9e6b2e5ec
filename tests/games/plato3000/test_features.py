import pytest

import plaza
from tests.support.features import named, readings

ROWS = plaza.load("plato3000").edition["cards"]
CARDS = [row["id"] for row in ROWS]


@pytest.mark.heavy
@pytest.mark.parametrize(("players", "decks"), [(3, 1), (4, 2)])
def test_the_fields_say_what_the_table_shows(players, decks):
    for read, shown, seats in readings("plato3000", players, decks=decks):
        assert named(read["viewed"], CARDS) == sorted(shown["viewed"])
        assert named(read["pooled"], CARDS) == sorted(card for pool in shown["known_to_teams"] for card in pool)
        for row, pile in enumerate(shown["discards"].values()):
            assert [CARDS[card - 1] for card in read["discard_order"][row] if card] == pile[::-1]
            assert [card for depth in read["discard_tops"][row] for card in named(depth, CARDS)] == pile[::-1][:4]
        for row, seat in enumerate(seats):
            society = shown["societies"][seat]
            assert named(read["hands"][row], CARDS) == sorted(shown["known"][seat])
            assert named(read["societies"][row], CARDS) == sorted(society["cards"])
            assert (read["points"][row], read["powers"][row].sum()) == (society["points"], len(society["powers"]))
            assert read["hand_sizes"][row] == shown["hand_sizes"][seat]
            assert read["totals"][row] == shown["tallies"][seat]["total"]
        assert read["score"][0] == shown["tallies"][seats[0]]["round"]
        places = ("hands", "pooled", "unseen", "viewed", "under", "discards", "societies")
        everywhere = sum(read[place].reshape(-1, len(CARDS)).sum(axis=0) for place in places)
        assert everywhere.tolist() == [row["copies"] * decks for row in ROWS]
