"""The workshop, as an owner and a designer use it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plaza
from plaza import lab
from plaza.lab.variants import changed
from tests.support.browser import PHONE, check_axe, press
from tests.support.server import until

pytestmark = pytest.mark.browser


def cell(page, name):
    return page.get_by_label(name, exact=True)


def downloaded(page, button, path):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(path)
    return path


def paste(place, text):
    place.evaluate(
        """(input, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        text,
    )


def lab_link(site):
    return until(lambda: re.search(r"/workshop.html#lab=\S+", site.output))[0]


def test_a_change_is_tested_as_the_command_would_and_then_played(site, visit, tmp_path):
    page = visit("/", stored={"game": "plague"})
    page.get_by_role("link", name="Workshop").click()
    page.get_by_label("Only the reconstructed").uncheck()
    cell(page, "R7: vp").fill("lots")
    expect(cell(page, "R7: vp")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("[data-row='7'] + .fault")).to_contain_text("lots")
    cell(page, "R7: vp").fill("19")
    expect(page.locator(".preview")).to_contain_text("19")
    page.reload()
    expect(page.get_by_role("region", name="Your edition")).to_contain_text("cards, R7: vp 7 → 19")
    page.get_by_label("Games", exact=True).fill("150")
    page.get_by_label("Seed").fill("7")
    press(page, "Test")
    page.get_by_label("The workshop’s link").fill(site.url + lab_link(site))
    press(page, "Go on")
    expect(page.get_by_text("Finished: 150 games")).to_be_visible()
    expect(page.get_by_role("group", name="red Mercenary")).to_contain_text(re.compile("Unchanged.*%.*Changed.*%"))
    check_axe(page)

    game = plaza.load("plague")
    other = changed(game, {"cards.R7.vp": 19})
    figures = json.loads(downloaded(page, "Every figure", tmp_path / "f").read_bytes())
    assert figures == json.loads(json.dumps(lab.compare(game, other, games=150, seed=7, workers=1).as_dict()))
    assert "vp 7 → 19" in downloaded(page, "Report", tmp_path / "r").read_text(encoding="utf-8")
    assert plaza.Record.load(downloaded(page, "Longest game", tmp_path / "g")).game == other
    assert plaza.load("plague", edition=downloaded(page, "Workbook", tmp_path / "e.xlsx")) == other
    press(page, "Save and play")
    press(page, "Save")
    press(page, "Play")
    expect(page.locator("#edition")).to_contain_text("My edition")


def test_an_owner_tabs_pastes_and_drags(visit):
    page = visit("/workshop.html?game=plethora")
    changes = page.locator(".changes li")
    cell(page, "lake1: pearl").click()
    for key in ("1", "Tab", "2", "Enter", "3"):
        page.keyboard.press(key)
    expect(changes).to_have_text([re.compile(end) for end in ("pearl 0 → 1", "amber 0 → 2", "lake2: amber 2 → 3")])
    paste(cell(page, "lake1: gold"), "4\t5\r\n6\t7\r\n")
    expect(cell(page, "lake2: silver")).to_have_value("7")
    paste(cell(page, "lake1: id"), 'Gold\tID\tnote\n9\tMILL2\t"two\nlines"\n')
    expect(changes.last).to_contain_text(re.compile("mill2: gold . → 9"))
    paste(cell(page, "lake1: limit_sapphire"), "1\t2")
    expect(page.get_by_text("run past the last column")).to_be_visible()
    check_axe(page)
    press(page, "Start again")
    press(page, "Spots")
    one, other = (page.get_by_role("button", name=f"Spot {n},").bounding_box() for n in (1, 7))
    page.mouse.move(other["x"] + other["width"] / 2, other["y"] + other["height"] / 2)
    page.mouse.down()
    page.mouse.move(2 * other["x"] - one["x"] + one["width"] / 2, 2 * other["y"] - one["y"] + one["height"] / 2)
    page.mouse.up()
    expect(changes).to_have_text(["spots, row 8: r -2 → -3"])
    page.get_by_role("button", name="Spot 7,").focus()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("region", name="Your edition")).to_contain_text("Nobody can reach")
    check_axe(page)
    press(page, "Undo")
    expect(changes).to_have_text(["spots, row 8: r -2 → -3"])


def test_a_search_on_a_phone_finds_a_length_and_a_test_stops(site, visit):
    page = visit(lab_link(site).replace("#", '?game=plague&players=2&options={"rounds_to_win":1}#'), size=PHONE)
    press(page, "Test")
    expect(page.get_by_role("group", name="Seat 0")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_text("Stopped:")).to_be_visible()
    page.get_by_text("Find the values").click()
    page.get_by_label("A cell to vary").select_option("Hand size")
    press(page, "Vary it")
    page.get_by_label("Goal").select_option("A length")
    page.get_by_label("Turns").fill("7")
    page.get_by_label("Games", exact=True).fill("1000")
    press(page, "Search")
    press(page, "Use these values")
    expect(page.locator(".changes")).to_contain_text("hand_size: value 9 → 7")
    assert page.evaluate("() => document.body.scrollWidth - innerWidth") == 0 and "lab=" not in page.url
    check_axe(page)


@pytest.mark.parametrize(
    ("name", "paper", "pages"), [("plague", "A4", 6), ("plato3000", "Letter", 6), ("plethora", "A4", 20)]
)
def test_cards_print_at_real_size(visit, name, paper, pages, tmp_path):
    page = visit(f"/workshop.html?game={name}")
    press(page, "Print cards")
    page.get_by_label("Paper").select_option(paper)
    page.wait_for_load_state("networkidle")
    box = page.locator(".slot").first.bounding_box()
    assert [box[side] / 96 * 25.4 for side in ("width", "height")] == pytest.approx([63, 88], abs=0.1)
    pdf = page.pdf(prefer_css_page_size=True, path=tmp_path / "cards.pdf")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == pages
    assert float(re.search(rb"/MediaBox \[0 0 (\S+)", pdf)[1]) == pytest.approx(
        {"A4": 595, "Letter": 612}[paper], abs=1
    )
    press(page, "Back")
    page.locator(".cells input.number").first.fill("6")
    press(page, "Print cards")
    assert page.get_by_label("Only the changed").is_checked() and page.locator(".paper").count() <= 2


def test_a_draft_of_version_1_opens(visit):
    draft = json.loads((Path(__file__).parent / "saved/draft-1.json").read_text())
    page = visit("/workshop.html?game=plague", stored={"draft.plague.": draft})
    expect(page.locator(".changes li")).to_have_text(["cards, R7: vp 7 → 9"])
