"""The table, in a browser."""

import pytest
from playwright.sync_api import expect

import plaza
from tests.games.plato3000.scenes import crowded, dealt, play, with_powers
from tests.support.browser import DESKTOP, PHONE, PHONE_TURNED, check_axe, check_fit, control, ready
from tests.support.server import until

pytestmark = pytest.mark.browser

# The cards and groups on which no patch of that many pixels square can be touched.
TOO_SMALL = """(least) => [...document.querySelectorAll(".fan > button")].filter((card) => {
  const box = card.getBoundingClientRect();
  const touched = (x, y) => document.elementFromPoint(x, y)?.closest("button");
  if (touched(box.x + box.width / 2, box.y + box.height / 2)?.matches(".whole-seat")) return false; // it enlarges them
  const hits = (x, y) => touched(x, y) === card;
  const [x, y] = [box.left + 2, box.top + 2];
  return ![[x + 1, y + 1], [x + least, y], [x, y + least], [x + least, y + least]].every((point) => hits(...point));
}).map((card) => card.ariaLabel)"""


@pytest.fixture
def sit(site, visit):
    """Opens a position at a table of people, as the seat that is to move."""

    def open_at(state, **context):
        table = site.table_from(plaza.Record.of(state))
        page = visit(table, seat=state.to_move, **context)
        ready(page)
        return table, page

    return open_at


def card(page, place, title, nth=0):
    return page.locator(f'{place} button[aria-label^="{title}"]').nth(nth)


def touch(target):
    """On the strip that a card's neighbours leave in view."""
    target.click(position={"x": 9, "y": 12})


def press(page, name):
    page.get_by_role("button", name=name).click()


def logged(page, text):
    expect(page.locator("#log")).to_contain_text(text)


def take_a_step(page):
    """Whatever the table asks for next, the way that a hasty player would."""
    offers = page.locator(".actions .button[data-moves]")
    if offers.count():
        offers.last.click()
        return
    for choice in (".viewed .live", ".discard .live", ".hand .card"):
        if page.locator(choice).count():
            touch(page.locator(choice).first)
            break
    offers.last.click()


def test_a_two_player_game_by_clicking(site, visit):
    table = site.table("plato3000", ["human", "easy"], {"target": 10, "round_limit": 2})
    page, sheets = visit(table, seat=0, size=PHONE), 0
    while True:
        now = until(lambda: (seen := table.now(0))["to_move"] != 1 and seen)
        ready(page, now["version"] + now["forced"])  # the page makes a forced move itself
        dialog = page.locator("dialog[open]")
        if not dialog.count():
            if not now["forced"] and not now["over"]:
                take_a_step(page)
                ready(page)
        elif dialog.get_by_role("button", name="Rematch").count():
            break
        else:
            sheets += dialog.get_by_role("rowheader", name="Philosophers").count()
            dialog.locator(".primary").click()
    assert sheets >= 1
    expect(dialog).to_contain_text("won the game")
    expect(dialog.get_by_role("rowheader", name="Round")).to_have_count(sheets)


def test_beginning_a_job_offers_only_cards_that_fit_and_a_wasteful_discard_asks_first(sit):
    _, page = sit(
        play(
            dealt("farmer farmer engine2 priest mechanic mechanic mechanic mechanic"),
            "research, draw utopia, draw physics, toss physics",
        )
    )
    touch(card(page, ".hand", "Farmer"))
    glowing = page.locator(".hand .live").evaluate_all("cards => cards.map(card => card.ariaLabel.split('.')[0])")
    assert glowing == ["Farmer", "Engine"]
    touch(card(page, ".hand", "Priest"))
    expect(page.locator(".hand .chosen")).to_have_count(1)
    press(page, "Why can’t I play it?")
    expect(page.locator("#message")).to_contain_text("No Society has Priests")
    press(page, "Discard ends turn")
    expect(page.locator("dialog")).to_contain_text("You could still begin Mechanics")
    page.keyboard.press("Escape")
    for title, nth in (("Farmer", 0), ("Farmer", 1), ("Engine", 0)):
        touch(card(page, ".hand", title, nth))
    press(page, "Begin Farmers")
    expect(page.locator(".own .powered")).to_have_attribute("data-stack", "2")
    check_axe(page)


def test_research_with_a_shed_lays_the_cards_in_the_order_shown(sit):
    state = play(with_powers("fisherman", "merchant2", hand="utopia", fishermen="free"), "research")
    _, page = sit(play(state, "look 3, draw farmer, draw priest, draw engine4"), size=PHONE, color_scheme="dark")
    touch(card(page, ".viewed", "Farmer"))
    touch(card(page, ".viewed", "Priest"))
    expect(page.locator(".research .hint")).to_contain_text("choose a card from your hand to shed")
    touch(card(page, ".hand", "Utopia"))
    press(page, "Swap the order")
    expect(page.locator(".fate")).to_have_text(["To your hand", "To your hand", "Toss second", "Shed first"])
    check_axe(page)
    press(page, "Keep these 2")
    logged(page, "You tossed an Engine (−4), and kept a Farmer and a Priest.")


def test_by_the_book_the_order_of_a_toss_and_a_shed_is_not_offered(sit):
    state = with_powers("fisherman", "merchant2", hand="utopia")
    _, page = sit(play(state, "research, draw farmer, draw priest, draw engine4"), size=PHONE)
    for place, title in ((".viewed", "Farmer"), (".viewed", "Priest"), (".hand", "Utopia")):
        touch(card(page, place, title))
    expect(page.locator(".fate")).to_have_text(["To your hand", "To your hand", "Toss first", "Shed second"])
    expect(page.get_by_role("button", name="Swap the order")).to_have_count(0)
    press(page, "Keep these 2")
    logged(page, "You shed Utopia from hand, and kept a Farmer and a Priest.")


def test_weakening_the_farmers_is_said_first(sit):
    _, page = sit(play(with_powers("farmer", hand="merchant2 merchant2 merchant2"), "explore"))
    press(page, "Begin Merchants")
    expect(page.locator("dialog")).to_contain_text("Merchants would cancel the Farmers’ 1 extra card")


def test_the_focus_leads_a_keyboard_through_a_turn_and_cards_glide(sit):
    _, page = sit(play(dealt("mechanic farmer priest fisherman"), "pass, pass"), reduced_motion="no-preference")
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.glides = 0;
      Element.prototype.animate = function (...given) { window.glides++; return animate.apply(this, given); };
    }""")
    page.locator(".deck").focus()
    page.keyboard.press("Enter")
    for place in (".viewed", ".hand"):
        expect(page.locator(f"{place} .card").first).to_be_focused()
        ready(page)
        page.keyboard.press("Enter")
        last = page.locator(".actions .button[data-moves]").last
        for _ in range(4):
            if not last.evaluate("button => button === document.activeElement"):
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    page.wait_for_function("document.querySelector('dialog[open]') || !document.querySelector('#prompt.mine')")
    if page.locator("dialog[open]").count():
        page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Ben is exploring.")
    assert page.evaluate("window.glides") >= 4


def test_a_trade_by_keyboard_alone(sit, visit):
    table, page = sit(play(dealt("mechanic farmer", players=4), "explore, trade"))
    page.locator(".hand .card").first.focus()
    for key in ("Enter", "End", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    logged(page, "You gave a Mechanic to Ben.")
    expect(page.locator("#prompt")).to_have_text("Ben is choosing a card to trade.")
    rival = visit(table, seat=2)
    logged(rival, "gave a card to Ben.")
    expect(rival.locator("#log")).not_to_contain_text("gave a Mechanic")


def test_a_soldier_points_at_a_society(sit):
    state = dealt("merchant2 merchant2 merchant3 priest", "soldier1 soldier2 soldier3")
    play(state, "explore, begin merchant2 merchant2 merchant3, discard priest, explore")
    _, page = sit(state, size=PHONE_TURNED, reduced_motion="no-preference")
    press(page, "Begin Soldiers")
    control(page, "eliminate 0 merchant3").click()
    press(page, "Eliminate Merchant (3)")
    logged(page, "You eliminated a Merchant (3)")
    expect(page.locator(".under .mini")).to_have_count(1)


def test_metaphysics_shows_all_that_comes_with_a_card_and_can_be_undone(sit):
    _, page = sit(play(with_powers("historian1", hand="metaphysics"), "pass, pass, explore, theory metaphysics"))
    touch(control(page, "take scrap 3"))
    expect(page.locator(".discard .chosen")).to_have_count(3)
    expect(page.locator(".actions .button:not(.cancel)")).to_have_count(2)
    held = page.locator(".hand .card").count()
    press(page, "Take these 3")
    expect(page.locator(".hand .card")).to_have_count(held + 3)
    press(page, "Undo")
    expect(page.locator(".hand .card")).to_have_count(held)


def test_on_a_crowded_table_every_card_can_be_touched_and_the_aid_fits_one_screen(sit):
    _, page = sit(crowded().replay(), has_touch=True)
    for width, height in (DESKTOP, PHONE_TURNED, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        check_fit(page)
        assert page.evaluate(TOO_SMALL, 19) == []
        page.locator(".tool-aid").dispatch_event("click")
        assert page.locator(".dialog-body").evaluate("body => body.scrollHeight - body.clientHeight") <= 1
        press(page, "Close")
    check_axe(page)
