"""House rules and editions, from the lobby's form to the table and its rules page."""

import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.browser.test_plague import dealt
from tests.support.browser import PHONE, check_axe, check_fit, press, ready
from tests.support.play import played

pytestmark = pytest.mark.browser

EDITION = {"constants": [{"name": "hand_size", "value": 5}, {"name": "fortress_vp_6", "value": 20}]}


def follow(page, link):
    """Opens the link in this tab, and gives the rules page's statement of what it shows."""
    page.goto(link.get_attribute("href"))
    return page.get_by_role("complementary", name="Which rules these are")


def test_a_house_rule_goes_from_the_lobby_to_a_friend_and_the_rules_page(site, visit):
    stored = {"game": "plague", "name": "Ann", "editions.plague": [{"name": "<b>Short</b>", "tables": EDITION}]}
    host = visit("/", size=PHONE, stored=stored)
    host.get_by_role("radio", name="2", exact=True).check()
    host.get_by_text("None: by the rulebook").click()
    host.get_by_role("combobox", name="The Fortress").select_option("follows")
    host.get_by_role("combobox", name="Edition").select_option("<b>Short</b>")
    expect(host.locator("summary").first).to_have_text("House rules 1 changed")
    expect(host.locator(".house-rule.changed")).to_contain_text("The Fortress")
    assert host.evaluate("() => document.body.scrollWidth") == PHONE[0]
    check_axe(host)

    def check_rules(page, whose):
        showing = follow(page, page.get_by_role("link", name="Rules", exact=True))
        expect(showing).to_contain_text(re.compile(f"{whose}.*The Fortress: Must follow suit.*<b>Short</b>"))
        text = " ".join(page.get_by_role("main").inner_text().split())
        assert "does not excuse you" in text and "always playable" not in text
        assert "dealt five cards" in text and "11 or 20 VP" in text and "Reconstructed" not in text
        expect(page.get_by_role("img", name="Playable when you cannot follow").first).to_be_visible()

    check_rules(host, "setting up")
    host.go_back()
    expect(host.get_by_role("combobox", name="The Fortress")).to_have_value("follows")  # in sight, as it is changed
    host.get_by_label("Friends by link").check()
    press(host, "Play")
    friend = visit(host.get_by_role("textbox", name="The table’s link").input_value().removeprefix(site.url))
    expect(friend.locator("#room .house-rules")).to_have_text("House rulesThe Fortress: Must follow suit")
    friend.get_by_label("Your name").fill("Ben")
    press(friend, "Sit here")
    press(host, "Start")
    expect(friend.locator("#edition")).to_contain_text("The Fortress: Must follow suit")
    ready(host, 1)
    check_fit(host)
    press(friend, "Menu")
    check_rules(friend, "your table")
    assert re.fullmatch(r".*/rules.html\?table=\w+", friend.url)
    expect(follow(friend, friend.get_by_role("link", name="See the usual rules"))).to_contain_text("usual rules")
    expect(friend.get_by_text("so it is always playable")).to_be_visible()


def test_a_replay_and_a_lesson_show_their_own_rules(site, visit):
    game = plaza.load("plato3000", players=4, partners="off", target=20, round_limit=1)
    page = visit(f"/replay/{site.table_from(played(game, 1)).id}")
    expect(follow(page, page.locator("#edition a"))).to_contain_text(re.compile("this replay.*Each for themselves"))
    expect(page.get_by_role("main")).to_contain_text("somebody has 20 points")
    expect(page.get_by_text("nobody trades")).to_be_visible()
    expect(page.locator("#trade")).to_have_text("With no partners, there is no trade.", use_inner_text=True)
    page.goto(f"{site.url}/learn/plague/first-game")
    press(page, "Menu")
    expect(follow(page, page.get_by_role("link", name="Rules"))).to_contain_text("this lesson")
    expect(page.get_by_role("main")).to_contain_text("whoever takes one round.")


def test_an_opened_record_brings_its_edition_to_the_rules_page(visit):
    record, page = played(plaza.load("plague", players=2, edition=EDITION, rounds_to_win=1), 1), visit("/")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record.as_json().encode()}
    page.locator("#records input").set_input_files(file)
    expect(follow(page, page.locator("#edition a"))).to_contain_text("Custom edition")
    expect(page.get_by_role("main")).to_contain_text("dealt five cards")


@pytest.mark.parametrize("query", ["table=gone", "players=2&edition=Lost", 'players=2&options={"princess":"odd"}'])
def test_rules_that_cannot_be_found_give_way_to_the_usual_ones_and_say_so(visit, query):
    page = visit(f"/games/plague/rules.html?{query}")
    expect(page.get_by_role("complementary")).to_contain_text(re.compile("cannot be shown.*the usual rules"))
    expect(page.get_by_role("main").get_by_role("img").first).to_be_visible()


def test_four_play_plato_each_for_themselves(site, visit):
    table = site.table("plato3000", ["human"] * 4, {"partners": "off"})
    page = visit(table, seat=0, size=PHONE)
    page.locator(".viewed button").first.click()
    page.locator(".research .primary").click()
    expect(page.get_by_text("Choose a card").or_(page.locator(".actions .primary")).first).to_be_visible()
    check_fit(page)
    page.locator(".whole-seat").first.click()
    press(page, "Scores")
    assert not re.search("partner|team|trade", page.locator("body").aria_snapshot(), re.IGNORECASE)
    page.keyboard.press("Escape")
    press(page, "Menu")
    page.locator("#menu").get_by_role("button", name="Player aid").click()
    expect(page.get_by_role("dialog")).to_contain_text("play one Theory.")


@pytest.mark.parametrize(("princess", "safe"), [("book", ", safe from Mercenaries"), ("narrow", "")])
def test_a_princess_pile_says_whether_it_is_guarded(site, visit, princess, safe):
    record = dealt("R9 G1 G3", "R2 G2 G4", moves=["play R9", "play R2"], princess=princess)
    pile = visit(site.table_from(record), seat=1).locator(".pile")
    expect(pile).to_have_attribute("aria-label", re.compile(f"^Pile 1: 5 VP{safe}\\. "))
