from collections import Counter


def census(state):
    """How many of each card there are, counted in all their places."""
    table = state.table
    assert [hand.size for hand in state.hands] == list(table.hand_sizes)
    assert (state.stock.size, state.viewed.size) == (table.face_down, table.viewing)
    cards = Counter(card for bag in (state.stock, state.viewed, *state.hands) for card in bag.as_list())
    assert cards == Counter(table.known.hidden.as_list())
    for society in table.societies:
        cards.update(society.cards.as_list())
    for pile in (*table.discards, table.under):
        cards.update(pile.cards)
    return cards
