"""Round one device, a hand is covered whenever the page is left or hidden, with no help from the server."""

import pytest
from playwright.sync_api import expect, sync_playwright

import plaza
from tests.browser.test_one_device import TOLD, reveal, round_one_device
from tests.support.browser import PHONE, from_menu, launch, lit, press, ready
from tests.support.play import first_where

pytestmark = pytest.mark.browser
games = pytest.mark.parametrize("name", plaza.game_names())

HIDE_THE_PAGE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def chromium():
    """With the back-forward cache on, as it is in people's browsers."""
    with (
        sync_playwright() as playwright,
        launch(playwright, "--enable-bfcache", ignore_default_args=["--disable-back-forward-cache"]) as browser,
    ):
        yield browser


@pytest.fixture
def showing_a_hand(site, visit):
    def showing_a_hand(name):
        def wanted(state):
            return state.game.words.has_secrets(state.view(None)) and len(state.legal_moves()) > 1

        table = site.table_from(first_where(name, wanted), hints=True)
        page, seat = round_one_device(visit, table), table.now()["to_move"]
        reveal(page, seat)
        expect(page.locator("#stage [data-moves]").first).to_be_attached()
        return page, seat

    return showing_a_hand


@games
def test_back_shows_no_hand(site, showing_a_hand, name):
    page, seat = showing_a_hand(name)
    page.evaluate(f"() => addEventListener('pageshow', () => (window.restored = ({TOLD})()))")
    page.get_by_role("link", name="Plaza’s lobby").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.go_back(wait_until="commit")
    assert page.wait_for_function("() => window.restored").json_value() == []  # only a cached page has that
    reveal(page, seat)


@games
@pytest.mark.parametrize("how", ["menu", "hidden"])
def test_the_hand_goes_with_no_network(showing_a_hand, name, how):
    page, seat = showing_a_hand(name)
    if name == "plague":
        press(page, "Hint")
        expect(page.locator("#advice")).to_contain_text("You then win")
    page.context.set_offline(True)
    if how == "menu":
        from_menu(page, "Hide my hand")
    else:
        press(page, "Player aid")
        page.evaluate(HIDE_THE_PAGE)
    assert page.evaluate(TOLD) == []
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})  # which makes some tables draw again
    expect(page.locator("#trouble")).to_contain_text("The connection is lost")
    expect(page.locator("#prompt")).to_have_text("The hand is hidden.")
    assert page.evaluate(TOLD) == []
    page.evaluate("() => delete document.hidden")
    page.context.set_offline(False)
    reveal(page, seat)
    expect(page.locator("#stage [data-moves]").first).to_be_attached()
    assert not lit(page, "#stage")


def test_a_trick_being_shown_and_a_late_refusal_bring_no_hand_back(site, visit):
    game = plaza.load("plague", players=2, edition={"constants": [{"name": "hand_size", "value": 3}]})
    deals = [f"deal {card}" for card in ("R4", "G1", "G3", "R6", "B2", "B3")]
    page = round_one_device(visit, site.table_from(plaza.Record(game, (*deals, "play R4"))), pace=1)
    reveal(page, 1)
    page.clock.install()
    late = []
    page.route("**/table.why", lambda route: late.append((route, route.fetch())))
    page.get_by_role("button", name="Blue 2").click(force=True)
    page.get_by_role("button", name="Red 6").click()
    expect(page.locator(".verdict")).to_be_visible()
    page.route("**/table.read", lambda route: route.abort())
    page.evaluate(HIDE_THE_PAGE)
    ((route, response),) = late
    with page.expect_request_finished():
        route.fulfill(response=response)
    page.clock.run_for(5000)
    assert page.evaluate(TOLD) == []


def test_the_hand_goes_when_the_turn_passes_even_if_the_network_then_fails(showing_a_hand):
    page, _ = showing_a_hand("plague")
    page.route("**/table.read", lambda route: route.abort())
    page.locator("[data-moves]").first.click()
    expect(page.locator("#prompt")).to_have_text("The hand is hidden.")
    assert page.evaluate(TOLD) == []


def test_someone_alone_at_their_device_keeps_their_hand(site, visit):
    page = visit(site.table("plague", ["human", "human"]), seat=0)
    ready(page, 1)
    page.evaluate(HIDE_THE_PAGE)
    assert page.locator(".hand button").count() == 9
