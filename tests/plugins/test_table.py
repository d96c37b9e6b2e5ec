"""The plain table, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import DESKTOP, PHONE, PHONE_TURNED, check_axe, check_fit, control, lit, press, ready
from tests.support.play import played
from tests.support.plugins import installed
from tests.support.server import Server

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def site(examples, tmp_path_factory):
    with (
        installed(tmp_path_factory.mktemp("broken"), {"broken": "no_such_module:Game"}),
        Server(tmp_path_factory.mktemp("site")) as server,
    ):
        yield server


def start_of(name, moves):
    return plaza.Record(plaza.load(name), moves.split(", "))


def test_from_the_lobby_to_a_result_against_a_bot(site, visit):
    page = visit("/", size=PHONE)
    page.get_by_role("radio", name="Kuhn poker 2 players").check()
    assert "'broken'" in site.output and not page.get_by_role("radio", name="broken").count()
    expect(page.locator(".setup")).to_contain_text("The smallest poker")
    expect(page.locator(".setup")).not_to_contain_text(re.compile("Components|Edition"))
    check_axe(page)
    assert page.evaluate("document.body.scrollWidth <= innerWidth")
    press(page, "Play")
    control(page, "bet").click()
    expect(page.get_by_role("dialog")).to_contain_text("Payoff")


def test_friends_see_their_own_cards_and_a_spectator_none(site, visit):
    table = site.table_from(start_of("kuhn", "deal K, deal J"))
    ann, ben, onlooker = (visit(table, seat=seat, size=PHONE) for seat in (0, 1, None))
    for page, cards in ((ann, ["K", ""]), (ben, ["", "J"]), (onlooker, ["", ""])):
        expect(page.locator(".seat .tile")).to_have_text(cards)
    assert "The king" not in ben.content() + onlooker.content()
    press(ann, "Bet a chip")
    expect(ben.locator(".latest")).to_contain_text("Ann bet a chip.")
    check_axe(ben)
    press(ben, "Call")
    expect(ann.get_by_role("dialog")).to_contain_text(re.compile(r"You won the game.*Won2.*Lost−2"))


def test_one_device_is_handed_over_only_where_there_are_secrets(site, visit):
    def shared(record):
        table = site.table_from(record)
        token, *also = table.tokens.values()
        return visit(f"/t/{table.id}", stored={"tables": {table.id: {"token": token, "also": also}}})

    page = shared(start_of("tictactoe", "mark 5"))
    press(page, "Mark 1")
    press(page, "Mark 2")
    page = shared(start_of("kuhn", "deal K, deal J"))
    press(page, "I am Ann: show my hand")
    press(page, "Check")
    expect(page.get_by_role("button", name="I am Ben: show my hand")).to_be_visible()
    expect(page.locator(".seat .tile", has_text=re.compile("[JK]"))).to_have_count(0)


def test_a_hint_lights_a_square_and_a_draw_is_reviewed(site, visit):
    table = site.table_from(start_of("tictactoe", "mark 1, mark 5, mark 2"), hints=True)
    page = visit(table, seat=1, size=PHONE)
    press(page, "Hint")
    expect(page.locator("#advice b")).to_have_text("Mark 3.")
    assert [square.inner_text() for square in lit(page, "#stage")] == ["3"]
    for number, square in enumerate("374698"):
        table.move(1 - number % 2, f"mark {square}")
    expect(page.get_by_role("dialog")).to_contain_text("The game is a draw.")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#review polyline")).to_have_count(2)
    expect(page.locator("#review progress")).to_have_count(0)


def test_a_replay_shows_every_hand_on_request(site, visit):
    page = visit(site.table_from(played(plaza.load("whist", hand=3), 1, slips=1)), seat=0)
    address = page.get_by_role("link", name="Review").get_attribute("href").partition("#")[0]
    page.goto(f"{address}#move=0&seat=0&all")
    expect(page.locator(".seat .tile")).to_have_count(12)


@pytest.mark.parametrize("size", [PHONE, PHONE_TURNED, DESKTOP])
def test_a_full_hand_fits_and_a_card_is_played_by_touching_it(site, visit, size):
    record = plaza.Match(plaza.load("whist", hand=13), seed=1).record
    page = visit(site.table_from(record), seat=0, size=size)
    ready(page)
    check_fit(page)
    page.locator("button.tile").last.click()
    expect(page.locator(".latest")).to_contain_text("You chose “play")


def test_the_rules_page_has_the_authors_words(site, visit):
    page = visit(site.table("kuhn", ["human", "human"]), seat=0)
    press(page, "Menu")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Rules").click()
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Kuhn poker")
    expect(opened.value.locator("main")).to_contain_text("the higher card takes the pot")
    check_axe(opened.value)


def test_an_authors_page_and_components_are_used(site, visit):
    page = visit("/")
    page.get_by_role("radio", name="Full pig 2 to 4 players").check()
    press(page, "Components")
    expect(page.get_by_role("dialog")).to_contain_text("head_start")
    page = visit(site.table_from(start_of("full_pig", "roll, die 4")), seat=0)
    expect(page.locator("#stage")).to_contain_text("4 at risk")
    press(page, "Oink: hold")
    expect(page.locator("#log")).to_contain_text("You banked 4.")
