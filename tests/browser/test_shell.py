"""What the shell does for any game, seen through one of them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, ready
from tests.support.server import Server

pytestmark = pytest.mark.browser


def lines(page):
    return page.locator("#log .deed")


def test_a_table_comes_back_after_a_restart_with_no_line_twice(tmp_path, visit):
    with Server(tmp_path) as server:
        table = server.table("plague", ["human"] * 3)
        page = visit(table, seat=2)
        table.move(0)
        expect(lines(page)).to_have_count(1)
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        server.start()
        table.move(1)
        expect(page.locator("#prompt")).to_contain_text("Your turn")
        expect(page.locator("#trouble")).to_be_empty()
        expect(lines(page)).to_have_count(2)


def test_two_tabs_on_one_seat_agree(site, visit):
    table = site.table("plague", ["human", "human"])
    first, second = visit(table, seat=0), visit(table, seat=0)
    expect(second).to_have_title("Your turn · Plague · Plaza")
    first.locator("[data-moves]").first.click()
    expect(second.locator(".hand button")).to_have_count(8)
    expect(second).to_have_title("Plague · Plaza")


def test_a_spectator_sees_no_hand_and_names_stay_text(site, visit):
    table = site.table("plague", ["human", "human"], sit=False)
    page = visit(table, size=PHONE)
    expect(page.locator("#prompt")).to_contain_text("take a seat")
    table.sit(0, "<i>Ann</i>")
    table.sit(1)
    table.move(0)
    page.get_by_role("button", name="Log").click()
    expect(lines(page)).to_contain_text(["<i>Ann</i> led the"])
    expect(page.locator("i, .hand")).to_have_count(0)


def test_a_table_that_is_gone_says_so(site, visit):
    table = site.table("plague", ["human", "easy"])
    page = visit(table, seat=0)
    ready(page)
    table.call("table.delete", "host")
    expect(page.locator("#trouble")).to_contain_text("The host has deleted this table.")
    page.reload()
    expect(page.locator("#trouble")).to_contain_text(table.api("GET").json()["detail"])


def test_a_player_can_choose_any_of_the_servers_colours(site, visit):
    table = site.table("plague", ["human", "easy"])
    page = visit(table, seat=0)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Your colour").click()
    offered = [colour.title() for colour in site.call("games.list").json()["colours"]]
    expect(page.locator(".colours button")).to_have_text(offered)
    teal = page.get_by_role("button", name="Teal")
    shade = teal.locator(".avatar").evaluate("(swatch) => getComputedStyle(swatch).backgroundColor")
    teal.click()
    expect(page.get_by_role("group", name="You", exact=True).locator(".avatar")).to_have_css("background-color", shade)
    assert table.now()["seats"][0]["colour"] == "teal"
