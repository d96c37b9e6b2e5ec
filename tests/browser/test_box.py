"""The companion for a game played with the box."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import PHONE, check_axe, lit, press, ready
from tests.support.sweep import faults_of

pytestmark = pytest.mark.browser
games = pytest.mark.parametrize("name", plaza.game_names())


def begun(visit, name, tool, names=("Ann", "<Ben>"), fill=lambda page: None):
    page = visit("/", size=PHONE, stored={"game": name})
    press(page, tool)
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("radio", name=str(len(names)), exact=True).check()
    for seat, each in enumerate(names, 1):
        dialog.get_by_label(f"Player {seat}", exact=True).fill(each)
    fill(page)
    press(page, "Begin")
    page.wait_for_url(re.compile("pad=|followed="))
    return page


def tap(page, *labels):
    for label in labels:
        page.locator(".chips").get_by_role("button", name=label, exact=True).click()


def test_a_pad_is_tapped_in_or_typed_corrected_and_kept(site, visit):
    page = begun(visit, "plato3000", "Score pad")
    press(page, "Score round 1")
    tap(page, "Farmer", "Farmer", "Farmer")
    press(page, "Hand")
    tap(page, "Priest")
    page.reload()
    expect(page.get_by_role("list", name="The working")).to_have_text("Society+9Left in hand−2")
    page.get_by_label("<Ben>’s score").fill("-3")
    check_axe(page)
    press(page, "Save")
    expect(page.locator(".won td")).to_have_text(["7", "−3"])
    expect(page.get_by_role("status")).to_have_text("<Ben> starts round 2.")
    press(page, "Correct Round 1")
    page.get_by_label("<Ben>’s score").fill("101")
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("<Ben> won.")
    page.goto(site.url)
    expect(page.get_by_role("region", name="Played with the box")).to_contain_text("<Ben> won")


def test_plagues_piles_give_the_round_and_a_slip_is_named(visit):
    page = begun(visit, "plague", "Score pad")
    press(page, "Score round 1")
    tap(page, "Red 4", "Doubled by a Princess", "Plague 6", "Red 4")
    expect(page.locator(".finish")).to_contain_text("The red 4 is on top of two piles.")
    page.get_by_role("button", name="Remove Red 4").last.click()
    press(page, "Save")
    expect(page.locator("tbody td")).to_have_text(["14", "0", "1", "0"])
    expect(page.get_by_role("status")).to_have_text("Round 2: Ann deals, and <Ben> leads.")


def test_plethoras_sale_takes_a_card_that_the_edition_lacks(visit):
    page = begun(visit, "plethora", "Score pad")
    press(page, "Score the game")
    press(page, "Another card…")
    page.get_by_label("Bonus").fill("4")
    press(page, "Add")
    page.get_by_label("Pearl", exact=True).fill("2")
    expect(page.get_by_role("list", name="The working")).to_contain_text("1 sale+9")
    press(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Ann won.")


def test_a_trick_is_settled_with_its_rule(visit):
    page = visit("/", size=PHONE, stored={"game": "plague"})
    page.get_by_role("link", name="Settle a trick").click()
    tap(page, "Green 13", "Red 2", "Plague 6", "Blue 5")
    expect(page.get_by_role("status")).to_have_text(
        "The red 2 wins: red trumps green. The trick is plagued, worth -6 VP. See the rule"
    )
    check_axe(page)


@pytest.mark.parametrize(
    ("name", "query", "answer"),
    [
        ("plethora", "what happens when the silver supply runs out", "nothing is owed"),
        ("plato3000", "what does shed mean", "Research Discard"),
        ("plato3000", "joker", "Engines"),
        ("plague", "battlefield", "Playing a trick"),
    ],
)
def test_the_rules_answer_a_search_in_either_vocabulary(visit, name, query, answer):
    page = visit(f"/games/{name}/rules.html", size=PHONE)
    page.get_by_role("searchbox").fill(query)
    best = page.get_by_role("list", name="Passages found").get_by_role("button").first
    expect(best).to_contain_text(answer)
    best.click()
    expect(page.locator(".found")).to_be_in_viewport()
    page.get_by_role("link", name="Contents").click()
    expect(page.get_by_role("navigation", name="Contents")).to_be_in_viewport()


@games
def test_the_aid_prints_on_one_page(visit, name):
    page = visit(f"/games/{name}/rules.html")
    page.get_by_role("link", name="Aid to print").click()
    expect(page.locator("#work li").first).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin={"top": "2cm", "bottom": "2cm"}))) == 1


@games
def test_a_real_game_is_followed_with_a_hint_a_correction_and_a_review(visit, name):
    page = begun(visit, name, "Follow a real game")
    saved = "() => JSON.parse(localStorage['plaza.box'])[0].steps.length"
    hinted, choices = 0, page.locator("#following .chip:enabled")
    offered = page.locator(":is(#stage, dialog) [data-moves]:not([aria-pressed=true])").filter(visible=True)
    while hinted < 4:
        count = page.evaluate(saved)
        expect(page.locator("#following h2")).to_be_visible()
        if choices.count():
            choices.nth(count * 7 % choices.count()).click()
            page.wait_for_function(f"() => ({saved})() > {count}")
            continue
        ready(page)
        if page.locator(".tool[aria-label=Hint]:not([aria-disabled=true])").count():
            press(page, "Hint")
            expect(page.locator("#advice small")).to_be_visible()
            lit(page, "#stage")[0].press("Enter")
            hinted += 1
        for _ in range(10):
            ready(page)
            if page.evaluate(saved) == count:
                buttons = offered.and_(page.locator(".button, .offer"))
                (buttons if buttons.count() else offered).first.press("Enter")
        assert page.evaluate(saved) > count
    count = page.evaluate(saved)
    press(page, "Back")
    page.wait_for_function(f"() => ({saved})() === {count - 1}")
    page.reload()
    ready(page)
    assert faults_of(page) == []
    page.locator("#following").get_by_role("button", name="Review").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your costliest decisions")


def test_what_version_1_kept_opens_and_a_finished_game_is_reviewed(site, visit):
    kept = json.loads((Path(__file__).parent / "saved/box-1.json").read_text())
    page = visit("/", size=PHONE, stored={"box": kept})
    listed = page.get_by_role("region", name="Played with the box").get_by_role("link")
    listed.last.click()
    expect(page.locator(".won td")).to_have_text(["7", "−3"])
    page.goto(site.url)
    listed.first.click()
    expect(page.locator("#following h2")).to_have_text("The game is over.")
    page.locator("#following").get_by_role("button", name="Review").click()
    expect(page.get_by_role("dialog").locator(".verdicts li").first).to_contain_text("in 100")
    expect(page.get_by_role("progressbar")).to_have_count(0)
