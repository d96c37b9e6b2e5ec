"""Plethora's table, played as a person plays it."""

import contextlib
import functools

import pytest
from playwright.sync_api import expect

import plaza
from plaza.server.storage.database import Database
from tests.support.browser import DESKTOP, PHONE, PHONE_TURNED, check_axe, check_fit, control, ready
from tests.support.play import played, states_of

pytestmark = pytest.mark.browser


@functools.cache
def easy_game(players, seed):
    return played(plaza.load("plethora", players=players), seed, slips=0)


def position(wanted, players=3):
    """The record up to the first decision that is wanted, and whose it is."""
    for seed in range(40):
        record = easy_game(players, seed)
        for length, state in enumerate(states_of(record)):
            if state.to_move not in (None, plaza.CHANCE) and wanted(state):
                return plaza.Record(record.game, record.moves[:length]), state.to_move
    pytest.fail("no game reached such a position")


def can(verb):
    return lambda state: any(move.startswith(verb) for move in state.legal_moves())


def labels(state):
    return [offer["label"] for offer in state.game.words.controls(state.view(state.to_move), [])["offers"]]


@pytest.fixture
def sit(site, visit):
    def sit(wanted, players=3, **settings):
        record, seat = position(wanted, players)
        table = site.table_from(record)
        page = visit(table, seat=seat, **settings)
        ready(page)
        return table, seat, page

    return sit


def place(page, name):
    return page.locator(f'[data-place="{name}"]')


def version_of(page):
    return int(page.locator("#stage").get_attribute("data-version"))


def state_of(table):
    with contextlib.closing(Database(table.server.data)) as database:
        return database.load(table.id).state


def moved(page, version):
    page.wait_for_function(f"() => +document.getElementById('stage').dataset.version > {version}")


def make(page, move, state, press):
    """Finds the gesture that starts with a move, as a person would, and makes it."""
    version, (verb, *words) = version_of(page), move.split()
    controls = state.game.words.controls(state.view(state.to_move), [])
    offers = [offer for offer in controls["offers"] if offer["moves"][0] == move]
    gesture = controls["end"] if verb == "end" else controls["keeps"][words[0]] if verb == "ennoble" else {}
    if verb == "move":
        press(place(page, words[0]))
        if len(controls["routes"][words[0]]) > 1 or words[1] == "all":
            press(page.locator(f'.callout [data-gesture="{move}"]'))
    elif verb == "ennoble":
        press(page.get_by_role("button", name="Buy nobility"))
        press(control(page.get_by_role("dialog"), move))
        press(page.get_by_role("button", name="Buy for"))
    else:
        if offers and not any(offer["usual"] for offer in offers):
            press(page.locator(f'.die:not(.used)[data-face="{offers[0]["dice"][0]}"]').first)
        found = control(page.locator(".offers, .turn, .drawn-cards"), move)
        if not found.is_visible():
            press(page.get_by_role("button", name="more…"))
            found = control(page.get_by_role("dialog"), move)
        press(found)
    if "warning" in gesture:
        press(page.get_by_role("dialog", name=f"{gesture['label']}?").locator(".primary"))
    moved(page, version)


def test_a_whole_game_by_touch_then_each_final_sale(site, visit):
    table = site.table("plethora", ["human", "easy", "easy", "easy"])
    page = visit(table, seat=0, size=PHONE, has_touch=True)
    easy, verbs = plaza.bot("easy", seed=1), set()
    while not (now := table.wait())["over"]:
        ready(page, now["version"])
        state = state_of(table)
        move = easy.choose(state.view(0))
        verbs.add(move.split()[0])
        make(page, move, state, lambda target: target.tap())
    assert verbs >= {"move", "rendezvous", "keep", "commission", "buy", "end"}
    result, view = page.get_by_role("dialog"), now["view"]
    expect(result).to_contain_text("won the game")
    assert not view["hit_limit"]
    expect(result.locator(".sale li")).to_have_count(sum(mat["nobility_count"] for mat in view["mats"]))
    expect(result).to_contain_text(f"You: {view['tallies'][0]['nobility']} nobility")
    check_axe(page)


def test_one_touch_at_the_site_buys_several_and_the_turn_restarts(sit):
    table, seat, page = sit(lambda state: any(label.startswith("Buy 2 ") for label in labels(state)))
    before = table.now(seat)["view"]
    page.get_by_role("button", name="Act at the").click()
    page.locator(".callout").get_by_role("button", name="Buy 2 ").click()
    expect(page.get_by_role("button", name="Restart turn")).to_be_enabled()
    assert sum(table.now(seat)["view"]["stock"].values()) == sum(before["stock"].values()) - 2
    page.get_by_role("button", name="Restart turn").click()
    expect(page.get_by_role("button", name="Restart turn")).to_be_disabled()
    assert table.now(seat)["view"] == before


def test_by_keyboard_a_die_lights_its_places_and_a_place_offers_its_dice(sit):
    def wanted(state):
        return state.table.turn == 0 and {"step", "stride"} <= {move.split()[-1] for move in state.legal_moves()}

    table, seat, page = sit(wanted)
    for _ in range(30):
        if not page.evaluate("() => document.activeElement.matches('.die')"):
            page.keyboard.press("Tab")
    while page.evaluate("() => document.activeElement.dataset.face") != "step":
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".place.near")).to_have_count(6)
    page.keyboard.press("Escape")
    expect(page.locator(".place.near")).to_have_count(18)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".callout button").first).to_be_focused()
    expect(page.locator(".callout button").first).to_contain_text("The double arrow")
    version = version_of(page)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    moved(page, version)
    view = table.now(seat)["view"]
    assert view["city"][view["mats"][seat]["place"]] == [1, 0]
    assert [die["face"] for die in view["dice"] if die["used"]] == ["step"]
    assert page.evaluate("() => document.activeElement.matches('#stage *')")


def test_what_cannot_be_done_says_why_and_a_forgotten_delivery_asks_first(sit):
    table, seat, page = sit(
        lambda state: can("deliver")(state) and state.table.mat().gold < 5 and state.table.for_sale >> 11
    )
    version = table.now()["version"]
    page.locator(".keep").last.click()
    page.get_by_role("button", name="Buy for 5 gold").click(force=True)
    expect(page.locator("#message")).to_contain_text("costs 5 gold, and you have")
    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("dialog")).to_contain_text("You can still deliver")
    page.get_by_role("button", name="Cancel").click()
    assert (table.now()["version"], table.now()["to_move"]) == (version, seat)
    expect(page.locator(".bound.ready").first).to_be_visible()


def test_the_turn_ends_by_itself_only_when_asked(sit):
    table, seat, page = sit(lambda state: state.legal_moves() == ["end"])
    assert table.now()["to_move"] == seat
    version = version_of(page)
    page.get_by_label("End my turn by itself").click()
    moved(page, version)
    assert table.now()["to_move"] != seat


def test_another_players_mat_is_a_touch_away_with_its_nobility_face_down(sit):
    table, seat, page = sit(lambda state: state.to_move == 1 and state.table.mats[0].nobility, size=PHONE)
    page.locator(".player").first.click()
    count = table.now(seat)["view"]["mats"][0]["nobility_count"]
    expect(page.get_by_role("dialog").locator(".plethora-title")).to_have_count(count)
    expect(page.get_by_role("dialog").locator(".face-down")).to_have_count(count)


def test_dice_roll_and_pawns_glide(sit):
    table, seat, page = sit(
        lambda state: can("move")(state) and state.table.dice.left == 3, reduced_motion="no-preference"
    )
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.seen = [];
      Element.prototype.animate = function (...how) {
        seen.push(this.dataset.key ?? this.className);
        return animate.apply(this, how);
      };
    }""")
    table.move(seat)
    page.wait_for_function(f"() => seen.includes('pawn-{seat}')")
    table.move(seat, "end")
    page.wait_for_function("() => seen.filter((name) => name === 'cube').length === 3")


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (PHONE_TURNED, "dark"), (DESKTOP, "light")])
def test_a_busy_table_of_four_fits_and_is_accessible(sit, size, scheme):
    def wanted(state):
        return can("ennoble")(state) and state.table.dice.left and state.table.mat().lacking()

    _, _, page = sit(wanted, players=4, size=size, color_scheme=scheme)
    check_fit(page)
    check_axe(page)
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("button", name="Player aid").click()
    expect(page.locator(".aid")).to_be_visible()
    assert page.locator(".dialog-body").evaluate("(body) => body.scrollHeight <= body.clientHeight")
