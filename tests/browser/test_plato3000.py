"""Plato 3000's table, played as a person plays it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, check_fit, ready
from tests.support.server import until

pytestmark = pytest.mark.browser

# What a plain player touches next: the first of these that is there. It lays down all that it is offered.
HABITS = (
    "dialog .primary",
    ".actions .primary",
    ".viewed .card.live",
    ".actions [data-moves]",
    ".discard .card.live:last-child",
    ".hand .card:last-child",
)
NEXT_TOUCH = "habits => habits.find((habit) => document.querySelector(habit))"
MOST_TOUCHES = 2000


def test_a_whole_game_by_touch_and_by_the_book(site, visit):
    table = site.table("plato3000", ["human", "easy"])
    page = visit(table, seat=0, size=PHONE, has_touch=True)
    for _ in range(MOST_TOUCHES):
        now = until(lambda: (seen := table.now(0))["to_move"] != 1 and seen)
        if now["over"]:
            break
        ready(page, now["version"] + now["forced"])
        if not now["forced"] or page.locator("dialog").count():
            page.locator(page.evaluate(NEXT_TOUCH, HABITS)).first.tap()
            ready(page)
    end = table.get(0)
    assert end["over"] and not end["view"]["hit_limit"]
    assert {"research", "toss", "begin", "discard"} <= {e["move"].split()[0] for e in end["log"] if e["seat"] == 0}
    if page.locator("dialog .primary").text_content() == "Continue":  # unless a forced last move got there first
        page.locator("dialog .primary").tap()
    result = page.get_by_role("dialog", name="won the game")
    totals = [tally["total"] for tally in end["view"]["tallies"]]
    assert max(totals) >= 100
    expect(result.locator(".won td")).to_have_text([str(total).replace("-", "−") for total in totals])
    check_axe(page)
    check_fit(page)
