"""The installed site: its worker, the offline page, a new release and a first visit's weight."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support import processes
from tests.support.chromium import PHONE
from tests.support.relay import relaying

pytestmark = pytest.mark.once

MOST_BYTES = 100_000
STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map(({ url }) => new URL(url).pathname).sort();
}"""


@pytest.fixture
def relay(site):
    with relaying(site) as relay:
        yield relay


@pytest.fixture
def visit(open_page, relay):
    """A first visit, as far as the worker's taking charge."""

    def visit(path):
        page = open_page(path, PHONE, base_url=relay.url, service_workers="allow")
        until(page, lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
        return page

    return visit


def until(page, holds):
    for _ in range(300):
        if holds():
            return
        page.wait_for_timeout(100)
    pytest.fail("It never happened.")


@pytest.mark.parametrize(
    ("path", "button", "result"),
    [
        ("/", None, "h1"),
        ("/wordfren/", "Start", "#wf-board"),
        ("/wordsearch/", None, '[data-cell="0,0"]'),
        ("/roll/", "Generate", "[data-reveal]"),
    ],
)
def test_a_first_visit_is_light(visit, relay, path, button, result):
    page = visit(path)
    if button:
        page.get_by_role("button", name=button).click()
    expect(page.locator(result).first).to_be_attached()
    page.wait_for_timeout(400)
    print(f"{path}: {relay.downloaded} bytes")
    assert 40_000 < relay.downloaded <= MOST_BYTES  # The font and htmx alone are nearly 40 KB.


def test_chromium_accepts_the_manifest(visit):
    page = visit("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["url"].endswith("/manifest.webmanifest")
    assert found["errors"] == []
    assert found["manifest"]["name"] == "Wordgames"


def test_with_no_connection_a_page_is_the_offline_page_until_there_is_one(visit, relay, site):
    page = visit("/roll/")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    relay.site = None
    page.reload()
    expect(page.locator("h1")).to_have_text("No connection")
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 244, 230)")
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
    relay.site = site  # The page finds that out by itself.
    expect(page.get_by_role("button", name="Generate")).to_be_visible()


def test_the_worker_stores_no_page_and_leaves_posts_and_htmx_alone(visit):
    page = visit("/wordfren/")
    with page.expect_response(lambda reply: "/auth/login" in reply.url) as dialog:
        page.get_by_role("link", name="Log in").click()
    page.keyboard.press("Escape")
    with page.expect_response(lambda reply: reply.request.method == "POST") as start:
        page.get_by_role("button", name="Start").click()
    assert not start.value.from_service_worker
    assert not dialog.value.from_service_worker
    missing = page.goto("/nowhere/")
    assert (missing.status, missing.from_service_worker) == (404, True)
    assert {path.split("/")[1] for path in page.evaluate(STORED)} == {"static"}


def test_the_first_page_after_a_release_runs_its_files(visit, relay, tmp_path):
    page = visit("/wordfren/")
    before = page.evaluate(STORED)
    # A stylesheet that the worker stores, and the module at the end of the longest chain.
    changes = {"css/base.css": "body { order: 2; }", "js/sound.js": "self.release = 2;"}
    for name, line in changes.items():
        path = tmp_path / "changed" / name
        path.parent.mkdir(parents=True)
        path.write_text((settings.ASSETS / "static" / name).read_text() + line)
    with processes.serving(
        settings.WORDGAMES_HOME,
        "--workers=1",
        DJANGO_SETTINGS_MODULE="tests.support.next_release_settings",
        NEXT_RELEASE=str(tmp_path),
    ) as release:
        relay.site = release.url
        page.goto("/wordfren/")
        assert page.evaluate("self.release") == 2
        expect(page.locator("body")).to_have_css("order", "2")

        (old,) = (path for path in before if "/base." in path)
        until(page, lambda: old not in page.evaluate(STORED))
        assert len(page.evaluate(STORED)) == len(before)
        relay.site = None
        page.reload()
        expect(page.locator("h1")).to_have_text("No connection")
        expect(page.locator("body")).to_have_css("order", "2")
