"""What stands in for the features that Safari 16.4 lacks, and what a browser older than that is told."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, press, ready

pytestmark = pytest.mark.browser

NOTICE = "getComputedStyle(document.documentElement, '::before').content"


@pytest.mark.parametrize("path", ["/", "/table.html?game=plague&lesson=none", "/games/plague/rules.html"])
def test_only_a_browser_that_is_too_old_is_told_so(visit, path):
    def without_the_lh_unit(route):
        route.fulfill(body=route.fetch().text().replace("1lh", "1unknown"), content_type="text/css")

    page = visit(path, size=PHONE)
    assert page.evaluate(NOTICE) == "none"
    page.route("**/tokens.css", without_the_lh_unit)
    page.reload()
    assert "too old for Plaza" in page.evaluate(NOTICE)
    assert page.evaluate("document.body.getBoundingClientRect().y + scrollY") > 40


def test_the_menu_closes_as_a_popover_would(visit, site):
    page = visit(site.table("plague", ["human", "human", "human"]), seat=0)
    ready(page, 1)
    menu, button = page.locator("#menu"), page.get_by_role("button", name="Menu")

    def by_keyboard():
        page.keyboard.press("Tab")
        expect(menu.get_by_role("button").first).to_be_focused()
        page.keyboard.press("Escape")
        expect(button).to_be_focused()

    for close in (button.click, page.locator("#title").click, by_keyboard):
        press(page, "Menu")
        expect(menu).to_be_visible()
        expect(button).to_have_attribute("aria-expanded", "true")
        close()
        expect(menu).to_be_hidden()


@pytest.mark.parametrize(("scheme", "cloth"), [("light", "rgb(107, 52, 73)"), ("dark", "rgb(56, 32, 47)")])
def test_a_colour_follows_the_systems_scheme(visit, scheme, cloth):
    page = visit("/", color_scheme=scheme)
    page.evaluate("document.body.style.color = 'var(--if-light, #6b3449) var(--if-dark, #38202f)'")
    expect(page.locator("body")).to_have_css("color", cloth)
