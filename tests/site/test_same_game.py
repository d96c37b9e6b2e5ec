"""The engine in the browser, against the one that runs these tests."""

import json
import lzma
from pathlib import Path

from playwright.sync_api import expect

import plaza
from plaza.bots import BUILT_IN
from tests.support.play import played, short_game
from tests.support.static_site import await_engine, in_browser, natively

OPTIMISED = True  # the browser's optimiser must not change a result either
RELEASED = Path(__file__).parents[1] / "released"
# A whole game with a brief search, and then the opening at the table's own budget.
SEEDED = """
import plaza
from plaza.games import game_class

def moves(name, players, level, decisions, **settings):
    game = plaza.load(name, players=players, **game_class(name).short_options)
    match = plaza.Match(game, seed=2**62 + players)
    bots = [plaza.bot(level, seat, **settings) for seat in range(players)]
    while (seat := match.state.to_move) is not None and (decisions := decisions - 1) >= 0:
        match.play(bots[seat].choose(match.state.view(seat)))
    return match.record.as_json()

name, level = {name!r}, {level!r}
fewest, *_, most = game_class(name).player_counts
brief = {{}} if level in ("random", "beginner", "easy") else {{"iterations": 12}}
result = [*(moves(name, players, level, 10**6, **brief) for players in (fewest, most)), moves(name, fewest, level, 6)]
"""


def test_every_bot_makes_the_same_seeded_moves(host, device):
    page = device()
    await_engine(page)  # so that the bots' worker starts as it usually does, from a snapshot
    page.goto(f"{host.url}friends.html")
    assert in_browser(page, "import sys, plaza.core.build as b; result = sys.platform, b.COMPILED") == (
        "emscripten",
        True,
    )
    for name in plaza.game_names():
        for level in BUILT_IN:
            source = SEEDED.format(name=name, level=level)
            assert in_browser(page, source) == natively(source), (name, level)


def test_a_record_opens_alike(host, device, tmp_path):
    page = device()
    played(short_game("plethora", 3), 1).save(tmp_path / "new.json")
    page.locator("#records input").set_input_files(tmp_path / "new.json")
    page.wait_for_url("**/table.html?replay=*")
    expect(page.get_by_role("slider")).to_be_visible()

    released = [
        json.loads(lzma.decompress(path.read_bytes()).splitlines()[-1])["record"]
        for path in RELEASED.glob("*/*.jsonl.xz")
    ]
    assert released
    for text in ((tmp_path / "new.json").read_text(), *released):
        record = plaza.Record.from_json(text)
        written, views = page.evaluate(_OPENED, [text, len(record.moves)])
        state = record.replay()
        assert plaza.Record.from_json(written) == record
        assert views == json.loads(json.dumps([state.view(seat).as_dict() for seat in range(record.game.players)]))


def test_a_record_that_is_nested_beyond_reason_gets_a_message(device):
    page = device()
    file = {"name": "deep.json", "mimeType": "application/json", "buffer": b"[" * 100_000}
    page.locator("#records input").set_input_files(file)
    expect(page.get_by_role("alert").filter(has_text="nested")).to_be_visible()


_OPENED = """async ([text, upto]) => {
  const { operate } = await import(new URL("api.js", location));
  const { id } = await operate("replay.open", { content: new Blob([text]) });
  const { views } = await operate("replay.position", { id, upto, reveal: true });
  return [JSON.stringify(await operate("replay.record", { id })), views];
}"""
