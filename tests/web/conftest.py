import os
import shutil

import pytest

from tests.host.conftest import own_server as own_server
from tests.host.hosting import Server
from tests.web.serving import OwnGame, missing
from tests.web.tabs import Tab

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def chromium():
    """Playwright keeps an event loop running, which other modules' tests must not meet."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        missing("Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def device(chromium):
    """Each call is another browser, with nothing stored."""
    tabs = []

    def start(address, **traits):
        context = chromium.new_context(**{"viewport": {"width": 1000, "height": 600}} | traits)
        tabs.append(Tab(context))
        return tabs[-1].go(address)

    yield start
    for tab in tabs:
        tab.page.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
def own_game(home):
    started = []

    def start(*flags, **variables):
        started.append(OwnGame(*flags, **variables))
        return started[-1]

    yield start
    for game in started:
        game.stop()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """Tests share it, so each has players of its own."""
    server = Server(tmp_path_factory.mktemp("host"), "--web", "0")
    yield server
    server.drop_clients()
    assert server.stop() == 0
    assert "Traceback" not in server.log()
