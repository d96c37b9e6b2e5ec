import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE, Visits, launch
from tests.support.server import Server

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that browser tests share."""
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="module")
def chromium():
    """One for each module: Playwright keeps an event loop running, which would break other tests' `asyncio.run`."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def visit(chromium, site):
    visits = Visits(chromium, site)
    yield visits
    visits.close()
    assert not visits.errors
