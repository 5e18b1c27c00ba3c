"""A real Chromium: the one on PATH, else Playwright's own."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# Drawing an animation's frames can cost more than the rest of a test. For long tests that are
# about something else.
STILL = {"reduced_motion": "reduce"}
NO_CHROMIUM = "no Chromium is on PATH, and Playwright's could not be installed"
# The shell is the same engine without a browser's windows, and takes a third less CPU.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# No graphics card is emulated, and drawing and fetching need no processes of their own. A page
# lives for seconds, too short for optimised code to pay.
FLAGS = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--no-maglev --no-turbofan --single-threaded",
]

expect.set_options(timeout=15_000)


def find_chromium(playwright):
    if found := next(filter(None, map(shutil.which, NAMES)), None):
        return found
    own = playwright.chromium.executable_path
    if not Path(own).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    return own if Path(own).exists() else None


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        path = need(find_chromium(playwright), NO_CHROMIUM)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium, site):
    """Opens a page of the site in a browser of its own. A script error fails the test."""
    contexts, errors = [], []

    def note(message):
        # A refused or dropped request is logged too, and some tests mean to cause one.
        if message.type == "error" and not any(
            expected in message.text for expected in ("Failed to load", "Response Status", "htmx:")
        ):
            errors.append(message.text)

    def open_page(path="/", device=DESKTOP, **options):
        # Requests that pass through a service worker escape `page.route`.
        defaults = {"base_url": site, "service_workers": "block"}
        context = chromium.new_context(**defaults | device | options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tab_to(page, locator, most=20):
    for _ in range(most):
        page.keyboard.press("Tab")
        if locator.evaluate("element => element === document.activeElement"):
            break
    expect(locator).to_be_focused()


def touch_drag(page, points, lift=True):
    """A real finger: down on the first (x, y), through the rest, and up."""
    session = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(points):
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    if lift:
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def mouse_drag(page, points, lift=True):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    if lift:
        page.mouse.up()
