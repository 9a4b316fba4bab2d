"""A real Chromium, kept off the network."""

import os
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 120_000


def missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


# Playwright runs an event loop in the test's thread, so it must not outlive these files.
@pytest.fixture(scope="module")
def browser():
    found = map(shutil.which, ("chromium", "chromium-browser"))
    path = os.environ.get("CXKIT_CHROMIUM") or next(filter(None, found), None)
    if not path:
        missing("Chromium is not on PATH: install it, or set CXKIT_CHROMIUM")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("Playwright is not installed: pip install playwright")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


class Tab:
    """A page, and the moves that a person makes on a board in it."""

    def __init__(self, page, problems):
        self.page, self.problems = page, problems

    def settled(self, game):
        """Wait for a person's turn or the end, and say which it is."""
        game.and_(self.page.locator('[data-phase="ready"], [data-phase="over"]')).wait_for()
        return game.get_attribute("data-phase")

    def click(self, game, *moves):
        for move in moves:
            assert self.settled(game) == "ready"
            game.locator(f'[data-move="{move}"]').click()
        return self.settled(game)

    def press(self, game, name):
        self.settled(game)
        game.get_by_role("button", name=name, exact=True).click()
        return self.settled(game)

    def play_out(self, game):
        """Click the first open place until the game ends, and return the result shown."""
        while self.settled(game) == "ready":
            game.locator('[data-move][aria-disabled="false"]').first.click()
        return game.get_by_role("status").inner_text()

    def stones(self, game):
        """The board's cells as it describes them, row by row."""
        label = game.locator(".cx-field > svg").get_attribute("aria-label")
        return [".XO".index(each) for each in label.partition(":")[2] if each in ".XO"]


@pytest.fixture
def new_tab(browser):
    """Opens tabs. A console error, or a request that would leave loopback, fails the test."""
    problems, contexts = [], []

    def is_foreign(url):
        parts = urlsplit(url)
        return parts.hostname not in (None, "localhost", "127.0.0.1")

    def block(route):
        problems.append(f"a request for {route.request.url}")
        route.abort()

    def open_tab(url, **options):
        if options or not contexts:
            contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | options))
            contexts[-1].set_default_timeout(PATIENCE_MS)
            contexts[-1].route(is_foreign, block)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error.stack or error.message))
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.goto(url)
        return Tab(page, problems)

    yield open_tab
    found = list(problems)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture(scope="module")
def start_server():
    """Starts `cxkit serve ARGS` on a free port, and gives its address."""
    servers = []

    def start(*args, cwd=None):
        command = [sys.executable, "-m", "cxkit", "serve", "--port", "0", *args]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd))
        return servers[-1].stdout.readline().split()[1]

    yield start
    for server in servers:
        server.terminate()
        server.communicate()
