"""Turn alerts and copying, with and without a secure context."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import from_menu, launch, press
from tests.support.server import Server

pytestmark = pytest.mark.browser

PLAIN = "http://plaza.test"
# Counts the notes that the page plays, and the notifications that it shows while it is out of sight.
LISTENER = """
window.alerts = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { alerts.push(this.context.state); start.call(this, when); };
window.Notification = class {
  static requestPermission = async () => "granted";
  constructor(_, { body }) { alerts.push(body); }
  close() {}
};
document.hasFocus = () => false;
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("plain"), "--public-url", PLAIN) as server:
        yield server


@pytest.fixture(scope="module")
def chromium(site):
    """It finds plaza.test on loopback, but gives that name none of loopback's privileges."""
    flags = f"--host-resolver-rules=MAP plaza.test 127.0.0.1:{site.port}", "--no-proxy-server"
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


def ask_for_alerts(page, table, *labels):
    page.add_init_script(LISTENER)
    page.reload()
    from_menu(page, "Turn alerts")
    for label in labels:
        page.get_by_label(label).click()
        expect(page.get_by_label(label)).to_be_checked()
    page.evaluate("() => alerts.splice(0)")
    table.move(0)
    expect(page).to_have_title(re.compile("^Your turn"))
    return page.evaluate("() => alerts")


@pytest.mark.parametrize(("labels", "alerts"), [([], []), (["Show a notification"], ["Your turn in Plague."])])
def test_alerts_come_only_if_asked_for(site, visit, labels, alerts):
    table = site.table("plague", ["human", "human"])
    assert ask_for_alerts(visit(table, seat=1), table, *labels) == alerts


def test_copying_and_the_sound_work_over_plain_http(site, visit):
    table = site.table("plague", ["human", "human"], sit=False)
    table.sit(0)
    page = visit(table)
    page.goto(f"{PLAIN}/t/{table.id}")
    assert page.evaluate("() => [isSecureContext, 'clipboard' in navigator]") == [False, False]
    press(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    expect(page.locator(".warning")).to_have_count(0)
    name = page.get_by_label("Your name")
    name.evaluate("(field) => field.removeAttribute('maxlength')")
    name.press("Control+v")
    expect(name).to_have_value(f"{PLAIN}/t/{table.id}")
    name.fill("Ben")
    name.press("Enter")
    press(page, "Done")
    assert ask_for_alerts(page, table, "Play a sound") == ["running", "running"]
    expect(page.get_by_label("Show a notification")).to_be_disabled()
