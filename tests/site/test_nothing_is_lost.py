from playwright.sync_api import expect

from tests.support.browser import check_axe, press, ready
from tests.support.static_site import await_turn, operate, start_game, tap_a_move, version_shown


def alert(page, words):
    return page.get_by_role("alert").filter(has_text=words)


def moves_shown(page):
    await_turn(page)
    return [entry["move"] for entry in operate(page, "table.read")["log"]]


def await_a_card(page):
    """The deal may bring a card that first asks a question."""
    await_turn(page)
    while not page.locator(".hand [data-moves]").count():
        tap_a_move(page)
        await_turn(page)


def worker(page, name):
    while not (found := [each for each in page.workers if each.url.endswith(f"{name}-worker.js")]):
        page.wait_for_event("worker")
    found[-1].evaluate(
        "async () => { while (!self.onmessage) await new Promise((resolve) => setTimeout(resolve, 20)); }"
    )
    return found[-1]


def play_until(page, has_happened):
    while not has_happened():
        assert not operate(page, "table.read")["over"]
        if page.locator("#prompt.mine").count():
            tap_a_move(page)
        page.wait_for_timeout(100)


def test_a_closed_tab_loses_no_move_nor_does_localstorage_lose_the_seat(host, device):
    page = device("navigator.storage.persist = async () => (window.askedToPersist = true);")
    start_game(page, "plague")
    assert page.evaluate("window.askedToPersist")
    tap_a_move(page)
    before = moves_shown(page)
    page.evaluate("localStorage.removeItem('plaza.tables')")
    again = page.context.new_page()
    page.close()
    again.add_init_script("if (!location.search) Worker = class { postMessage() {} terminate() {} };")  # no engine yet
    again.goto(host.url)
    again.get_by_role("region", name="My games").get_by_role("link", name="Your turn").click()
    assert moves_shown(again) == before
    tap_a_move(again)


def test_a_killed_worker_is_replaced(device):
    page = device()
    start_game(page, "plague", "medium")
    tap_a_move(page)
    before = moves_shown(page)
    worker(page, "tables").evaluate("setTimeout(() => close())")
    expect(alert(page, "Every move that you saw is saved")).to_be_visible()
    check_axe(page)
    assert moves_shown(page) == before

    # This one dies with a job in hand.
    thinker = worker(page, "thinker")
    thinker.evaluate("() => { onmessage = () => close(); }")
    play_until(page, lambda: thinker not in page.workers)
    tap_a_move(page)
    assert not any(seat["stand_in"] for seat in operate(page, "table.read")["seats"])


def test_a_tap_is_answered_while_a_bot_thinks(device):
    page = device()
    start_game(page, "plague", "hard")
    thinker = worker(page, "thinker")
    thinker.evaluate("() => { onmessage = () => (self.isThinking = true); }")  # and it never finishes
    play_until(page, lambda: thinker.evaluate("self.isThinking"))
    expect(page.locator("#prompt.thinking")).to_be_visible()
    assert operate(page, "table.why", move="play R1")["detail"]


def test_a_second_tab_follows_the_game_and_cannot_write_over_it(device):
    first = device()
    start_game(first, "plague")
    second = first.context.new_page()
    second.goto(first.url)
    await_turn(second)
    tap_a_move(first)
    expect(alert(second, "another tab too")).to_be_visible()
    await_turn(first)
    ready(second, version_shown(first))
    tap_a_move(second)
    await_a_card(second)
    ready(first, version_shown(second))

    # A tab that was frozen has heard nothing.
    worker(first, "tables").evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    tap_a_move(first)
    played = moves_shown(first)
    assert version_shown(second) < version_shown(first)
    second.locator(".hand [data-moves]").last.press("Enter")
    expect(alert(second, "The table had moved on")).to_be_visible()
    assert moves_shown(second) == played
    first.reload()
    assert moves_shown(first) == played


def test_a_full_quota_refuses_the_move_and_keeps_the_game(host, device):
    page = device()
    start_game(page, "plague")
    tap_a_move(page)
    await_a_card(page)
    before, version = moves_shown(page), version_shown(page)
    origin = page.evaluate("location.origin")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.evaluate(_UNTIL_FULL)

    page.locator(".hand [data-moves]").first.press("Enter")
    expect(alert(page, "no room left")).to_be_visible()
    assert (version_shown(page), moves_shown(page)) == (version, before)
    lobby = page.context.new_page()
    lobby.goto(host.url)
    with lobby.expect_download():
        press(lobby, "Export games and editions")
    expect(lobby.get_by_text("has 1 game")).to_be_visible()
    lobby.close()

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    tap_a_move(page)
    assert moves_shown(page)[: len(before)] == before


# Chromium remembers for half a minute how much room there was.
_UNTIL_FULL = """async () => {
  const { shelve } = await import(new URL("site/storage.js", location));
  for (let tries = 0; tries < 120; tries++) {
    if (await shelve("probe", "x").catch(() => null) === null) return;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  throw new Error("The quota was never met.");
}"""


def test_a_browser_that_stores_nothing_says_so(device):
    page = device()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    worker(page, "tables").evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new Error(); }; }")
    press(page, "Play")
    expect(alert(page, "would not let Plaza use its storage")).to_be_visible()
