"""Playing by a link: each page is another person's browser."""

import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import PHONE, check_axe, check_fit, control, from_menu, press, ready
from tests.support.play import first_where, played, short_game
from tests.support.server import until

pytestmark = pytest.mark.browser

MARKUP = "<i>Ben</i>"


def hand(page):
    return page.locator(".hand button")


def test_a_host_invites_a_partner_and_fills_the_other_seats(site, visit):
    host = visit("/", stored={"game": "plato3000", "name": "Ann"})
    host.get_by_label("Friends by link").check()
    host.get_by_role("radio", name="2", exact=True).check()
    expect(host.get_by_label("Chat")).to_be_checked()
    host.get_by_role("radio", name="4", exact=True).check()
    expect(host.get_by_label("Chat")).not_to_be_checked()
    host.get_by_label("Hints for everyone").check()
    host.get_by_label("Away time").select_option("1 day")
    host.get_by_label("Draw the seating at random").uncheck()
    press(host, "Play")
    link = host.get_by_role("textbox", name="The table’s link").input_value()
    expect(host.locator("#room")).to_contain_text("This link works only on this computer")
    assert host.get_by_role("img", name="QR code").evaluate("(image) => image.decode().then(() => image.naturalWidth)")
    check_axe(host)

    friend = visit(link.removeprefix(site.url), size=PHONE, color_scheme="dark")
    assert friend.url == host.url
    expect(friend.locator(".table-terms")).to_contain_text(re.compile("Chat is off.*Hints are on.*After 1 day"))
    check_axe(friend)
    friend.get_by_label("Your name").fill(MARKUP)
    friend.get_by_role("button", name="Sit here").first.dblclick()
    expect(friend.get_by_role("button", name="Your private link")).to_be_visible()
    expect(host.locator("#prompt")).to_have_text("Waiting for 2 more players.")
    press(host, f"Free the seat of {MARKUP}")
    expect(friend.locator("#message")).to_contain_text("The host has freed your seat")
    host.get_by_label("Fill seat 3").select_option("easy")
    host.get_by_label("Fill seat 4").select_option("easy")
    expect(friend.get_by_role("button", name="Sit here")).to_have_count(0)
    press(friend, "Partner Ann")
    expect(friend.locator("#prompt")).to_have_text("Waiting for the host to start.")
    press(host, "Rename")
    host.get_by_role("textbox", name="Name").fill("Annie")
    press(host, "Save")
    expect(friend.get_by_role("listitem", name="Seat 1")).to_contain_text("Annie")
    check_fit(friend)
    press(host, "Start")
    expect(host.locator("#presence")).to_contain_text(re.compile(f"{MARKUP} connected.*Hints on · Away time 1 day"))
    expect(host).to_have_title("Your turn · Plato 3000 · Plaza")
    expect(host.locator("i, .chat")).to_have_count(0)
    expect(hand(friend)).to_have_count(8)
    check_fit(friend)


def test_a_private_link_moves_a_seat_and_never_reaches_the_server(site, visit):
    table = site.table("plague", ["human", "human"])
    first = visit(table, seat=1)
    from_menu(first, "Players and links")
    check_axe(first)
    press(first, "Private link")
    link = first.get_by_role("textbox", name="Your private link").input_value()
    second = visit(f"/t/{table.id}#seat=torn%0Aoff")
    expect(second.locator("#message")).to_contain_text("That private link is incomplete")
    expect(second.locator("#presence")).to_contain_text("You are watching")
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    second.goto(link)
    expect(hand(second)).to_have_text(hand(first).all_text_contents())
    assert second.url == table.url
    assert asked and not any(table.tokens[1] in url.partition("#")[0] for url in asked)


def test_someone_who_has_lost_a_seat_is_told_the_ways_back(site, visit):
    table = site.table("plague", ["human", "human"])
    page = visit(table, size=PHONE, stored={"tables": {table.id: {"token": "replaced"}}})
    expect(page.locator("#message")).to_contain_text(re.compile("new private link.*plaza admin"))
    page.get_by_role("button", name="You are watching").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Sign in, open your private link.*plaza admin"))
    expect(page.get_by_role("dialog").get_by_role("listitem", name="Seat").get_by_role("button")).to_have_count(0)


def test_a_bot_stands_in_for_someone_away_or_leaving(site, visit):
    table = site.table("plague", ["human", "human"], settings={"away_seconds": 3600})
    patient = visit(table, seat=1)
    expect(patient.locator("#presence")).to_contain_text(re.compile("Ann away 59:.*Away time 1 hour"))
    expect(patient.locator("#notices")).to_be_empty()

    table = site.table("plague", ["human", "human"], settings={"away_seconds": 1})
    ben = visit(table, seat=1, size=PHONE)
    press(ben, "Let a bot play for them")
    expect(ben).to_have_title(re.compile("Your turn"))
    expect(ben.locator("#presence")).to_contain_text("Ann bot plays")
    ann = visit(table, seat=0)
    press(ann, "Take the seat back")
    expect(ben.locator("#presence")).to_contain_text("Ann connected")
    from_menu(ann, "Players and links")
    press(ann, "Let a bot play")
    turns = table.now()["stand_in_turns"]
    expect(ann.get_by_role("dialog")).to_contain_text(f"keeps the seat for its next {turns} turns")
    assert not table.now()["seats"][0]["stand_in"]
    press(ann, "Let it play")
    expect(ann.locator("#notices")).to_contain_text(re.compile(r"bot is playing for you.*after \d more turn"))
    expect(ann.get_by_role("button", name="Take the seat back")).to_have_count(0)
    check_axe(ann)
    while until(lambda: (now := table.now())["to_move"] == 1 and now)["seats"][0]["turns_until_back"]:
        table.move(1)
    press(ann, "Take the seat back")
    expect(ann.locator("#notices")).to_be_empty()


def test_where_hints_are_on_a_seat_is_handed_over_and_back_at_once(site, visit):
    page = visit(site.table("plague", ["human", "human"], settings={"hints": True}), seat=1)
    from_menu(page, "Players and links")
    press(page, "Let a bot play")
    press(page, "Take the seat back")
    expect(page.locator("#log")).to_contain_text("Ben took their seat back")


def test_chat_is_text_and_shows_on_a_phone(site, visit):
    table = site.table("plague", ["human", "human"])
    ann, ben = visit(table, seat=0), visit(table, seat=1, size=PHONE)
    ready(ben)
    ann.get_by_role("textbox", name="Chat").fill(f"Hello {MARKUP}")
    ann.keyboard.press("Enter")
    expect(ben.locator("#overheard")).to_have_text(f"Ann: Hello {MARKUP}")
    expect(ann.locator("#log .said")).to_have_text(f"You: Hello {MARKUP}")
    check_axe(ann)


def test_a_rematch_at_another_game_brings_everyone(site, visit):
    table = site.table_from(played(short_game("plague", 3), 1))
    ann, ben = visit(table, seat=0), visit(table, seat=1)
    press(ann, "Another game")
    press(ann, "Plethora")
    expect(ann.locator("#title")).to_have_text("Plethora")
    expect(ben.locator("#notices")).to_contain_text("A rematch has been set up")
    press(ben, "Rematch")
    expect(ben).to_have_url(ann.url)
    press(ann, "Start")
    ready(ann)
    # Cy, who had closed the tab, has moved on to the first seat, and finds the new game waiting.
    lobby = visit("/", stored={"tables": {table.id: {"token": table.tokens[2]}}})
    expect(lobby.get_by_role("region", name="Waiting for you")).to_contain_text("Plethorawith Ann and Ben")
    expect(lobby).to_have_title("Your turn · Plaza")
    press(lobby, "Delete this game of Plethora")
    press(lobby, "Delete")
    expect(ann.locator("#presence")).to_contain_text("Cy bot plays")


def test_a_card_played_by_mistake_comes_back_once_the_others_allow_it(site, visit):
    table = site.table("plague", ["human", "human"])
    ann, ben = visit(table, seat=0, size=PHONE), visit(table, seat=1, size=PHONE)
    ready(ann)
    ann.get_by_role("button", name="Undo", disabled=True).click(force=True)
    expect(ann.locator("#message")).to_contain_text("Nothing can be taken back")
    table.move(0)
    expect(hand(ann)).to_have_count(8)
    press(ann, "Undo")
    press(ann, "Ask")
    expect(ann.locator("#notices")).to_contain_text("Waiting for Ben")
    press(ben, "Allow")
    expect(hand(ann)).to_have_count(9)
    expect(ann.locator("#notices")).to_be_empty()
    expect(ben.locator("#log")).to_contain_text("Ann took back 1 move.")


def test_a_rematch_can_be_declined(site, visit):
    table = site.table_from(played(short_game("plague", 2), 1))
    ann, ben = visit(table, seat=0), visit(table, seat=1, size=PHONE)
    press(ann, "Rematch")
    press(ben, "Close")
    press(ben, "No, thanks")
    expect(ann.locator("#prompt")).to_have_text("Waiting for 1 more player.")
    expect(ben.get_by_role("region", name="Finished games")).to_be_visible()
    expect(ben.get_by_role("region", name="My games")).to_have_count(0)


def test_typing_as_the_game_ends_presses_nothing_and_unread_chat_is_marked(site, visit):
    whole = played(short_game("plague", 2), 1)
    table = site.table_from(plaza.Record(whole.game, whole.moves[:-3]))
    ann, ben = visit(table, seat=0), visit(table, seat=1, size=PHONE)
    ready(ben)
    ann.get_by_role("textbox", name="Chat").fill("Well played")
    ann.keyboard.press("Enter")
    expect(ben.locator("body")).to_have_class(re.compile("unread"))
    press(ben, "Log")
    expect(ben.locator("body")).not_to_have_class(re.compile("unread"))
    table.move(table.now()["to_move"])  # the last trick plays itself
    expect(ann.get_by_role("dialog")).to_be_visible()
    expect(ann.locator("dialog button:focus")).to_have_count(0)


def test_a_tunnels_404_is_waited_out_and_a_deletion_is_told(site, visit):
    table = site.table("plague", ["human", "human"])
    page = visit(table, seat=0)
    ready(page)
    page.route("**/table.read", lambda request: request.fulfill(status=404, body="No tunnel"), times=2)
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_websocket():
        pass
    expect(page.locator("#trouble")).to_be_hidden()
    table.call("table.delete", "host")
    expect(page.locator("#trouble")).to_contain_text("The host has deleted this table.")


def test_random_seating_keeps_partners(visit):
    draws = """async () => {
      const { drawnSeating } = await import("./lobby/seating.js");
      return Array.from({ length: 200 }, () => drawnSeating([..."AaBb"], [[0, 1], [2, 3]]).join(""));
    }"""
    seatings = set(visit("/").evaluate(draws))
    assert len(seatings) == 8 and {each.lower() for each in seatings} == {"aabb", "bbaa"}


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_dropped_connection_and_a_sleeping_phone_end_at_the_true_table(site, visit, name):
    table = site.table(name, ["human", "human"])
    dropped, asleep = visit(table, seat=0), visit(table, seat=0)
    lines, deaf = [], []

    def relay(socket):
        lines.append(socket)
        socket.connect_to_server().on_message(lambda message: socket in deaf or socket.send(message))

    for page in (dropped, asleep):
        page.route_web_socket("**/table.watch", relay)
        with page.expect_websocket():
            page.reload()
        ready(page)
    deaf.append(lines[1])
    dropped.context.set_offline(True)
    lines[0].close()
    while table.now()["to_move"] != 1:
        table.play(1)
    while table.now()["to_move"] != 0:
        table.play(1)
    expect(dropped.locator("#trouble")).to_contain_text("The connection is lost")
    dropped.context.set_offline(False)
    before = table.now()
    ready(dropped, before["version"])
    assert int(asleep.locator("#stage").get_attribute("data-version")) < before["version"]
    asleep.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    ready(asleep, before["version"])
    fresh = visit(table, seat=0)
    ready(fresh, before["version"])
    for page in (dropped, asleep):
        expect(page.locator("#log li")).to_have_text(fresh.locator("#log li").all_text_contents())
        expect(page.locator("#stage")).to_have_text(fresh.locator("#stage").text_content())


@pytest.mark.parametrize(("name", "verb"), [("plague", "play"), ("plato3000", "research"), ("plethora", "end")])
def test_a_double_click_in_each_of_two_tabs_plays_once(site, visit, name, verb):
    def offers_it(state):
        moves = state.legal_moves()
        if state.to_move != 0 or state.game.words.is_forced(state.view(0)):
            return False
        return moves == ["end"] if verb == "end" else any(move.startswith(verb) for move in moves)

    table = site.table_from(first_where(name, offers_it))
    before = table.now(0)
    first, late = visit(table, seat=0), visit(table, seat=0)
    move, held = next(move for move in before["legal_moves"] if move.startswith(verb)), []
    late.route("**/table.gesture", lambda request: held.append(request))
    for page in (late, first):
        control(page, move).dblclick()
    ready(first, before["version"] + 1)
    (request,) = held
    request.continue_()
    expect(late.locator("#message")).to_contain_text("The table had moved on")
    ready(late, before["version"] + 1)
    expect(late.locator("#log li")).to_have_text(first.locator("#log li").all_text_contents())
    assert [entry["seat"] for entry in table.get(since=before["log_length"])["log"]].count(0) == 1
