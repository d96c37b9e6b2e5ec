"""An author can find the cell that a message means."""

import pytest

from plaza.games.reviewing import review
from tests.editions.books import book_of, files_of, places, read, saved


@pytest.mark.parametrize(
    ("name", "constant", "value"),
    [
        ("plato3000", "priest_job_size", 4),
        ("plato3000", "research_keep", 4),
        ("plato3000", "research_view", 4),
        ("plato3000", "fisherman_view", 2),
        ("plethora", "starting_silver_seat_2", 30),
        ("plethora", "silver_limit", 4),
        ("plethora", "silver_supply", 10),
        ("plethora", "gold_supply", 4),
        ("plethora", "cards_left_at_end", 12),
    ],
)
def test_a_fault_between_cells_is_shown_at_the_constant_that_changed(name, constant, value):
    book = book_of(name, "constants")
    [row] = [row for row in book["constants"].rows if row[0].value == constant]
    row[1].value = value
    assert set(places(name, saved(book))) == {("sheet constants", row[1].row, "value")}


@pytest.mark.parametrize(
    ("table", "cells", "place"),
    [
        ("sites", {"C3": "pearl"}, ("sheet sites", 3, "gem")),
        ("tiles", {"A20": "pond"}, ("sheet tiles", 20, "id")),
        ("spots", {"A20": 3, "B20": 0}, ("sheet spots", 20, "q")),
        ("gem_prices", {f"A{n}": 20 - n for n in range(2, 8)}, ("sheet gem_prices", 7, "board_1")),
        ("tiles", {"A2": "pond"}, ("the default edition’s commissions", 2, "tile")),
    ],
)
def test_a_fault_between_cells_names_a_row_and_a_column(table, cells, place):
    book = book_of("plethora", table)
    for cell, value in cells.items():
        book[table][cell] = value
    assert places("plethora", saved(book))[0] == place


@pytest.mark.parametrize("titles", [0, 3])
def test_a_difference_has_the_sheets_row_number(titles):
    book = book_of("plethora", "keeps")
    book["keeps"]["A7"], book["keeps"]["A13"] = 9, None
    if titles:
        book["keeps"].insert_rows(1, titles)
    reviewed = review("plethora", read("plethora", saved(book)))
    assert reviewed.differences == [f"keeps, row {7 + titles}: price 3 → 9", f"keeps, row {13 + titles}: removed"]
    assert reviewed.miscounts == ["It has 11 keeps, where the box has 12."]


@pytest.mark.parametrize(
    ("name", "old", "new"), [("plague", b"R1,red,1,13,,base\n", b""), ("plato3000", b"farmer,3,5", b"farmer,3,4")]
)
def test_a_deck_is_counted_against_the_box(name, old, new):
    cards = files_of(name)["cards.csv"]
    assert review(name, read(name, cards, "cards.csv")).miscounts == []
    reading = read(name, cards.replace(old, new), "cards.csv")
    assert review(name, reading).miscounts == ["It has 53 cards, where the box has 54."]
