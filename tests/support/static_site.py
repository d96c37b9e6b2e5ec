"""The built site on the plainest of hosts, and ways to drive it. The benchmark uses these too."""

import base64
import http.server
import os
import pickle
import threading
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import press, ready

BUILT = Path(os.environ.get("PLAZA_SITE", Path(__file__).parents[2] / "dist" / "site"))
SUB_PATH = "/some/where/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_THINK = """async (job) => {
  const [{ downloadParts }, { startWorker }] = await Promise.all(
    ["download", "workers"].map((name) => import(new URL(`site/${name}.js`, location))));
  window.thinker ??= startWorker("thinker", await downloadParts(() => {}),
    ({ outcome }) => outcome && window.thought(outcome), (_, reason) => { throw new Error(reason); });
  window.thinker.postMessage({ kind: "think", job: Uint8Array.fromBase64(job) });
  return (await new Promise((resolve) => (window.thought = resolve))).toBase64();
}"""
_OPERATE = """async ([name, args]) => {
  const [{ operate }, { seatTokens }] = await Promise.all(
    ["api", "tokens"].map((name) => import(new URL(`${name}.js`, location))));
  const id = new URLSearchParams(location.search).get("table");
  return operate(name, { id, ...args }, seatTokens(id)[0]);
}"""


class StaticHost(http.server.ThreadingHTTPServer):
    """Serves a folder under a sub-path, with no compression and no header but the type and the length."""

    request_queue_size = 64

    def __init__(self, folder=BUILT):
        assert (folder / "index.html").is_file(), f"Build the site first: scripts/site {folder}"
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
        self.served, self.missed = [], []
        self.is_reachable = True
        self.engine_may_finish = threading.Event()
        self.engine_may_finish.set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.engine_may_finish.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that is left drops its downloads."""


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        if not host.is_reachable:
            return
        if (content := host.files.get(path)) is None:
            host.missed.append(path)
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(Path(path).suffix, "application/octet-stream"))
        self.send_header("Content-Length", len(content))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2])
        if path.startswith("engine/"):
            host.engine_may_finish.wait(120)
        self.wfile.write(content[len(content) // 2 :])
        host.served.append(path)

    def log_message(self, *_):
        pass


def in_browser(page, source):
    """The `result` that Python source leaves, when run in a bots' worker of the page's site."""
    job = pickle.dumps((eval, (f"(exec({source!r}, names := {{}}), names['result'])[1]", {})))
    result, error = pickle.loads(base64.b64decode(page.evaluate(_THINK, base64.b64encode(job).decode())))
    if error:
        raise error
    return result


def natively(source):
    exec(source, names := {})
    return names["result"]


def operate(page, name, **arguments):
    """At the page's table, from its first seat."""
    return page.evaluate(_OPERATE, [name, arguments])


def await_engine(page):
    """In the lobby."""
    page.evaluate("async () => (await import(new URL('api.js', location))).operate('edition.encodings')")


def start_game(page, game, bot="easy"):
    """From the lobby, for two."""
    page.locator(f"input[name=game][value={game}]").check()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Seat 2").select_option(bot)
    press(page, "Play")
    page.wait_for_url("**/table.html?table=*")
    await_turn(page)


def await_turn(page):
    page.locator("#prompt.mine").wait_for()
    ready(page)


def version_shown(page):
    return int(page.locator("#stage").get_attribute("data-version"))


def tap_a_move(page):
    """Taps what is offered until the table has moved on."""
    await_turn(page)
    version = version_shown(page)
    offered = page.locator(":is(#stage:not([data-busy]), dialog) [data-moves]:not([aria-pressed=true])")
    for _ in range(20):
        buttons = offered.filter(visible=True).and_(page.locator(".button, .offer"))
        (buttons if buttons.count() else offered.filter(visible=True)).first.press("Enter")
        ready(page)
        if version_shown(page) > version:
            return
    raise AssertionError(f"No tap made a move: {page.locator('#prompt').inner_text()}")


def exported(page):
    with page.expect_download() as saving:
        press(page, "Export games and editions")
    return saving.value.path().read_bytes()


def imported(page, content):
    """Returns what the page then says."""
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "plaza.json", "mimeType": "application/json", "buffer": content})
    outcome = page.get_by_role("region", name="On this device").get_by_role("status")
    expect(outcome).not_to_have_text("One moment…")
    return outcome.inner_text()
