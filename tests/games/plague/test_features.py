import pytest

import plaza
from tests.support.features import named, readings

CARDS = [row["id"] for row in plaza.load("plague").edition["cards"]]
SUITS = ["red", "green", "blue", "plague"]


@pytest.mark.heavy
@pytest.mark.parametrize("players", [2, 5])
def test_the_fields_say_what_the_table_shows(players):
    for read, shown, seats in readings("plague", players):
        plays = [play for trick in (*shown["earlier_tricks"], shown["trick"]) for play in trick]
        assert named(read["hand"], CARDS) == sorted(shown["hand"])
        assert named(read["unseen"] + read["hand"] + read["played"].sum(axis=0), CARDS) == sorted(CARDS)
        assert named(read["trick"], CARDS) == sorted(play["card"] for play in shown["trick"])
        assert named(read["in_trick"], seats) == sorted(play["seat"] for play in shown["trick"])
        assert named(read["winning_seat"], seats) == ([shown["winning"]] if shown["trick"] else [])
        assert named(read["lead"], SUITS) == ([shown["lead"]] if shown["lead"] else [])
        for row, seat in enumerate(seats):
            assert named(read["played"][row], CARDS) == sorted(play["card"] for play in plays if play["seat"] == seat)
            assert named(read["voids"][row], SUITS) == sorted(shown["voids"][seat])
            assert [
                (pile + 1, read["pile_vp"][pile], read["plagued"][pile], read["doubled"][pile])
                for pile in read["piles"][row].nonzero()[0]
            ] == [(pile["number"], pile["vp"], pile["plagued"], pile["doubled"]) for pile in shown["piles"][seat]]
            tally = {"rounds": read["rounds_won"][row], "vp": read["vp"][row], "total_vp": read["total_vp"][row]}
            assert tally == shown["tallies"][seat]
