import json
import re
from pathlib import Path

from playwright.sync_api import expect

import plaza
from tests.support.static_site import await_turn, exported, imported, operate, start_game, tap_a_move

SAVED = Path(__file__).parent / "saved" / "backup-1.json"


def with_edition(cv):
    tables = plaza.load("plague").edition.as_dict()
    tables["cards"][0]["cv"] = cv
    editions = json.dumps([{"name": "Mine", "tables": tables}])
    return f"localStorage['plaza.editions.plague'] ??= {json.dumps(editions)};"


def games_in(page):
    return page.get_by_role("region", name=re.compile("My games|More games in play")).get_by_role("link")


def test_one_file_carries_games_and_editions_and_replaces_nothing(host, device):
    old, new = device(with_edition(77)), device(with_edition(88))
    old.locator("input[name=game][value=plague]").check()
    old.get_by_role("combobox", name="Edition").select_option("Mine")
    start_game(old, "plague")
    old_lobby = old.context.new_page()
    old_lobby.goto(host.url)
    early = exported(old_lobby)
    tap_a_move(old)
    await_turn(old)
    late = exported(old_lobby)

    assert imported(new, early) == "Imported 1 game and 1 edition."
    new.locator("input[name=game][value=plague]").check()
    expect(new.get_by_role("combobox", name="Edition").get_by_role("option")).to_contain_text(["Mine", "Mine (2)"])
    assert imported(new, b"\xef\xbb\xbf" + late) == "Imported 1 game and 0 editions."
    assert imported(new, early) == "Imported 0 games and 0 editions. This device already had 1 game."
    games_in(new).click()
    await_turn(new)
    assert operate(new, "table.read") == operate(old, "table.read")
    expect(new.locator("#edition")).to_have_text("Edition: Mine")

    # The two copies go different ways.
    for page, move in ((old, "first"), (new, "second")):
        operate(page, "table.chat", text=move)
    diverged = exported(old_lobby)
    new.goto(host.url)
    assert imported(new, diverged).startswith("Imported 1 game")
    assert imported(new, diverged).startswith("Imported 0 games")
    expect(games_in(new)).to_have_count(2)


def test_a_file_of_version_1_opens_and_bad_ones_are_named(device):
    page, saved = device(), json.loads(SAVED.read_bytes())
    for content, words in [
        (SAVED.read_bytes()[:-9], "cut short"),
        (b"[" * 100_000, "not one that Export wrote"),
        (plaza.Match(plaza.load("plague")).record.as_json().encode(), "Open a record"),
        (json.dumps({**saved, "version": 2}).encode(), "a later Plaza"),
        (json.dumps({**saved, "tables": [{"id": 1}]}).encode(), "damaged, at tables.0.id"),
    ]:
        assert words in imported(page, content)
    expect(games_in(page)).to_have_count(0)

    saved["tables"][0]["log"].pop()
    assert imported(page, json.dumps(saved).encode()) == "Imported 2 games and 1 edition. Left out: 1 damaged game."
    assert imported(page, SAVED.read_bytes()).startswith("Imported 1 game and")
    expect(games_in(page)).to_have_count(3)


def test_a_pad_that_went_another_way_is_kept_beside_the_devices_own(device):
    def pad(*scores, updated):
        rounds = [[{"score": score}, {"score": 0}] for score in scores]
        about = {"version": 1, "id": "a", "kind": "pad", "game": "plato3000", "names": ["Ann", "Ben"], "options": {}}
        empty = {"format": "plaza-backup", "version": 1, "tables": [], "components": {}, "editions": {}, "lessons": []}
        return json.dumps({**empty, "box": [{**about, "rounds": rounds, "updated": updated}]}).encode()

    page = device()
    for content in (pad(1, updated=1), pad(1, 2, updated=2), pad(1, updated=3), *[pad(1, 9, updated=4)] * 2):
        imported(page, content)
    kept = page.evaluate("JSON.parse(localStorage['plaza.box'])")
    assert [[round[0]["score"] for round in each["rounds"]] for each in kept] == [[1, 2], [1, 9]]
