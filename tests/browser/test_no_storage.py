"""A browser that blocks cookies, and so storage, or whose storage is full, still plays."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, check_axe, check_fit, press
from tests.support.play import played, short_game

pytestmark = pytest.mark.browser

# What Chromium does where cookies are blocked; its headless shell has no such setting.
BLOCK = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {
  get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
})"""
FILL = """() => {
  for (let size = 2 ** 23, n = 0; size >= 1; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


@pytest.fixture(params=["blocked", "full"])
def arrive(request, site, visit):
    def arrive(address):
        page = visit("/icon.svg", size=PHONE)
        page.context.add_init_script(BLOCK) if request.param == "blocked" else page.evaluate(FILL)
        page.goto(site.url + address)
        return page

    return arrive


def hand(page):
    return page.locator(".hand button")


def kept_link(page):
    press(page, "Keep your seat")
    link = page.get_by_role("textbox", name="The link to your seat").input_value()
    press(page, "Done")
    return link


def test_play_seats_you_and_says_how_to_keep_the_seat(arrive):
    page = arrive("/")
    press(page, "Play")
    expect(hand(page)).to_have_count(9)
    assert "#" not in page.url  # which someone may well send to a friend
    page.reload()
    expect(hand(page)).to_have_count(9)
    check_fit(page)
    check_axe(page)
    link = kept_link(page)
    expect(page.locator("#notices")).to_be_empty()
    later = page.context.new_page()
    later.goto(link)
    expect(hand(later)).to_have_text(hand(page).all_text_contents())
    page.go_back()
    page.get_by_role("region", name="My games").get_by_role("link").click()
    expect(hand(page)).to_have_count(9)


def test_a_host_and_a_friend_keep_their_seats(site, arrive):
    host = arrive("/")
    host.get_by_role("radio", name="3", exact=True).check()
    host.get_by_label("Friends by link").check()
    host.get_by_label("Your name").fill("Ann")
    press(host, "Play")
    friend = arrive(host.get_by_role("textbox", name="The table’s link").input_value().removeprefix(site.url))
    friend.get_by_label("Your name").fill("Ben")
    friend.get_by_role("button", name="Sit here").first.click()
    expect(friend.locator("#notices")).to_contain_text("loses your seat")
    friend.reload()
    expect(host.locator("#prompt")).to_have_text("Waiting for 1 more player.")
    host.get_by_label("with a bot").select_option("easy")
    press(host, "Start")
    for page in (host, friend):
        expect(hand(page)).to_have_count(9)


def test_one_link_keeps_every_seat_round_a_device(arrive):
    page = arrive("/")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Round this device").check()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Player 2’s name").fill("Ben")
    page.get_by_label("Draw the seating at random").uncheck()
    press(page, "Play")
    later = page.context.new_page()
    later.goto(kept_link(page))
    press(later, "I am Ann: show my hand")
    later.locator("[data-moves]").first.click()
    press(later, "I am Ben: show my hand")
    expect(hand(later)).to_have_count(9)


def test_a_rematch_and_playing_on_keep_the_seat(site, arrive):
    table = site.table_from(played(short_game("plague", 2), 1), ["easy", "human"])
    page = arrive(f"/t/{table.id}#seat={table.tokens[1]}")
    review = page.get_by_role("link", name="Review").get_attribute("href")
    press(page, "Rematch")
    expect(hand(page)).to_have_count(9)
    page.goto(review.replace("&review", ""))
    page.get_by_role("button", name="Play on").click()
    expect(page.get_by_role("dialog")).to_contain_text("You take Ben’s seat")
    press(page, "Easy")
    expect(page.locator("#notices")).to_contain_text("loses your seat")
    expect(hand(page)).to_have_count(9)
