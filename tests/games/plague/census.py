from collections import Counter

from plaza.core.bits import members_of
from plaza.games.plague.rules.table import card_in


def census(state):
    """How many of each component there are, counted in all their places."""
    table = state.table
    assert [len(members_of(hand)) for hand in state.hands] == [table.hand_size(s) for s in range(len(state.hands))]
    cards = Counter(card_in(play) for play in table.plays)
    for place in (*state.hands, state.undealt()):
        cards.update(members_of(place))
    return cards
