import pytest

import plaza
from tests.support.features import named, readings

BOX = plaza.load("plethora").box
PLACES, CARDS, TITLES = ([item.id for item in items] for items in (BOX.places, BOX.commissions, BOX.nobility))


@pytest.mark.heavy
def test_the_fields_say_what_the_table_shows():
    for read, shown, seats in readings("plethora", 3, turn_limit=90):
        assert {place: read["city"][:, PLACES.index(place)].tolist() for place in shown["city"]} == shown["city"]
        assert named(read["nobles"], PLACES) == sorted(shown["nobles"])
        assert read["lying"].tolist() == [shown["silver_on"].get(place, 0) for place in PLACES]
        assert read["prices"].tolist() == [price or 0 for price in shown["prices"].values()]
        assert read["limits"].tolist() == (list(shown["limits"].values()) if shown["limits"] else [0, 0, 0])
        assert read["dice"].sum() == sum(not die["used"] for die in shown["dice"])
        assert (named(read["drawn"], CARDS), read["pile"].sum()) == (sorted(shown["drawn"]), shown["pile"])
        assert [title for keep in read["keeps"] for title in named(keep, TITLES)] == list(filter(None, shown["keeps"]))
        assert named(read["own_rendezvous"], CARDS) == sorted(filter(None, shown["mats"][seats[0]]["rendezvous"]))
        for row, seat in enumerate(seats):
            mat, tally = shown["mats"][seat], shown["tallies"][seat]
            assert named(read["pawns"][row], PLACES) == [mat["place"]]
            assert (read["gold"][row], read["silver"][row]) == (tally["gold"], tally["silver"])
            assert read["nobility"][row].sum() == mat["nobility_count"]
            for key in ("has", "lacks"):
                gems = [list(bag[key].values()) if bag else [0, 0, 0] for bag in mat["bags"]]
                assert read[f"bag_{key}"][row].tolist() == gems
