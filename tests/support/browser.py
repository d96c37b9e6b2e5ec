"""Pages in a real Chromium. tests/conftest.py offers this as the fixtures `site` and `visit`.

table = site.table("plague", ["human", "easy"])
page = visit(table, seat=0, size=PHONE)   # or visit("/"); the test fails if the page logs an error
ready(page); control(page, "play R4").click(); check_axe(page); check_fit(page)
"""

import json
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, PHONE_TURNED, DESKTOP = (360, 640), (640, 360), (1366, 768)
PATIENCE = 30_000

# Every control must lie in the window, unless something that scrolls can bring it there.
_OUT_OF_REACH = """() => {
  const scrolls = (e) => e && e !== document.body
    && (/auto|scroll/.test(getComputedStyle(e).overflow) || scrolls(e.parentElement));
  return [...document.querySelectorAll("#stage :is(button, [role=button]), .bar button")].filter((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return box.width && !scrolls(control) && (x < 0 || y < 0 || x > innerWidth || y > innerHeight);
  }).map((control) => control.ariaLabel ?? control.textContent);
}"""

IS_LIT = """(control) => {
  const ring = control.querySelector(":scope > [data-ring]");
  return parseFloat(ring ? getComputedStyle(ring).strokeWidth : getComputedStyle(control).outlineWidth) >= 4;
}"""

# A test taps faster than a finger does. Chromium would count two taps on one spot as a double tap, which a table drops.
_SINGLE_TAPS = """Object.defineProperty(PointerEvent.prototype, "detail", {
  get() { return Math.min(1, Reflect.get(UIEvent.prototype, "detail", this)); },
})"""


def script(name):
    """A function in a file beside this one, for `page.evaluate`."""
    return Path(__file__).with_name(f"{name}.js").read_text().partition("\n")[2].rstrip(";\n")


def chromium_path():
    # The headless shell is the same browser without windows, at under half the cost of a page or a click.
    return shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")


def launch(playwright, *flags, **more):
    return playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu", *flags], **more)


class Visits:
    """Opens pages, each as another person's browser, and collects the errors that they log."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors, self._contexts = [], []

    def __call__(self, where, seat=None, size=DESKTOP, pace=0, stored=None, **context):
        """`where` is a path or a table. Motion is reduced unless asked for; `pace=1` is a person's."""
        stored = {"pace": pace, **(stored or {})}
        if not isinstance(where, str) and seat is not None:
            stored["tables"] = {where.id: {"token": where.tokens[seat], "host_token": where.host_token}}
        server = self.server if isinstance(where, str) else where.server
        items = [{"name": f"plaza.{name}", "value": json.dumps(value)} for name, value in stored.items()]
        own = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]},
            **{"reduced_motion": "reduce", **context},
        )
        self._contexts.append(own)
        if context.get("has_touch"):
            own.add_init_script(_SINGLE_TAPS)
        own.set_default_timeout(PATIENCE)
        own.on("weberror", lambda error: self.errors.append(error.error.stack))
        own.on("console", self._heard)
        page = own.new_page()
        page.goto(server.url + where if isinstance(where, str) else where.url)
        return page

    def _heard(self, message):
        # Chromium logs every refused request and lost connection, which the pages handle. A missing file is a fault.
        lost = "net::ERR_" in message.text or "Back-Forward Cache" in message.text
        handled = lost or "/ui/" in message.location["url"]
        if message.type == "error" and not handled:
            self.errors.append(f"{message.text} ({message.location['url']})")

    def close(self):
        for context in self._contexts:
            context.close()


def ready(page, version=0):
    """Waits until the table has drawn that version or a later one and takes moves, or a dialog is open."""
    idle = f"""() => {{
      const stage = document.getElementById("stage");
      const drawn = +stage.dataset.version >= {version} && !("busy" in stage.dataset);
      return drawn || !!document.querySelector("dialog[open]");
    }}"""
    page.wait_for_function(idle)


def control(page, move):
    """What makes, or leads to, a legal move."""
    selectors = (f'="{move}"', f'^="{move}|"', f'$="|{move}"', f'*="|{move}|"')
    return page.locator(", ".join(f"[data-moves{selector}]" for selector in selectors)).first


def lit(page, within):
    """The visible controls that a lesson or a hint points at."""
    found = page.locator(f"{within} [data-moves]").filter(visible=True)
    ringed = found.evaluate_all(f"all => all.map({IS_LIT})")
    return [found.nth(index) for index, ring in enumerate(ringed) if ring]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page, item):
    press(page, "Menu")
    press(page, item)


def check_axe(page):
    # To preload, axe would fetch each stylesheet again and inline it, which the pages' policy forbids.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    serious = {v["id"]: [node["html"] for node in v["nodes"]] for v in found if v["impact"] in ("serious", "critical")}
    assert not serious, serious


def check_fit(page):
    """A table neither scrolls nor puts a control out of reach."""
    sizes = "() => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]"
    assert page.evaluate(sizes) == [0, 0]
    assert page.evaluate(_OUT_OF_REACH) == []
