from plaza.core.bits import MOST_MEMBERS, first, only


def test_the_first_member_is_found_wherever_it_lies():
    everything = (1 << MOST_MEMBERS) - 1
    for member in range(MOST_MEMBERS):
        assert first(only(member)) == member
        assert first(everything >> member << member) == member
