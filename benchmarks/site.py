"""The static site's targets, in Chromium: size, start, speed, and the waits for `hard` on a slow processor.

scripts/site dist/site && python benchmarks/site.py [--only size start playouts hard] [--runs 5]
"""

import argparse
import contextlib
import itertools
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, Playwright, sync_playwright

import plaza
from plaza.core.build import COMPILED

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.browser import chromium_path, launch
from tests.support.static_site import StaticHost, in_browser, natively, operate, start_game, tap_a_move

PATIENCE = 600_000
SLOWDOWN = 4

# In slices so brief that some escape interruption.
PLAYOUTS = """
import time, plaza
game, seed, result = plaza.load({name!r}), 0, []
for _ in range(100):
    decisions, began = 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < 0.003:
        decisions += game.new_state().playout(seed := seed + 1)
    result.append(decisions / seconds)
"""
# Decisions from all through a game that `easy` plays, leaving out those with one legal move.
WAITS = """
import plaza
from plaza.tables.thinking import choose
match, easy, views, result = plaza.Match(plaza.load({name!r}), seed=1), plaza.bot("easy", 1), [], []
while (seat := match.state.to_move) is not None:
    views.append(match.state.view(seat))
    match.play(easy.choose(views[-1]))
views = [view for view in views if len(view.legal_moves()) > 1]
for view in views[:: max(1, len(views) // {decisions})]:
    result.append(choose("hard", 1, view)[1])
"""
WHEN = """(selector) => document.querySelector(selector) && performance.now() / 1000"""
TAPS_BESIDE_A_SEARCH = """async () => {
  const [{ operate }, { seatTokens }] = await Promise.all(
    ["api", "tokens"].map((name) => import(new URL(`${name}.js`, location))));
  const id = new URLSearchParams(location.search).get("table");
  const [token] = seatTokens(id);
  await operate("table.hint", { id }, token);
  let searching = true;
  Promise.all([1, 2, 3].map(() => operate("table.hint", { id }, token))).finally(() => (searching = false));
  const waits = [];
  while (searching) {
    const began = performance.now();
    await operate("table.read", { id, since: 1e9 }, token);
    waits.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return waits;
}"""


def new_page(browser: Browser, address: str) -> Page:
    page = browser.new_page(service_workers="block", reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    page.goto(address)
    return page


def renderers() -> list[psutil.Process]:
    """Of the browsers that this process started."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} s ({min(values):.2f} to {max(values):.2f})"


def size(browser: Browser, host: StaticHost) -> None:
    host.served.clear()
    page = new_page(browser, host.url)
    shown = page.wait_for_function(WHEN, arg=".play").json_value()
    start_game(page, "plato3000", "hard")
    tap_a_move(page)
    first = sum(len(host.files[path]) for path in set(host.served))
    print(f"To the first move: {first / 1e6:.2f} MB, from a host that compresses nothing (target: 8)")
    print(f"The whole site, for offline: {sum(map(len, host.files.values())) / 1e6:.2f} MB")
    print(f"The lobby shows after {shown:.2f} s, over loopback")
    page.close()


def start(playwright: Playwright, host: StaticHost, runs: int) -> None:
    """Each visit is by a browser that has just been started, with no network."""
    with tempfile.TemporaryDirectory() as profile:

        @contextlib.contextmanager
        def visit(address: str) -> Iterator[Page]:
            how = {"executable_path": chromium_path(), "args": ["--disable-gpu"], "reduced_motion": "reduce"}
            with playwright.chromium.launch_persistent_context(profile, **how) as context:
                context.set_default_timeout(PATIENCE)
                context.pages[0].goto(address, wait_until="commit")
                yield context.pages[0]

        tables = {}
        for name in plaza.game_names():
            with visit(host.url) as page:
                page.get_by_text("works with no network").wait_for()
                start_game(page, name, "hard")
                tap_a_move(page)
                page.locator("#prompt.mine").wait_for()
                tables[name] = page.url
        host.is_reachable = False
        for name, address in tables.items():
            waits, work = [], []
            for _ in range(runs):
                others = set(renderers())
                with visit(address) as page:
                    waits.append(page.wait_for_function(WHEN, arg="#prompt.mine", polling=20).json_value())
                    work.append(sum(sum(each.cpu_times()[:2]) for each in set(renderers()) - others))
            print(f"{name}: a saved game is playable after {spread(waits)} (target: 3); the tab's CPU, {spread(work)}")
        host.is_reachable = True


def playouts(browser: Browser, host: StaticHost, runs: int) -> None:
    """By turns, and the ninth decile of each, as the machine's pace varies."""
    page = new_page(browser, f"{host.url}friends.html")
    for name in plaza.game_names():
        source = PLAYOUTS.format(name=name)
        for _ in range(3):  # the browser optimises what it has seen run
            in_browser(page, source)
        turns = [(in_browser(page, source), natively(source)) for _ in range(runs)]
        there, here = (statistics.quantiles(itertools.chain(*side), n=10)[-1] for side in zip(*turns, strict=True))
        print(f"{name}: {there:,.0f} playout decisions a second, {there / here:.2f} of native speed (target: 0.5)")
    page.close()


@contextlib.contextmanager
def throttled() -> Iterator[None]:
    """DevTools' throttle passes workers by, so the renderers are stopped for three quarters of every 20 ms."""
    processes, done = renderers(), threading.Event()

    def signal_all(name: str) -> None:
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                getattr(process, name)()

    def throttle() -> None:
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(0.005)
            signal_all("suspend")
            time.sleep((SLOWDOWN - 1) * (time.perf_counter() - began))
            signal_all("resume")

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def hard(browser: Browser, host: StaticHost, runs: int) -> None:
    page = new_page(browser, f"{host.url}friends.html")
    for name in plaza.game_names():
        source = WAITS.format(name=name, decisions=5 * runs)
        usual = in_browser(page, source)
        with throttled():
            slow = in_browser(page, source)
        print(
            f"{name}: hard takes {statistics.fmean(usual):.2f} s a decision, and {max(usual):.2f} at most. Throttled "
            f"(measured: {sum(slow) / sum(usual):.1f} times), {statistics.fmean(slow):.2f} and {max(slow):.2f}"
        )
    page.close()
    page = new_page(browser, host.url)
    start_game(page, "plague", "hard")
    assert operate(page, "table.read")["legal_moves"]
    with throttled():
        waits = page.evaluate(TAPS_BESIDE_A_SEARCH)
    print(
        f"Throttled, beside a search, the table answers in {statistics.median(waits):.0f} ms, {max(waits):.0f} at most"
    )
    page.close()


def main() -> None:
    parts = ["size", "start", "playouts", "hard"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    if "playouts" in given.only and not COMPILED:
        parser.error("native speed needs the compiled engine")
    with StaticHost() as host, sync_playwright() as playwright, launch(playwright) as browser:
        print(f"Chromium {browser.version}")
        if "size" in given.only:
            size(browser, host)
        if "start" in given.only:
            start(playwright, host, given.runs)
        if "playouts" in given.only:
            playouts(browser, host, given.runs)
        if "hard" in given.only:
            hard(browser, host, given.runs)


if __name__ == "__main__":
    main()
