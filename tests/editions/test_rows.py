"""In a table without ids a row is a keep, a price or a face, so none may come or go unseen."""

import pytest

from tests.editions.books import book_of, column, places, read, saved

KEEPS = [1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5]
CALCULATED = (b' fullCalcOnLoad="1"', b"")


def stored(book, value):
    return saved(book, (b"<v/>", b"<v>%d</v>" % value), CALCULATED)


def lines(*rows):
    return "\n".join(map(str, rows)).encode()


@pytest.mark.parametrize(
    ("table", "ranges", "name", "cells"),
    [
        ("keeps", ["A7:A10"], "price", KEEPS),
        ("keeps", ["A11:A13"], "price", [*KEEPS[:9], 4, 4, 4]),
        ("gem_prices", ["A2:A3", "B2:B3", "A6:A7", "B6:B7"], "board_2", [1, 1, 2, 2, 3, 3]),
        ("dice", ["A3:A4", "B3:B4", "C3:C4"], "die_3", ["step", "stride", "stride", "gem", "figure", "figure"]),
    ],
)
def test_a_cell_merged_downwards_counts_for_each_row(table, ranges, name, cells):
    book = book_of("plethora", table)
    for cell_range in ranges:
        book[table].merge_cells(cell_range)
    assert column(read("plethora", saved(book)), table, name) == cells


def test_a_card_in_a_tall_row_of_merged_cells_is_one_card():
    book = book_of("plague", "cards")
    book["cards"].insert_rows(3)
    for letter in "ABCDEF":
        book["cards"].merge_cells(f"{letter}2:{letter}3")
    assert len(read("plague", saved(book)).edition["cards"]) == 54


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("=SUM(A2:A7)", 12),
        ("=SUBTOTAL(109,Prices[board_1])", 12),
        ("=A2+A3+A4+A5+A6+A7", 12),
        ("=AVERAGE($A$2:$A$7)", 2),
    ],
)
def test_a_total_is_passed_over_if_it_says_so_and_else_refused(formula, value):
    book = book_of("plethora", "gem_prices")
    book["gem_prices"]["A8"] = formula
    assert places("plethora", stored(book, value)) == [("sheet gem_prices", 8, "board_1")]
    book["gem_prices"]["C8"] = "Total:"
    reading = read("plethora", stored(book, value))
    assert column(reading, "gem_prices", "board_1") == [1, 1, 2, 2, 3, 3]
    assert "row 8: This row is a total" in str(reading.notes[0])


def test_a_total_is_no_thirteenth_keep():
    book = book_of("plethora", "keeps")
    for number in range(2, 14):
        book["keeps"][f"A{number}"] = 2
    book["keeps"]["A15"] = "=SUM(A2:A14)"
    assert places("plethora", stored(book, 24)) == [("sheet keeps", 15, "price")]
    prices = [f"{n},2" for n in range(1, 13)]
    assert len(read("plethora", lines("keep,price", *prices, "Total,24"), "keeps.csv").edition["keeps"]) == 12
    for row in ("Yhteensä,24", "Total,23"):
        assert places("plethora", lines("keep,price", *prices, row), "keeps.csv") == [("keeps.csv", 14, "price")]


def test_a_total_is_no_card():
    book = book_of("plato3000", "cards")
    book["cards"].append(["Total", None, None, None, None, "=SUM(F2:F20)"])
    assert sum(column(read("plato3000", stored(book, 54)), "cards", "copies")) == 54


@pytest.mark.parametrize("formula", ["=A12+2", "=MAX(A2:A12)+2", "=SUM(C13:E13)", "=SUM(Costs!A2:A12)"])
def test_a_price_may_be_worked_out(formula):
    book = book_of("plethora", "keeps")
    book["keeps"]["A13"] = formula
    assert column(read("plethora", stored(book, 6)), "keeps", "price") == [*KEEPS[:11], 6]


def test_a_typed_price_may_equal_the_sum_of_the_others():
    assert column(read("plethora", lines("price", 1, 1, 2, 4, 8), "keeps.csv"), "keeps", "price") == [1, 1, 2, 4, 8]


@pytest.mark.parametrize(
    ("table", "cells", "place"),
    [
        ("keeps", ["A7"], (7, "price")),
        ("keeps", ["A2"], (2, "price")),
        ("gem_prices", ["B4"], (4, "board_2")),
        ("gem_prices", ["A4", "B4"], (4, "board_1")),
        ("dice", ["C3"], (3, "die_3")),
    ],
)
def test_an_emptied_cell_is_refused(table, cells, place):
    book = book_of("plethora", table)
    for cell in cells:
        book[table][cell] = None
    assert places("plethora", saved(book))[0] == (f"sheet {table}", *place)


def test_an_emptied_price_is_refused_in_a_csv_file():
    assert places("plethora", lines("price", *KEEPS[:5], "", *KEEPS[6:]), "keeps.csv") == [("keeps.csv", 7, "price")]
    numbered = [f"{n},{price}" for n, price in enumerate(KEEPS[:11], 1)]
    assert places("plethora", lines("keep,price", *numbered, "12,"), "keeps.csv") == [("keeps.csv", 13, "price")]


def test_spacing_comments_and_shorter_columns_are_no_gaps():
    spaced = lines("price", "", *KEEPS[:5], "", *KEEPS[5:])
    assert column(read("plethora", spaced, "keeps.csv"), "keeps", "price") == KEEPS
    fewer = lines("price", 1, "# dearer", 2, 3, "", "")
    assert column(read("plethora", fewer, "keeps.csv"), "keeps", "price") == [1, 2, 3]
    assert column(read("plethora", b"price\r\r\n1\r\r\n2\r\r\n3\r\r\n", "keeps.csv"), "keeps", "price") == [1, 2, 3]
    uneven = read("plethora", lines("board_1,board_2", "1,2", "2,3", "3,"), "gem_prices.csv")
    assert column(uneven, "gem_prices", "board_2") == [2, 3, None]
