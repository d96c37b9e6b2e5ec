"""Firefox and WebKitGTK, through Selenium. scripts/test-engines installs them and gives them a screen."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.player import Player
from tests.support.static_site import StaticHost

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    settings = {"XDG_CONFIG_HOME": str(folder)}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(
        options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | settings)
    )


@pytest.fixture(scope="session", params=[firefox, webkit], ids=lambda start: start.__name__)
def engine(request, tmp_path_factory):
    """With motion reduced, which is much less work to draw."""
    with request.param(tmp_path_factory.mktemp("settings")) as driver:
        driver.set_script_timeout(120)
        yield driver


@pytest.fixture(params=["server", "static"])
def host(request):
    """Where the pages come from."""
    if request.param == "server":
        yield request.getfixturevalue("site").url
    else:
        with StaticHost() as host:
            yield host.url.removesuffix("/")


@pytest.fixture
def player(engine, host, request):
    player = Player(engine, host, f"{request.node.callspec.id}-{request.node.originalname.split('_')[-1]}")
    yield player
    player.photograph("last")
    player.check_for_errors()
