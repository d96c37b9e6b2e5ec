import hashlib
import json
import re

import openpyxl
from playwright.sync_api import expect

import plaza
from plaza import lab
from plaza.lab.variants import changed
from tests.support.browser import check_fit, press, ready
from tests.support.static_site import await_turn, exported, imported, operate, start_game, tap_a_move, version_shown


def installed(device):
    page = device(service_workers="allow")
    expect(page.get_by_role("region", name="On this device")).to_contain_text("works with no network")
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return page


def cut_off(host, device):
    """A new tab, on a device that has visited once and now has no network."""
    first = installed(device)
    host.is_reachable = False
    first.context.set_offline(True)
    page = first.context.new_page()
    first.close()
    return page


def test_every_game_is_played_with_no_network(host, device):
    page = cut_off(host, device)
    for name in plaza.game_names():
        page.goto(host.url)
        if name == "plague":
            page.locator("input[name=game][value=plague]").check()
            page.get_by_label("Rounds to win").fill("1")
        start_game(page, name, "easy" if name == "plague" else "hard")
        tap_a_move(page)
        check_fit(page)
        if name == "plague":
            finish_and_review(page)


def test_workbooks_rules_and_lessons_work_with_no_network(host, device, tmp_path):
    page = cut_off(host, device)
    page.goto(host.url)
    page.locator("input[name=game][value=plague]").check()
    with page.expect_download() as download:
        press(page, "Get the workbook")
    download.value.save_as(path := tmp_path / "mine.xlsx")
    book = openpyxl.load_workbook(path)
    book["cards"]["C3"] = 77
    book.save(path)
    with page.expect_file_chooser() as chooser:
        press(page, "Upload…")
    chooser.value.set_files(path)
    expect(page.get_by_role("dialog").get_by_role("img", name="red 77")).to_be_visible()
    press(page, "Use this edition")

    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.get_by_role("complementary", name="Which rules these are")).to_contain_text("mine")
    page.goto(host.url)
    page.get_by_role("link", name="Start the lesson").click()
    expect(page.locator(".coach")).to_contain_text("1 of")


def finish_and_review(page):
    await_turn(page)
    operate(page, "seat.hand_over", seat=operate(page, "table.read")["seat"])
    press(page, "Continue")
    with page.expect_download() as saving:
        press(page, "Save record")
    assert (
        list(plaza.Record.load(saving.value.path()).replay().winners) == operate(page, "table.read")["view"]["winners"]
    )
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#review")).to_contain_text("costliest decisions")
    expect(page.locator("#review progress")).to_have_count(0)


def next_version(files):
    """The files that a later build would give, had a stylesheet and a script changed."""
    release = json.loads(re.search(rb"RELEASE = (.*);", files["service-worker.js"])[1])
    later = {path: file.replace(release["version"].encode(), b"later") for path, file in files.items()}
    later["css/lobby.css"] += b":root { --later: 1 }"
    later["table/live.js"] += b"window.later = true;"
    for path, file in later.items():
        if path in release["hashes"] and file != files[path]:
            new = hashlib.sha256(file).hexdigest()[:16]
            later["service-worker.js"] = later["service-worker.js"].replace(
                release["hashes"][path].encode(), new.encode()
            )
    return later


def look_for_update(page):
    """Returns the state in which the new version's install ends."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker?.state ?? "redundant";
    }""")


def is_later(page):
    """What the page and the changed file that it uses each say."""
    return page.evaluate("""() => [
      document.querySelector("[name=plaza-version]").content === "later",
      Boolean(window.later || getComputedStyle(document.documentElement).getPropertyValue("--later")),
    ]""")


def test_an_update_arrives_whole_or_not_at_all_and_waits_for_the_game(host, device):
    table = installed(device)
    start_game(table, "plague")
    tap_a_move(table)
    old, new = host.files, next_version(host.files)

    host.files = {**new, "table/live.js": old["table/live.js"]}  # as a host serves it half-way through a deployment
    assert look_for_update(table) == "redundant"
    lobby = table.context.new_page()
    lobby.goto(host.url)
    expect(lobby.get_by_role("region", name="On this device")).to_contain_text("works with no network")
    assert is_later(lobby) == [False, False]

    host.files = new
    host.served.clear()
    assert look_for_update(table) == "installed"
    assert not [path for path in host.served if path.startswith("engine/")]
    press(lobby, "Update")
    expect(lobby.get_by_role("alert").filter(has_text="Close Plaza’s other tabs")).to_be_visible()
    tap_a_move(table)
    table.reload()
    await_turn(table)
    assert is_later(table) == [False, False]
    version = version_shown(table)
    table.close()

    host.is_reachable = False
    with lobby.expect_navigation():
        press(lobby, "Update")
    assert is_later(lobby) == [True, True]
    lobby.get_by_role("region", name="My games").get_by_role("link").click()
    ready(lobby, version)
    assert is_later(lobby) == [True, True]
    tap_a_move(lobby)


def test_the_companion_works_with_no_network_and_is_exported(host, device):
    page = cut_off(host, device)
    for name in plaza.game_names():
        page.goto(host.url)
        page.locator(f"input[name=game][value={name}]").check()
        page.evaluate("""localStorage['plaza.box.names'] = '["Ann", "Ben", "Cy", "Di"]'""")
        press(page, "Score pad")
        press(page, "Begin")
        page.get_by_role("button", name=re.compile("^Score (round|the game)")).click()
        page.locator(".chips .chip").nth(3).click()
        expect(page.get_by_role("list", name="The working")).to_contain_text("+")
        press(page, "Save")
        page.goto(host.url)
        press(page, "Follow a real game")
        press(page, "Begin")
        page.locator("#following .chip").first.click()
        expect(page.locator("#following .choices > p")).to_have_text(re.compile("Entered: .+"))
    page.goto(host.url)
    content = exported(page)
    page.evaluate("localStorage.removeItem('plaza.box')")
    assert "Imported 6 games played with the box." in imported(page, content)
    expect(page.get_by_role("region", name="Played with the box").get_by_role("link")).to_have_count(6)


def test_the_workshop_works_with_no_network_and_gives_the_commands_figures(host, device, tmp_path):
    page = cut_off(host, device)
    page.goto(f"{host.url}workshop.html?game=plague")
    page.get_by_label("R7: vp", exact=True).fill("19")
    page.get_by_label("Games", exact=True).fill("40")
    page.get_by_label("Seed").fill("7")
    press(page, "Test")
    expect(page.get_by_text("Finished: 40 games")).to_be_visible()
    for button in ("Every figure", "Report"):
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / button)
    game = plaza.load("plague")
    native = lab.compare(game, changed(game, {"cards.R7.vp": 19}), games=40, seed=7, workers=1)
    assert json.loads((tmp_path / "Every figure").read_bytes()) == json.loads(json.dumps(native.as_dict()))
    assert "vp 7 → 19" in (tmp_path / "Report").read_text(encoding="utf-8")
