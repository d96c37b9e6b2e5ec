"""Someone at the pages, who knows only what they show. Screenshots go to .screenshots/engines/."""

import io
import json
import math
import random
import time
from pathlib import Path

from PIL import Image, ImageGrab
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser import IS_LIT

SCREENSHOTS = Path(__file__).parents[2] / ".screenshots" / "engines"
NARROW, WIDE = (500, 900), (1280, 800)  # neither browser's window gets as narrow as a phone
POINTER = (0x35, 0xE0, 0xFF)
PATIENCE = 400  # each page of the site starts a Python, which is slow in WebKit

# A point of each such control that nothing covers. WebKit's driver cannot click an SVG element, so all clicks go there.
_SPOTS = f"""
const [selector, onlyLit] = arguments;
const shares = [0.5, 0.25, 0.75, 0.1, 0.9];
return [...document.querySelectorAll(selector)].filter((each) => !onlyLit || ({IS_LIT})(each)).flatMap((control) => {{
  const {{ x, y, width, height }} = control.getBoundingClientRect();
  const points = shares.flatMap((a) => shares.map((b) => [Math.round(x + a * width), Math.round(y + b * height)]));
  const spot = points.find((point) => control.contains(document.elementFromPoint(...point)));
  return spot ? [{{ spot, box: [x, y, x + width, y + height] }}] : [];
}});
"""
_ONCE_DRAWN = """
requestAnimationFrame(() => setTimeout(arguments[0], 500, [innerWidth, innerHeight, outerHeight]));
"""
_HEAR_ERRORS = """
if (window.errors) return;
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason} ${event.reason?.stack}`));
"""


class Player:
    def __init__(self, driver, url, name):
        self.driver, self.url, self.name = driver, url, name
        self.run = driver.execute_script
        self.random = random.Random(1)

    def open(self, path, size=WIDE, **stored):
        self.driver.set_window_size(*size)
        self.driver.get(f"{self.url}/games/plague/rules.html")  # any page of the site, to reach its storage
        for name, value in {"pace": 0, **stored}.items():
            self.run("localStorage.setItem(...arguments)", f"plaza.{name}", json.dumps(value))
        self.driver.get(f"{self.url}/{path}")

    def until(self, check, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := check()):
            self.check_for_errors()
            assert time.monotonic() < deadline, f"Waited in vain for {what}"
            time.sleep(0.1)
        return found

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def controls(self, selector, lit=False):
        return self.run(_SPOTS, selector, lit)

    def click(self, control):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*control["spot"]).click()
        actions.perform()

    def press(self, selector):
        self.until(lambda: self.has(selector), selector)
        self.run("document.querySelector(arguments[0]).scrollIntoView({ block: 'nearest' })", selector)
        self.click(self.until(lambda: self.controls(selector), selector)[0])

    def go_to_a_table(self, selector):
        """A script that runs while a page is left gets no answer, so this runs none meanwhile."""
        self.press(selector)
        deadline = time.monotonic() + PATIENCE
        while "table.html" not in self.driver.current_url:
            assert time.monotonic() < deadline, self.text("main")
            time.sleep(0.2)
        self.until(lambda: self.has("#stage[data-version]"), "the table")

    def follow(self, habits, lit=False):
        """Touches something of the first kind that is on offer, if any is."""
        for habit in habits:
            if found := self.controls(habit, lit):
                self.click(self.random.choice(found))
                return True
        return False

    def see_the_light(self):
        """A control must be lit in the picture, which may lag, and not only in its styles."""
        lit = self.until(lambda: self.controls("[data-moves]", lit=True), "something to be lit")[0]
        self.until(lambda: self._is_painted(lit), "the light to be painted")

    def _is_painted(self, lit):
        left, top, right, bottom = lit["box"]
        around = self.photograph("lit").crop((left - 6, top - 6, right + 6, bottom + 6))
        colours = around.getcolors(around.width * around.height)
        return sum(count for count, colour in colours if math.dist(colour, POINTER) < 40) > 50  # a hover brightens it

    def photograph(self, moment):
        if self.driver.name == "firefox":
            picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        else:  # WebKit's driver waits for a next frame, which a still page never draws
            width, height, bottom = self.driver.execute_async_script(_ONCE_DRAWN)
            picture = ImageGrab.grab((0, bottom - height, width, bottom))
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        picture.save(SCREENSHOTS / f"{self.name}-{moment}.png")
        return picture

    def check_for_errors(self):
        self.run(_HEAR_ERRORS)
        heard = self.run("return window.errors") or self.text("#trouble")
        assert not heard, heard
