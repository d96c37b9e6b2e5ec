"""From the lobby's workbook to a table that plays it."""

from urllib.parse import urljoin

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.editions.books import files_of
from tests.support.browser import PHONE, check_axe, ready

pytestmark = pytest.mark.browser

NAME = "<b>Ann’s</b> box"


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload").click()
    chooser.value.set_files(path)
    return page.get_by_role("dialog")


def test_the_workbook_is_edited_uploaded_remembered_and_played(visit, tmp_path):
    page, path = visit("/", stored={"game": "plague"}), tmp_path / "mine.xlsx"
    with page.expect_download() as download:
        page.get_by_role("button", name="Get the workbook").click()
    assert download.value.suggested_filename == "plague.xlsx"
    download.value.save_as(path)

    book = openpyxl.load_workbook(path)
    book["cards"]["C3"], book["cards"]["B4"] = "<i>many</i>", "rde"
    book.save(path)
    dialog = upload(page, path)
    problems = ["sheet cards, row 3, column cv: '<i>many</i>'", "row 4, column suit"]
    expect(dialog.get_by_role("listitem")).to_contain_text(problems)
    dialog.get_by_role("button", name="OK").click()

    book["cards"]["C3"], book["cards"]["B4"] = 77, "red"
    book.save(path)
    dialog = upload(page, path)
    expect(dialog.get_by_role("listitem")).to_have_text(["cards, R1: cv 1 → 77"])
    expect(dialog.get_by_role("img", name="red 77")).to_be_visible()
    check_axe(page)
    dialog.get_by_label("Name").fill(NAME)
    dialog.get_by_role("button", name="Use this edition").click()
    expect(page.get_by_role("combobox", name="Edition")).to_have_value(NAME)

    page.reload()
    page.get_by_role("combobox", name="Edition").select_option(NAME)
    page.get_by_role("button", name="Play", exact=True).click()
    page.wait_for_url("**/table.html?table=*")
    ready(page)
    spectator = visit("/t/" + page.url.rpartition("=")[2], size=PHONE)
    for each in (page, spectator):
        expect(each.locator("#edition")).to_have_text(f"Edition: {NAME}")
        expect(each.locator("#edition")).to_be_visible()
    components = page.request.post(
        urljoin(page.url, "ui/table.components"), data={"id": page.url.rpartition("=")[2]}
    ).json()
    assert "red 77" in str(components)


def test_an_edition_is_reviewed_and_forgotten(visit):
    editions = [{"name": "Big hands", "tables": {"constants": [{"name": "hand_size", "value": 14}]}}]
    page = visit("/", size=PHONE, stored={"game": "plague", "editions.plague": editions})
    page.get_by_role("combobox", name="Edition").select_option("Big hands")
    expect(page.locator(".setup .fault")).to_contain_text("4 players need 56 cards")
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_role("dialog")).to_contain_text("hand_size: value 9 → 14")
    page.get_by_role("dialog", name="Big hands", exact=True).get_by_role("button", name="Forget it").click()
    page.get_by_role("dialog", name="Forget Big hands?").get_by_role("button", name="Forget it").click()
    expect(page.get_by_role("combobox", name="Edition").get_by_role("option")).to_have_text(["Default"])
    expect(page.locator(".setup .fault")).to_be_empty()


def test_a_guessed_encoding_is_shown_changed_and_kept(visit, tmp_path):
    page, path = visit("/", size=PHONE, stored={"game": "plato3000"}), tmp_path / "plato - cards.csv"
    cards = files_of("plato3000")["cards.csv"].replace(b"farmer,3,5", b"farmer,3,4")
    path.write_bytes(cards.replace(b"Farmer", "Ţór".encode("cp1250")))
    dialog = upload(page, path)
    names = dialog.get_by_role("list", name="Names in").get_by_role("listitem")
    expect(dialog).to_contain_text("read as Windows-1252, a guess")
    expect(dialog).to_contain_text("53 cards, where the box has 54")
    expect(names).to_have_text(["Þór"])
    expect(dialog.get_by_label("Encoding")).to_be_in_viewport(ratio=1)
    check_axe(page)
    dialog.get_by_label("Encoding").select_option("Windows-1255")  # which lacks one of the bytes
    expect(dialog.get_by_role("list", name="Problems")).to_contain_text("row 7, column title")
    expect(dialog.get_by_role("button", name="Use this edition")).to_be_disabled()
    dialog.get_by_label("Encoding").select_option("Windows-1250")
    expect(names).to_have_text(["Ţór"])
    dialog.get_by_role("button", name="Use this edition").click()

    page.get_by_role("button", name="Review").click()
    expect(dialog).to_contain_text("title Farmer → Ţór")
    dialog.get_by_role("button", name="Done").click()
    expect(upload(page, path).get_by_label("Encoding")).to_have_value("Windows-1250")
    expect(names).to_have_text(["Ţór"])
