"""A person's page, a club's, and clocks: each page is another browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import plaza
from tests.server.test_push import subscription
from tests.support.browser import PHONE, check_axe, check_fit, from_menu, press, ready
from tests.support.server import Server, Table

pytestmark = pytest.mark.browser


def region(page, name):
    return page.get_by_role("region", name=name)


def opened(visit, site, page, label, **more):
    link = page.get_by_role("textbox", name=label).input_value()
    page.keyboard.press("Escape")
    return visit(link.removeprefix(site.url), **more)


def test_a_club_from_its_link_to_its_ratings(site, visit):
    edition = {"name": "My box", "tables": plaza.load("plague").edition.as_dict()}
    pad = {"version": 1, "id": "1", "kind": "pad", "game": "plato3000", "names": ["Ann", "Gran"], "options": {}}
    pad |= {"updated": 1.79e12, "rounds": [[{"score": 40}, {"score": 120}]], "status": "Gran won"}
    ann = visit("/", stored={"game": "plague", "editions.plague": [edition], "box": [pad]})
    ann.get_by_role("link", name="You", exact=True).click()
    ann.get_by_label("Name", exact=True).fill("Ann")
    press(ann, "Save")
    ann.get_by_label("A new club’s name").fill("<b>Thursdays</b>")
    press(ann, "Start it")
    press(ann, "Invite a friend")
    ben = opened(visit, site, ann, "The club’s link", size=PHONE)
    expect(ben.get_by_role("heading", level=1)).to_have_text("<b>Thursdays</b>")
    ben.get_by_label("Your name").fill("Ben")
    press(ben, "Join the club")
    for opener, choice in (("Share an edition", "Plague: My box"), ("Add a score pad", "Gran won")):
        press(ann, opener)
        ann.get_by_role("button", name=choice).click()
    expect(region(ann, "History")).to_contain_text("Plato 3000: Gran won")
    club = ann.url

    ann.get_by_role("link", name="Open a table").click()
    ann.get_by_role("radio", name="2", exact=True).check()
    ann.get_by_label("Rounds to win").fill("1")
    ann.get_by_label("Time for a turn").select_option("5 minutes")
    press(ann, "Play")
    expect(ann.locator(".table-terms")).to_contain_text(re.compile("Each turn has 5 minutes.*rated"))
    press(ben, "Join")
    press(ann, "Start")
    expect(ben.get_by_role("timer")).to_contain_text(re.compile(r"(You have|Ann has) [45]:\d\d"))
    ready(ben), check_fit(ben), check_axe(ben)
    from_menu(ben, "Players and links")
    press(ben, "Resign")
    ben.get_by_role("dialog", name="Resign this game?").get_by_role("button", name="Resign").click()
    expect(ben.locator("#notices")).to_contain_text("You resigned")
    ((table_id, tokens),) = ann.evaluate("() => Object.entries(JSON.parse(localStorage['plaza.tables']))")
    table = Table(site, table_id, None, {})
    table.tokens[table.now(tokens["token"])["seat"]] = tokens["token"]
    ann.goto(club)
    table.play()
    press(ben, "Continue")
    expect(ben.get_by_text("Ben resigned, and a bot played on")).to_be_visible()

    ben.goto(club)
    expect(region(ben, "Ratings").get_by_role("row")).to_contain_text(["Ann", "Easy bot", "Ben"])
    expect(region(ben, "History").get_by_role("listitem")).to_contain_text(["Ben resigned", "with the box"])
    check_axe(ben)
    ben.get_by_role("link", name="Replay").click()
    expect(ben.get_by_role("slider")).to_be_visible()
    ben.goto(site.url)
    expect(ben.locator(".edition-field select")).to_contain_text("My box (<b>Thursdays</b>)")


def test_seats_follow_a_person_to_another_device_and_leave_a_borrowed_one(site, visit):
    table, owners = site.table("plague", ["human", "human"]), site.table("plethora", ["human", "human"])
    phone = visit(table, seat=1, size=PHONE, stored={"name": "Ben"})
    ready(phone)
    phone.evaluate("() => localStorage.clear()")  # as Safari does after a week
    phone.reload()
    expect(phone.locator(".hand button")).to_have_count(9)
    phone.goto(f"{site.url}/you.html")
    press(phone, "Add a device")
    laptop = opened(visit, site, phone, "Your link")
    press(laptop, "My own device")
    expect(laptop.get_by_role("link", name="with Ann")).to_contain_text(re.compile("Your turn|Ann’s turn"))

    press(phone, "Make recovery words")
    expect(phone.locator(".words li")).to_have_count(8)
    words = phone.locator(".words li").all_inner_texts()
    press(phone, "I have written them down")
    borrowed = visit(owners, seat=0)
    ready(borrowed)
    borrowed.goto(f"{site.url}/you.html")
    borrowed.get_by_label("Recovery words").fill(" ".join(words))
    press(borrowed, "Sign in")
    press(borrowed, "A borrowed one")
    expect(borrowed.locator("#awaited li")).to_contain_text(["Plague"])
    expect(borrowed.locator("#awaited li")).to_have_count(1)
    borrowed.get_by_role("link", name="Sign out").click()
    press(borrowed, "Sign out")
    borrowed.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(borrowed.locator("#awaited li")).to_contain_text(["Plethora"])
    assert table.id not in borrowed.evaluate("() => JSON.stringify(localStorage)")

    phone.reload()
    phone.get_by_role("listitem").filter(has_text="Last seen").get_by_role("button").click()
    phone.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(region(phone, "Your devices").get_by_role("listitem")).to_have_count(1)
    check_axe(phone)
    laptop.goto(table.url)
    expect(laptop.locator("#presence")).to_contain_text("You are watching")


def test_a_table_and_a_notification_lead_to_the_next_game_that_waits(site, visit):
    tables = [site.table("plague", ["human", "human"]) for _ in range(2)]
    page = visit(
        "/#next", stored={"tables": {each.id: {"token": each.token(each.now()["to_move"])} for each in tables}}
    )
    page.wait_for_url(tables[1].url)
    ready(page)
    tables[1].play(1)
    page.get_by_role("link", name="Next game").click()
    page.wait_for_url(tables[0].url)


def test_an_invitation_opens_an_invite_only_server(tmp_path, visit):
    with Server(tmp_path, "--invite-only") as server:
        page = visit("/icon.svg")
        page.goto(server.url)
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
        press(page, "Play")
        expect(page.get_by_text("This server is for those invited")).to_be_visible()
        page.goto(re.search(r"An invitation: (\S+)", server.output)[1])
        press(page, "Play")
        page.wait_for_url("**/table.html*")
        ready(page)


def test_push_is_turned_on_and_its_worker_shows_the_message(site, visit):
    """A headless browser has no push service, so that is faked. The person has no seat, so nothing is posted."""
    page = visit("/icon.svg")
    made = json.dumps(subscription("https://fcm.googleapis.com/fcm/send/a"))
    page.context.add_init_script(f"""
        Object.defineProperty(Notification, "permission", {{ value: "granted" }});
        Notification.requestPermission = async () => "granted";
        PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async ({{ applicationServerKey: key }}) =>
          key.length === 65 && {{ toJSON: () => ({made}) }};
    """)
    page.goto(f"{site.url}/you.html")
    page.get_by_label("Name", exact=True).fill("Ann")
    press(page, "Save")
    with page.context.expect_event("serviceworker") as started, page.expect_response("**/me.subscribe"):
        page.get_by_label("even while Plaza is closed").click()
    page.reload()
    expect(page.get_by_label("even while Plaza is closed")).to_be_checked()
    shown = started.value.evaluate("""() => new Promise((resolve) => {
        registration.showNotification = async (_, { body }) => resolve(body);
        dispatchEvent(new PushEvent("push", { data: '{"text": "Your turn in Plague."}' }));
    })""")
    assert shown == "Your turn in Plague."
