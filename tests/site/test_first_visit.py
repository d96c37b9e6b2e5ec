import json
import struct

from playwright.sync_api import expect

import plaza
from tests.support.browser import check_axe, from_menu, press
from tests.support.static_site import await_turn, start_game, tap_a_move


def test_the_lobby_and_the_rules_show_while_the_engine_loads(host, device):
    host.engine_may_finish.clear()
    page = device()
    for name in plaza.game_names():
        page.locator(f"input[name=game][value={name}]").check()
        expect(page.get_by_role("button", name="Components")).to_be_enabled()
    expect(page.get_by_role("link", name="Start the lesson")).to_be_visible()
    page.wait_for_function("() => Math.abs(document.querySelector('progress').position - 0.5) < 0.01")
    check_axe(page)

    rules = page.context.new_page()
    rules.goto(page.get_by_role("link", name="Rules", exact=True).get_attribute("href"))
    expect(rules.get_by_role("complementary", name="Which rules these are")).to_contain_text("setting up")
    assert not page.workers + rules.workers

    press(page, "Play")
    host.engine_may_finish.set()
    page.wait_for_url("**/table.html?table=*")
    await_turn(page)
    assert not host.missed


def test_a_first_move_takes_at_most_8_mb_and_a_download_that_fails_says_so(host, device):
    path = next(path for path in host.files if path.startswith("engine/plaza"))
    whole = host.files.pop(path)
    page = device()
    expect(page.get_by_role("alert").filter(has_text="could not be loaded")).to_be_visible()
    host.files[path] = whole
    press(page, "Try again")
    start_game(page, "plague", "hard")
    tap_a_move(page)
    assert sum(len(host.files[path]) for path in set(host.served)) <= 8_000_000
    engine = [path for path in host.served if path.startswith("engine/")]
    assert len(engine) == len(set(engine))


def test_distant_friends_are_told_of_the_server(device):
    page = device()
    page.get_by_role("radio", name="Friends by link").check()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    page.get_by_role("link", name="how to run one").click()
    expect(page.get_by_role("main")).to_contain_text("--share")
    check_axe(page)


def test_people_round_one_device_are_offered_no_links(device):
    page = device()
    page.locator("input[name=game][value=plague]").check()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("radio", name="Round this device").check()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Player 2’s name").fill("Ben")
    press(page, "Play")
    page.get_by_role("button", name="show my hand").click()
    tap = page.locator(".hand [data-moves]").first
    tap.press("Enter")
    page.get_by_role("button", name="show my hand").click()
    from_menu(page, "Players and links")
    expect(page.get_by_role("dialog").get_by_role("link", name="how to run one")).to_be_visible()
    expect(page.get_by_role("button", name="Private link")).to_have_count(0)


def test_the_manifest_and_its_icons_make_an_app(host, device):
    page = device()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not found["errors"]
    assert (found["manifest"]["startUrl"], found["manifest"]["display"]) == (host.url, "kStandalone")
    for icon in json.loads(found["data"])["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", host.files[icon["src"]][16:24])) == icon["sizes"]
