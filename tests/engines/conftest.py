"""Firefox and WebKitGTK, through Selenium. scripts/test-engines installs them and gives them a screen."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.player import Player

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="session", params=[firefox, webkit], ids=lambda start: start.__name__)
def engine(request):
    with request.param() as driver:
        driver.set_script_timeout(120)
        yield driver


@pytest.fixture(params=["server"])
def host(request):
    """Where the pages come from."""
    return request.getfixturevalue("site").url


@pytest.fixture
def player(engine, host, request):
    player = Player(engine, host, request.node.callspec.id)
    yield player
    player.photograph("last")
    player.check_for_errors()
