"""These tests need the built site, so `scripts/test-site` runs them, and `scripts/test` does not."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch
from tests.support.static_site import StaticHost

PATIENCE = 60_000  # each page starts a Python


@pytest.fixture(scope="module")
def chromium(request):
    """Optimising the WebAssembly doubles the cost of each page, so only a module that asks for it gets it."""
    flags = [] if getattr(request.module, "OPTIMISED", False) else ["--js-flags=--liftoff-only"]
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


@pytest.fixture
def host():
    expect.set_options(timeout=PATIENCE)
    with StaticHost() as host:
        yield host


@pytest.fixture
def device(chromium, host):
    """Opens the lobby on another phone. The test fails if a page throws, or asks anything of another site."""
    contexts, faults = [], []

    def heard(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def asked(request):
        if not request.url.startswith((host.url, "blob:", "data:")):
            faults.append(request.url)

    def open_lobby(before="", **options):
        """Most tests leave out the service worker, and so its download of the whole site."""
        options = {"reduced_motion": "reduce", "service_workers": "block", **options}
        context = chromium.new_context(viewport=dict(zip(("width", "height"), PHONE, strict=True)), **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(f"if (location.host) {{ localStorage.setItem('plaza.pace', '0'); {before} }}")
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", heard)
        context.on("request", asked)
        page = context.new_page()
        page.goto(host.url)
        return page

    yield open_lobby
    for context in contexts:
        context.close()
    assert not faults
