"""A short game of each, by keys alone."""

import pytest

import plaza
from tests.support.browser import ready, script
from tests.support.play import short_game
from tests.support.server import until

pytestmark = pytest.mark.browser

# What a plain player goes for: the first of these that is there.
HABITS = {
    "plague": ("dialog .primary", ".answer", ".hand .playable"),
    "plato3000": (
        "dialog .primary",
        ".actions .primary",
        ".viewed .live",
        ".actions [data-moves]",
        ".discard .live",
        ".hand .card",
    ),
    "plethora": (
        "dialog .primary",
        ".drawn-card.live",
        ".callout button",
        ".tray .offer[data-gesture]:not(.forfeit, .shift)",
        ".place.near",
        ".end",
    ),
}


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_whole_game_by_keys(site, visit, name):
    table = site.table(name, ["human", "easy"], options=short_game(name, 2).options)
    page = visit(table, seat=0)
    while not (now := until(lambda: (seen := table.now(0))["to_move"] != 1 and seen))["over"]:
        ready(page, now["version"] + now["forced"])
        if now["forced"] and not page.locator("dialog").count():
            continue
        for _ in range(40):
            page.keyboard.press(key := page.evaluate(script("next-key"), HABITS[name]))
            if key == "Enter":
                break
        assert key == "Enter", "the keys never reached it"
        ready(page)
    assert sum(entry["seat"] == 0 for entry in table.get(0)["log"]) >= 9
