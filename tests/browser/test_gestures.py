"""A tap does what it says and no more, one Undo takes it back, and settings and places hold."""

import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.games.plato3000 import scenes
from tests.support.browser import PHONE, control, from_menu, press, ready
from tests.support.play import first_where, played, short_game
from tests.support.server import Server
from tests.support.sweep import faults_of

pytestmark = pytest.mark.browser
games = pytest.mark.parametrize("name", plaza.game_names())


def at(site, visit, record, size=PHONE, **more):
    table, seat = site.table_from(record), record.replay().to_move
    ready(page := visit(table, seat=seat, size=size, **more))
    return table, page


def controls_in(state):
    return state.game.words.controls(state.view(state.to_move), ["Ann", "Ben"])


def test_one_undo_takes_back_a_whole_purchase(site, visit):
    def large(state):
        return [offer for offer in controls_in(state)["offers"][:2] if len(offer["moves"]) > 2 and offer["usual"]]

    record = first_where("plethora", large)
    _, page = at(site, visit, record)
    before = page.locator(".players").inner_html()
    page.locator(f".tray [data-gesture='{'|'.join(large(record.replay())[0]['moves'])}']").click()
    ready(page, len(record.moves) + 3)
    press(page, "Undo")
    ready(page, len(record.moves) + 4)
    assert page.locator(".players").inner_html() == before
    press(page, "Undo")
    expect(page.get_by_role("dialog")).to_contain_text("Ask to take back")


def test_a_touch_reads_a_nobility_card_and_only_its_button_buys_it(site, visit):
    record = first_where("plethora", lambda state: controls_in(state).get("keeps"))
    table, page = at(site, visit, record, size=(1366, 768))
    page.locator(".keep.live").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("the most nobility wins")
    assert table.get(0)["version"] == len(record.moves)
    page.get_by_role("button", name=re.compile("^Buy for")).click()
    ready(page, len(record.moves) + 1)
    assert table.get(0)["log"][len(record.moves)]["move"].startswith("ennoble")


def test_buy_nobility_stays_without_gold_and_unused_dice_are_asked_about(site, visit):
    def broke(state):
        now = controls_in(state)
        return now.get("routes") and any(barred["kind"] == "ennoble" for barred in now["barred"])

    _, page = at(site, visit, first_where("plethora", broke), size=(1366, 768))
    page.get_by_role("button", name="Buy nobility").click(force=True)
    expect(page.locator("#message")).to_contain_text("gold, and you have 0")
    press(page, "End turn")
    expect(page.get_by_role("dialog")).to_contain_text("left, which will not keep")


def test_escape_and_cancel_drop_a_choice(site, visit):
    state = scenes.play(scenes.dealt("priest", players=4), "explore")
    _, page = at(site, visit, plaza.Record.of(state))
    for drop in (lambda: page.keyboard.press("Escape"), lambda: press(page, "Cancel")):
        page.locator(".hand .card").last.click()
        expect(page.locator(".hand .chosen")).to_have_count(1)
        drop()
        expect(page.locator(".hand .chosen")).to_have_count(0)


def test_the_enter_that_ends_a_composition_sends_nothing(site, visit):
    table = site.table("plague", ["human", "human"])
    page = visit(table, seat=0)
    field = page.get_by_role("textbox", name="Chat")
    field.fill("にほん")
    devtools = page.context.new_cdp_session(page)
    for code, left in ((229, "にほん"), (13, "")):
        devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": code, "text": "\r"}
        )
        assert field.input_value() == left


@pytest.mark.parametrize("name", ["plato3000", "plethora"])
def test_a_slow_pace_holds_a_bots_moves_back(site, visit, name):
    record = first_where(
        name,
        lambda state: (
            state.to_move == 0
            and state.legal_moves()[-1].split()[0] in ("end", "discard")
            and len(state.legal_moves()) > 1
        ),
    )
    table = site.table_from(record, ["human", "easy"])
    page = visit(table, seat=0, pace=10_000)
    ready(page)
    page.evaluate(
        """() => {
      const set = setTimeout;
      window.waits = [];
      window.setTimeout = (act, ms) => (waits.push(ms), set(act, ms));
    }"""
    )
    table.move(0, record.replay().legal_moves()[-1])
    page.wait_for_function("() => waits.some((ms) => ms > 1e6)")
    site.until(lambda: table.get(0)["to_move"] == 0)
    assert re.match("You|Easy bot rolled", page.locator("#log .deed").last.text_content())


def test_a_colour_lasts_to_the_next_table(site, visit):
    page = visit(site.table("plague", ["human", "easy"]), seat=0)
    from_menu(page, "Your colour")
    press(page, "Teal")
    page.wait_for_function("() => localStorage['plaza.colour']")
    second = site.table("plethora", ["human", "easy"])
    page.goto(f"{second.url}#seat={second.tokens[0]}")
    assert site.until(lambda: second.get(0)["seats"][0]["colour"] == "teal")


def test_a_reload_keeps_a_lessons_place_with_its_trick_on_the_table(visit):
    page = visit("/table.html?game=plague&lesson=first-game", size=PHONE)
    ready(page)
    control(page, "play R12").click()
    for _ in range(2):
        expect(page.locator(".coach")).to_contain_text("Yours!")
        expect(page.locator(".trick .card")).to_have_count(3)
        page.locator(".hand .card").last.click(force=True)
        expect(page.locator(".ahead")).to_have_count(0)
        page.reload()


def test_a_game_in_play_comes_first_and_follows_the_server_to_another_port(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit(server.table("plague", ["human", "easy"]))
        page.goto(server.url)
        press(page, "Play")
        page.wait_for_url("**/table.html?table=*")
        ready(page)
        page.goto("about:blank")
        old, server.port = server.port, 0
        server.restart()
        assert server.port != old
        page.goto(server.url)
        game = page.get_by_role("region", name="My games")
        expect(game).to_contain_text("Round 1 · Rounds won: 0 to 0")
        assert game.bounding_box()["y"] < page.locator("#arcade").bounding_box()["y"]
        game.get_by_role("link").click()
        expect(page.locator(".hand .card")).to_have_count(9)
        page.context.close()


def test_a_saved_record_opens_with_its_names_and_seat(site, visit, tmp_path):
    table = site.table_from(played(short_game("plato3000"), 1), ["easy", "human"])
    page = visit(table, seat=1)
    with page.expect_download() as saving:
        page.get_by_role("dialog").get_by_role("button", name="Save record").click()
    saving.value.save_as(tmp_path / "game.json")
    page = visit("/")
    page.locator("#records input").set_input_files(tmp_path / "game.json")
    expect(page.get_by_label("Through whose eyes")).to_have_value("1")
    page.get_by_label("Through whose eyes").select_option("0")
    press(page, "Next move")
    expect(page.locator(".own .name")).to_have_text("Easy")
    expect(page.locator(".research .card")).to_have_count(2)
    expect(page.locator("#log")).not_to_contain_text("You")


@games
def test_large_text_and_forced_colours(site, visit, name):
    def enlarged(page):
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        page.wait_for_function("() => getComputedStyle(document.body).fontSize === '32px'")
        return page

    lobby = enlarged(visit("/", size=PHONE, stored={"game": name}, forced_colors="active"))
    chosen, other = (lobby.locator(f".segments label:has({has})").first for has in (":checked", ":not(:checked)"))
    paint = "label => getComputedStyle(label).backgroundColor"
    assert chosen.evaluate(paint) != other.evaluate(paint)
    assert lobby.evaluate("() => document.documentElement.scrollWidth") == PHONE[0]
    _, page = at(site, visit, first_where(name, lambda state: True), forced_colors="active")
    assert faults_of(enlarged(page)) == []
    assert page.locator("#stage button").last.evaluate("e => getComputedStyle(e).forcedColorAdjust") == "none"
    press(page, "Menu")
    assert page.locator("#menu").bounding_box()["x"] >= 0


def test_arrows_go_row_by_row_and_the_focus_follows_the_pawn(site, visit):
    def steps(state):
        return [
            place
            for place, routes in controls_in(state).get("routes", {}).items()
            if routes[0]["dice"] != ["all"] and len(routes[0]["dice"]) == 1
        ]

    record = first_where("plethora", lambda state: steps(state) and state.table.dice.left == 3)
    _, page = at(site, visit, record)
    rows = {place: spot[1] for place, spot in record.replay().view(None).as_dict()["city"].items()}
    focused = "() => document.activeElement.dataset.place"
    for place in (place for place, row in rows.items() if row > min(rows.values())):
        page.locator(f"[data-place='{place}']").focus()
        page.keyboard.press("ArrowUp")
        assert rows[page.evaluate(focused)] == rows[place] - 1
    goal = steps(record.replay())[0]
    page.locator(f"[data-place='{goal}']").focus()
    page.keyboard.press("Enter")
    if page.locator(".callout").count():
        page.keyboard.press("Enter")
    ready(page, len(record.moves) + 1)
    assert page.evaluate(focused) == goal
