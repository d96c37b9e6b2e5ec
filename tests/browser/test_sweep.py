"""The fullest positions, at every player count and size. PLAZA_SCREENSHOTS names a folder for pictures of them."""

import os

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import DESKTOP, PHONE, PHONE_TURNED, press, ready
from tests.support.play import TABLES
from tests.support.sweep import faults_of, fullest

pytestmark = pytest.mark.browser


def at_each_size(page, label, sizes=(PHONE, PHONE_TURNED, DESKTOP)):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{label} at {width}: {fault}" for fault in faults_of(page)]
        if folder := os.environ.get("PLAZA_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{label}-{width}.png")
    return faults


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_nothing_is_clipped_covered_or_too_small(site, visit, name, players):
    options, faults = {"decks": 2} if (name, players) == ("plato3000", 4) else {}, []
    for number, (kind, record) in enumerate(fullest(name, players, **options).items()):
        seat, label = record.replay().to_move, f"{name}{players}-{kind}"
        table = site.table_from(record, ["human" if each == seat else "easy" for each in range(players)])
        page = visit(table, seat=seat, size=PHONE)
        ready(page)
        faults += at_each_size(page, label)
        if number == 0:
            press(page, "Hint")
            expect(page.locator("#advice small")).to_be_visible()
            faults += at_each_size(page, f"{label}-hint", (PHONE, PHONE_TURNED))
            opened = site.call("replay.open", content=record.as_json().encode()).json()["id"]
            page.goto(f"{site.url}/table.html?replay={opened}#move=99999&seat={seat}&all")
            ready(page)
            faults += at_each_size(page, f"{label}-replay")
        page.context.close()
    assert not faults, "\n".join(faults[:25])


def test_a_final_sheet_shows_all_six_players_on_a_phone_turned(site, visit):
    match = plaza.Match(plaza.load("plague", 6), seed=1)
    while match.state.to_move is not None:
        match.play(match.state.legal_moves()[0])
    page = visit(site.table_from(match.record), seat=0, size=PHONE_TURNED)
    for row in page.get_by_role("dialog").locator("tbody tr").all() or [page.get_by_role("dialog").locator("tr").last]:
        expect(row).to_be_in_viewport(ratio=0.9)
    assert not faults_of(page)
