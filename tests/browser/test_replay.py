"""Replays and reviews, in every game."""

import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import DESKTOP, PHONE, check_axe, check_fit, lit, ready
from tests.support.play import played, short_game

pytestmark = pytest.mark.browser
games = pytest.mark.parametrize("name", plaza.game_names())
SLOW = {"timeout": 120_000}


@games
def test_a_finished_game_is_reviewed_and_stepped_through(site, visit, name):
    record = played(short_game(name, 2), seed=3, slips=0.5)
    page = visit(site.table_from(record), seat=1, size=PHONE)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#review")).to_contain_text("Ben’s costliest decisions")
    expect(page.locator("#review progress")).to_have_count(0, **SLOW)
    expect(page.locator("#review polyline")).to_have_count(2)
    expect(page.locator("#review")).to_contain_text(re.compile("fewer wins? in 100.*Where the game turned"))
    check_axe(page)
    for width, height in (PHONE, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        page.locator("#review ol button").first.click()
        expect(page.locator("#advice")).to_contain_text("Find the better move.")
        expect(page.locator("#stage [data-moves]").first).to_be_attached()
        page.get_by_role("button", name="Show me").click()
        expect(page.locator("#advice")).to_contain_text("The answer: ")
        assert lit(page, "#stage")
        step_through(page)
    expect(visit(page.url.removeprefix(site.url)).get_by_role("slider")).to_have_value("9")


def step_through(page):
    slider = page.get_by_role("slider")
    page.keyboard.press("Home")
    expect(page.locator("#prompt")).to_have_text("The game begins.")
    page.get_by_role("button", name="Next move").click()
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("2")
    page.keyboard.press("ArrowUp")
    assert int(slider.input_value()) < 2
    page.get_by_role("button", name="Next round").click()
    assert int(slider.input_value()) > 2
    assert int(slider.input_value()) < 15 or page.locator("#title").text_content() != "Plethora"
    page.keyboard.press("End")
    expect(page.locator("#prompt")).to_contain_text("won the game")
    slider.fill("9")
    page.get_by_label("All cards").check()
    expect(page).to_have_url(re.compile("#move=9&seat=1&all$"))
    check_fit(page)


def test_a_damaged_record_dropped_on_the_lobby_replays_and_can_be_played_on(visit):
    text = played(short_game(plaza.game_names()[0]), seed=1).as_json()
    page = visit("/")
    expect(page.get_by_role("button", name="Open a record")).to_be_visible()

    def drop(content):
        wrap = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'g.json')); return data; }"
        page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(wrap, content)})

    drop("{}")
    expect(page.locator("#trouble")).to_contain_text("not a Plaza record")
    drop(text[:-200])
    expect(page.get_by_role("dialog")).to_contain_text("cut short or damaged after move", **SLOW)
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    page.get_by_role("button", name="Play on").click()
    page.get_by_role("button", name="Easy").click()
    page.wait_for_url("**/table.html?table=*")
    ready(page)
    expect(page.locator("body")).to_contain_text("Easy")
