"""Several people round one device."""

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import PHONE, check_axe, check_fit, ready
from tests.support.play import first_where, played, short_game
from tests.support.tables import NAMES

pytestmark = pytest.mark.browser

# All that the page tells of the game, to the eye or to a screen reader.
TOLD = """() => [...document.querySelectorAll(
    ":is(#stage, #log, #announcer, #message, #advice) *, .leaving, .tip, dialog")]
  .map((part) => [part.ariaLabel, part.dataset.tip, part.childElementCount ? "" : part.textContent].join("|"))
  .filter((words) => words !== "||").sort()"""
# Notes it at the very moment that the hand-over screen goes up.
WATCHER = f"""() => new MutationObserver(() => {{
  if (document.querySelector("#hand-over button")) window.underTheScreen ??= ({TOLD})();
  else window.underTheScreen = null;
}}).observe(document.body, {{ subtree: true, childList: true }})"""


def round_one_device(visit, table, **context):
    token, *also = table.tokens.values()
    return visit(f"/t/{table.id}", stored={"tables": {table.id: {"token": token, "also": also}}}, **context)


def finish_turn(table):
    seat = table.now()["to_move"]
    while (now := table.now())["to_move"] == seat:
        table.play(1)
    return now


def told_to(page, version):
    """What a newly opened page shows."""
    ready(page, version)
    return page.evaluate(TOLD)


def reveal(page, seat):
    page.get_by_role("button", name=f"I am {NAMES[seat]}: show my hand").click()
    expect(page.locator("#hand-over")).to_be_empty()


@pytest.mark.parametrize("name", plaza.game_names())
def test_the_page_holds_no_hand_at_a_hand_over_and_only_the_next_after_it(site, visit, name):
    table = site.table_from(first_where(name, lambda state: state.game.words.has_secrets(state.view(None))))
    page = round_one_device(visit, table, reduced_motion="no-preference")
    page.evaluate(WATCHER)
    reveal(page, table.now()["to_move"])
    page.get_by_role("button", name="Player aid").first.click()
    now = finish_turn(table)
    seat = now["to_move"]
    expect(page.locator("#hand-over")).to_contain_text(f"{NAMES[seat]}’s turn")
    public = told_to(visit(table), now["version"])
    assert page.evaluate("() => underTheScreen") == page.evaluate(TOLD) == public
    reveal(page, seat)
    own = told_to(visit(table, seat=seat), now["version"])
    assert own != public
    page.locator("#announcer").evaluate("(region) => region.replaceChildren()")  # its prompt has the name in front
    assert page.evaluate(TOLD) == [words for words in own if words != f"||{table.now(seat)['prompt']}"]


def test_from_the_lobby_to_the_first_hand_over(site, visit):
    page = visit("/", stored={"game": "plague", "name": "Ann"}, size=PHONE)
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Round this device").check()
    page.get_by_label("Player 2’s name").fill("Ben")
    page.get_by_label("Draw the seating at random").uncheck()
    check_axe(page)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#prompt")).to_have_text("Pass the device to Ann.")
    check_axe(page)
    reveal(page, 0)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Hide my hand").click()
    expect(page.locator(".hand")).to_have_count(0)
    reveal(page, 0)
    check_fit(page)
    page.locator("[data-moves]").first.dblclick()
    expect(page.locator("#hand-over")).to_contain_text("Ann led the")
    page.reload()
    expect(page.locator("#hand-over")).to_contain_text("Ben’s turn")
    expect(page.locator("#log .deed")).to_have_count(1)
    page.goto(site.url)
    expect(page.get_by_label("Bots", exact=True)).to_be_checked()
    expect(page.get_by_role("region", name="My games").get_by_role("listitem")).to_have_count(1)


def test_a_new_hand_waits_until_everyone_has_read_the_scores(site, visit):
    game = plaza.load("plague", players=2, edition={"constants": [{"name": "hand_size", "value": 1}]}, rounds_to_win=2)
    table = site.table_from(plaza.Record(game, ("deal R4", "deal R6", "play R4")))
    page = round_one_device(visit, table)
    page.get_by_role("button", name="I am Ben").click()  # whose last card plays itself
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#hand-over button")).to_be_visible()
    expect(page.locator(".hand")).to_have_count(0)


def test_the_result_names_the_winner_and_a_rematch_keeps_every_seat(site, visit):
    table = site.table_from(played(short_game("plague", 2), 1))
    page = round_one_device(visit, table)
    expect(page.get_by_role("dialog", name=table.now()["prompt"])).to_be_visible()
    page.get_by_role("button", name="Rematch").click()
    reveal(page, 1)
    expect(page.locator("#presence")).to_be_empty()


def test_no_screen_comes_while_there_is_nothing_to_hide(site, visit):
    table = site.table("plethora", ["human", "human"])
    page = round_one_device(visit, table)
    page.evaluate(WATCHER.replace("else window.underTheScreen = null;", ""))
    expect(page.locator("#prompt")).to_contain_text("Ann · ")
    assert not finish_turn(table)["has_secrets"]
    expect(page.locator("#prompt")).to_contain_text("Ben · ")
    expect(page.locator("#stage [data-moves]").first).to_be_visible()
    assert page.evaluate("() => window.underTheScreen") is None
