"""Plague's table, played as a person plays it."""

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import DESKTOP, PHONE, PHONE_TURNED, check_axe, check_fit, control, ready
from tests.support.play import played, short_game

pytestmark = pytest.mark.browser


def dealt(*hands, moves=(), rounds_to_win=1, **options):
    """A record in which each seat holds just the cards named."""
    hands = [hand.split() for hand in hands]
    edition = {"constants": [{"name": "hand_size", "value": len(hands[0])}]}
    game = plaza.load("plague", players=len(hands), edition=edition, rounds_to_win=rounds_to_win, **options)
    return plaza.Record(game, (*(f"deal {card}" for hand in hands for card in hand), *moves))


def card(page, name):
    return page.get_by_role("group", name="Your hand").get_by_role("button", name=name)


def moves_of(table):
    return [entry["move"] for entry in table.get()["log"] if entry["move"] and not entry.get("quiet")]


def play_to_the_end(page, act):
    """Calls `act` on each thing that waits for the player. A last card is left to play itself."""
    waiting = page.locator(
        "#stage:not([data-busy]) [data-moves]:not(.hand:not(:has(.hold + .hold)) *), dialog .primary"
    )
    summaries = 0
    while (label := waiting.last.text_content()) != "Rematch":
        summaries += label == "Continue"
        version = int(page.locator("#stage").get_attribute("data-version"))
        act(waiting.last)
        ready(page, version + 1)
    return summaries


def test_a_whole_game_by_touch_and_by_the_book_then_its_record_and_a_rematch(site, visit):
    table = site.table("plague", ["easy", "human"])
    page = visit(table, seat=1, size=PHONE, has_touch=True)
    assert play_to_the_end(page, lambda waiting: waiting.tap()) == table.now()["view"]["round"] >= 3
    expect(page.get_by_role("dialog")).to_contain_text("won the game")
    check_axe(page)
    with page.expect_download() as saving:
        page.get_by_role("dialog").get_by_role("button", name="Save record").click()
    assert list(plaza.Record.load(saving.value.path()).replay().winners) == table.now()["view"]["winners"]
    page.get_by_role("button", name="Rematch").click()
    expect(page).not_to_have_url(table.url)
    expect(page.locator(".hand button")).to_have_count(9)


def test_a_whole_game_by_keyboard_alone(site, visit):
    table = site.table_from(dealt("R4 G1 G9 B2", "R6 B3 G2 P2", rounds_to_win=2), ["human", "easy"])
    page = visit(table, seat=0)
    ready(page)
    while not page.locator(".hand :focus").count():
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".hand button").last).to_be_focused()
    page.keyboard.press("Home")

    def press(_):
        while not page.locator("[data-moves]:focus, dialog .primary:focus").count():
            expect(page.locator(".hand :focus")).to_have_count(1)
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    assert play_to_the_end(page, press) >= 2
    assert table.now()["over"]


def test_an_illegal_card_says_why_and_links_to_its_rule(site, visit):
    table = site.table_from(dealt("R4 G1", "R6 B2", moves=["play R4"]))
    page = visit(table, seat=1)
    card(page, "Blue 2").click(force=True)
    expect(page.locator("#message")).to_contain_text("Red was led and you hold the red 6, so you must play red.")
    rule = f"{site.url}/games/plague/rules.html?table={table.id}#follow"
    expect(page.get_by_role("link", name="See the rule")).to_have_attribute("href", rule)
    assert moves_of(table) == ["play R4"]


def test_a_card_chosen_while_waiting_is_played_only_if_it_is_legal(site, visit):
    table = site.table_from(dealt("R8 G8 G6 B8", "R6 B2 G1 R1"))
    page = visit(table, seat=1)
    card(page, "Red 6").click()
    expect(card(page, "Red 6")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Play the red 6 when my turn comes").click()
    table.move(0, "play R8")
    expect(page.locator("#log")).to_contain_text("You played the red 6.")
    card(page, "Blue 2").click()
    page.get_by_role("button", name="when my turn comes").click()
    table.move(0, "play G8")
    expect(page.locator("#message")).to_contain_text("you must play green")
    assert moves_of(table) == ["play R8", "play R6", "play G8"]


def test_a_stray_tap_while_waiting_plays_nothing(site, visit):
    table = site.table_from(dealt("R8 G8", "R6 B2"))
    page = visit(table, seat=1)
    card(page, "Red 6").click()
    table.move(0, "play R8")
    expect(page.locator("#prompt")).to_have_text("Your turn: follow red.")
    ready(page)
    assert moves_of(table) == ["play R8"]


def test_a_double_click_plays_one_card(site, visit):
    table = site.table_from(dealt("R1 R2 R3 R4", "R5 R6 R8 R11", moves=["play R1"]))
    page = visit(table, seat=1)
    card(page, "Red 8").hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator("#prompt")).to_have_text("Your turn: lead a card.")
    page.evaluate("""() => document.querySelector(".hand button")
        .dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 2}))""")
    ready(page)
    assert moves_of(table) == ["play R1", "play R8"]
    card(page, "Red 5").dblclick()
    expect(page.locator("#prompt")).to_contain_text("Waiting for Ann")
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)
    assert moves_of(table) == ["play R1", "play R8", "play R5"]


def test_a_trick_stays_with_its_reason_and_can_be_seen_again(site, visit):
    table = site.table_from(dealt("G4 G1", "R6 B2", moves=["play G4"]))
    page = visit(table, seat=1, pace=0.5)
    card(page, "Red 6").click()
    expect(page.locator(".verdict")).to_have_text("You won: red trumps green.8 VP")
    expect(page.locator("#announcer")).to_contain_text("You won the trick with the red 6")
    page.get_by_role("button", name="Last trick").click()
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(2)
    expect(page.locator("#log")).to_contain_text("You led the blue 2.")  # a last card plays itself


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_glide_unless_motion_is_reduced(site, visit, motion):
    page = visit(site.table_from(dealt("G4 G1 G3", "R6 B2 B3", moves=["play G4"])), seat=1, reduced_motion=motion)
    ready(page)
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...how) { moved.push(this.ariaLabel); return animate.apply(this, how); };
    }""")
    card(page, "Red 6").click()
    expect(page.locator("#prompt")).to_have_text("Your turn: lead a card.")
    moved = {label.partition(",")[0] for label in page.evaluate("() => moved") if label}
    assert moved >= {"Red 6", "Green 4"} if motion == "no-preference" else not moved
    expect(page.locator(".leaving")).to_have_count(0)


def test_a_round_summary_stays_while_the_game_goes_on(site, visit):
    table = site.table_from(dealt("R4", "R6", rounds_to_win=3, expansion="none"), ["human", "easy"])
    page = visit(table, seat=0)
    summary = page.get_by_role("dialog", name="won round 1 with 8 VP")
    expect(summary).to_be_visible()
    table.wait()
    check_axe(page)
    assert len(moves_of(table)) == 3
    summary.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("dialog", name="round 2")).to_be_visible()


@pytest.mark.parametrize(
    ("hands", "earlier", "answer", "shown"),
    [
        (("R4 R9 G1", "R1 R2 G2"), "R4 R1 R9 R2", "double 1", "Double+10 VP"),
        (("R1 R7 G1", "R4 R2 G2"), "R1 R4 R2 R7", "swap 1", "Ben+10 VP"),
        (("R4 cleric G1", "P2 G3 G2"), "R4 P2 cleric G3", "cover 1", "Cover+2 VP"),
        (("R10 G1", "R2 G2"), "R10 R2", "top R2", "On top+12 VP"),
        (("R14 G1", "R2 G2"), "R14 R2", "lead 1", "Ben"),
    ],
)
def test_each_power_asks_its_question(site, visit, hands, earlier, answer, shown):
    table = site.table_from(dealt(*hands, moves=[f"play {id}" for id in earlier.split()]))
    page = visit(table, seat=0, size=PHONE)
    ready(page)
    check_fit(page)
    before = table.now(0)
    expect(page.locator(".answer")).to_have_count(len(before["legal_moves"]))
    expect(control(page, answer)).to_contain_text(shown)
    control(page, answer).click()
    ready(page, before["version"] + 1)
    assert answer in moves_of(table)


def test_a_long_press_shows_a_power_and_plays_nothing(site, visit):
    table = site.table_from(dealt("R9 G1", "R2 G2"))
    page = visit(table, seat=0, size=PHONE, has_touch=True)
    box = card(page, "Princess").bounding_box()
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]}
    )
    expect(page.locator(".tip")).to_contain_text("double an earlier pile")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    card(page, "Green 1").tap()
    expect(page.locator("#log")).to_contain_text("You led the green 1.")


@pytest.mark.parametrize(("players", "scheme"), [(2, "light"), (6, "dark")])
def test_the_table_fits_every_screen_and_axe_finds_nothing(site, visit, players, scheme):
    record = played(short_game("plague", players), seed=1)
    record = plaza.Match.resume(record, upto=players * 11 + 1).record
    page = visit(site.table_from(record), seat=record.replay().to_move, color_scheme=scheme)
    ready(page)
    check_axe(page)
    for width, height in (DESKTOP, (820, 1180), PHONE_TURNED, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        check_fit(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Player aid").click()
    expect(page.get_by_role("dialog")).to_contain_text("Mercenary")
    check_axe(page)


def test_undo_takes_back_an_answer(site, visit):
    table = site.table_from(dealt("R14 G1 G3", "R2 G2 G4", moves=["play R14", "play R2"]))
    page = visit(table, seat=0)
    page.get_by_role("button", name="Give the lead to Ben").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#log li").last).to_have_text("You took back 1 move.")
    ready(page)
    expect(page.get_by_role("button", name="Keep the lead")).to_be_visible()


def test_a_trick_that_was_taken_back_is_not_the_last_trick(site, visit):
    table = site.table_from(dealt("R4 G1 G3", "R6 G2 G4", moves=["play R4"]), ["easy", "human"])
    page = visit(table, seat=1)
    card(page, "Red 6").click()
    expect(page.get_by_role("button", name="Last trick")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(card(page, "Red 6")).to_be_visible()
    expect(page.get_by_role("button", name="Last trick")).to_have_count(0)
