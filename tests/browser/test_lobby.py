import contextlib
import re
import sqlite3

import pytest
from playwright.sync_api import expect

import plaza
from plaza.server.storage.database import FILE
from tests.support.browser import PHONE, check_axe, press, ready
from tests.support.play import played, short_game

pytestmark = pytest.mark.browser


def table_of(site, page):
    ready(page)
    return site.http.get(f"/api/tables/{page.url.rpartition('=')[2]}").json()


def play(page):
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url(re.compile("table="))


@pytest.mark.parametrize("name", plaza.game_names())
def test_two_clicks_start_any_game(site, visit, name):
    page = visit("/", size=PHONE)
    page.locator(f"input[name=game][value={name}]").click()
    assert page.evaluate("() => document.body.scrollWidth") == PHONE[0]
    play(page)
    table = table_of(site, page)
    assert (table["game"], table["started"]) == (name, True)


def test_a_deck_too_small_cannot_be_played_and_the_choices_are_kept(site, visit):
    page = visit("/", stored={"game": "plague"})
    expect(page.get_by_role("status")).to_contain_text("54 cards")
    page.get_by_role("radio", name="6", exact=True).check()
    page.get_by_label("Animals").uncheck()
    expect(page.get_by_role("status")).to_have_text("51 cards in the deck: enough for 5 players.")
    expect(page.locator("form .fault")).to_contain_text("6 players need 54 cards")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Seat 2").select_option("easy")
    page.get_by_label("Seat 3").select_option("human")
    page.get_by_label("Draw the seating at random").uncheck()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Rounds to win").fill("2")
    play(page)
    table = table_of(site, page)
    assert [seat["kind"] for seat in table["seats"]] == ["beginner", "easy", "human"]
    assert (table["seats"][2]["name"], table["options"]["rounds_to_win"]) == ("Ann", 2)
    assert "animals" not in table["options"]["expansion"]
    page.go_back()
    expect(page.get_by_label("Animals")).not_to_be_checked()
    expect(page.get_by_role("region", name="My games")).to_contain_text("Plague")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_your_games_are_listed_and_can_be_deleted(site, visit, scheme):
    waiting, finished = site.table("plague", ["human", "easy"]), site.table_from(played(short_game("plague", 2), 1))
    held = {table.id: {"token": table.tokens[0], "host_token": table.host_token} for table in (waiting, finished)}
    page = visit("/", stored={"tables": held}, color_scheme=scheme)
    unfinished = page.get_by_role("region", name="My games")
    expect(unfinished).to_contain_text("Your turn")
    expect(page.get_by_role("region", name="Finished games", exact=True)).to_contain_text("won")
    check_axe(page)
    unfinished.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(unfinished).to_have_count(0)
    assert (waiting.api("GET").status_code, finished.api("GET").status_code) == (404, 200)


def test_a_damaged_game_is_listed_beside_the_others_and_its_host_deletes_it(site, visit):
    healthy, damaged = (site.table("plague", ["human", "human"]) for _ in range(2))
    with contextlib.closing(sqlite3.connect(site.data / FILE)) as database, database:
        database.execute("UPDATE tables SET header = CAST(x'ff' AS TEXT) WHERE id = ?", (damaged.id,))
    held = {each.id: {"token": each.tokens[1], "host_token": each.host_token} for each in (healthy, damaged)}
    page = visit("/", stored={"tables": held}, size=(360, 640))
    expect(page.get_by_role("region", name="My games").get_by_role("listitem")).to_have_count(1)
    press(page, "Delete this damaged game")
    press(page, "Delete")
    expect(page.get_by_role("region", name="Damaged games")).to_have_count(0)
    assert damaged.call("table.read").status_code == 404


def test_the_levels_are_offered_with_their_ratings_and_the_research_baseline_is_not(visit):
    page = visit("/", stored={"game": "plato3000"})
    offered = page.get_by_label("Seat 2").locator("option")
    expect(offered.filter(has_text="Easy")).to_have_text("Easy bot (1000)")
    assert [text.split()[0] for text in offered.all_inner_texts() if " bot" in text] == [
        "Random",
        "Beginner",
        "Easy",
        "Medium",
        "Hard",
    ]


def test_three_wins_over_a_level_bring_the_suggestion_of_the_next(site, visit):
    records = (played(short_game("plague", 2), seed) for seed in range(20))
    won = next(record for record in records if list(record.replay().winners) == [0])

    def won_table(kind):
        table = site.table_from(won, ["human", kind])
        return table.id, {"token": table.tokens[0]}

    held = dict(map(won_table, ["beginner", "beginner", "easy"]))
    page = visit("/", size=PHONE, stored={"game": "plague", "tables": held})
    expect(page.get_by_role("region", name="Finished games")).to_be_visible()
    expect(page.locator(".step-up")).to_have_count(0)
    page = visit("/", size=PHONE, stored={"game": "plague", "tables": held | dict([won_table("beginner")])})
    expect(page.locator(".step-up")).to_contain_text("You have won 3 games against Beginner.")
    check_axe(page)
    press(page, "Try Easy")
    expect(page.locator(".step-up")).to_have_count(0)
    play(page)
    assert sorted(seat["kind"] for seat in table_of(site, page)["seats"]) == ["easy", "easy", "easy", "human"]


@pytest.mark.parametrize("size", [PHONE, (800, 600), (1366, 768)])
def test_a_first_visitor_plays_in_two_taps_by_buttons_that_are_whole(visit, size):
    page = visit("/", size=size)
    for name in plaza.game_names():
        page.locator(f"input[name=game][value={name}]").check()
        expect(page.get_by_role("button", name="Components")).to_be_enabled()
        lines = """(all) => all.map(({ lastChild }) => {
          const words = new Range();
          words.selectNodeContents(lastChild);
          return words.getClientRects().length;
        })"""
        assert page.locator(".heading .button").evaluate_all(lines) == [1, 1, 1]
        assert page.locator(".heading").evaluate("(heading) => heading.scrollWidth <= heading.clientWidth")
    press(page, "Play")
    page.wait_for_url("**/table.html*")
    ready(page)
