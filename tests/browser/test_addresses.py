"""The pages work under any path of a static host, and the links that Plaza has given out keep working."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import plaza
from plaza.games import game_class
from plaza.server.http.pages import WEB
from tests.support.browser import from_menu, press, ready
from tests.support.play import played, short_game

pytestmark = pytest.mark.browser

SUB_PATH = "/some/where/"
FOLDERS = {**{f"games/{name}/": game_class(name).folder() / "web" for name in plaza.game_names()}, "": WEB}


def sources(*suffixes):
    files = [file for folder in FOLDERS.values() for file in folder.rglob("*") if file.suffix in suffixes]
    return {file: file.read_text() for file in files}


def files_with(pattern, *suffixes):
    return {file.name for file, text in sources(*suffixes).items() if re.search(pattern, text)}


def test_one_module_calls_operations_and_one_knows_addresses():
    assert files_with(r"\bfetch\(|new WebSocket|XMLHttpRequest|EventSource", ".js") == {
        "transport.js",
        "book.js",
    }  # a file
    assert files_with(r"\b(api|ui)/[\w$]", ".js", ".html") == {"transport.js"}
    assert files_with(r"location\.(href|origin|search|hash|pathname)|\.html[\"`?#]", ".js") == {"addresses.js"}
    assert not files_with(r"\.pathname", ".js")
    assert not files_with(r"""["'`(]/[\w$]|(href|src)(=|: )"/""", ".js", ".css", ".html", ".svg")


def as_static_host(context, site):
    """Serves the files as they lie on disk, under SUB_PATH. Returns the requests that such a host could not answer."""
    strays = []

    def answer(route):
        path = urlsplit(route.request.url).path.removeprefix(SUB_PATH) or "index.html"
        if path.startswith("ui/"):
            return route.continue_(url=route.request.url.replace(SUB_PATH, "/"))
        prefix = next(prefix for prefix in FOLDERS if path.startswith(prefix))
        file = FOLDERS[prefix] / path.removeprefix(prefix)
        if path.startswith("/") or not file.is_file():
            strays.append(path)
            return route.abort()
        return route.fulfill(path=file)

    context.route("**", answer)
    context.route_web_socket(re.compile("."), lambda socket: SUB_PATH in socket.url or strays.append(socket.url))
    return strays


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_static_host_can_serve_the_pages_under_a_sub_path(site, visit, name):
    page = visit("/icon.svg", stored={"game": name})
    strays = as_static_host(page.context, site)
    page.goto(site.url + SUB_PATH)
    press(page, "Components")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Start the lesson").click()
    ready(page, 1)
    page.get_by_role("link", name="Plaza’s lobby").click()
    press(page, "Play")
    page.wait_for_url(f"**{SUB_PATH}table.html?table=*")
    ready(page)
    press(page, "Menu")
    page.goto(page.get_by_role("link", name="Rules").get_attribute("href"))
    expect(page.get_by_role("main").get_by_role("img").first).to_be_visible()
    page.get_by_role("link", name="Plaza", exact=True).click()
    expect(page.get_by_role("region", name="My games")).to_be_visible()
    assert page.url == site.url + SUB_PATH
    assert not strays


def test_short_links_lead_to_a_seat_a_move_and_a_lesson(site, visit):
    table = site.table("plague", ["human", "human"])
    page = visit(f"/t/{table.id}#seat={table.tokens[1]}", stored={"lessons": ["/learn/plague/first-game"]})
    expect(page.locator(".hand button")).to_have_count(9)
    assert page.url == table.url
    from_menu(page, "Players and links")
    press(page, "Private link")
    link = page.get_by_role("textbox", name="Your private link").input_value()
    assert table.now(link.partition("#seat=")[2])["seat"] == 1
    page.goto(f"{site.url}/replay/{site.table_from(played(short_game('plague', 2), 1)).id}#move=3&seat=1&all")
    expect(page.get_by_role("slider")).to_have_value("3")
    expect(page.get_by_label("All cards")).to_be_checked()
    page.goto(f"{site.url}/learn/plague/first-game")
    expect(page.locator(".coach")).to_contain_text("1 of")
    page.goto(f"{site.url}/table.html")
    expect(page.get_by_role("link", name="(finished)")).to_be_visible()
