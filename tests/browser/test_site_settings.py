"""A host makes the site their own, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from tests.support.axe import Audit
from tests.support.chromium import PHONE
from tests.support.logos import NAVY, ring
from wordgames.core.accents import palette
from wordgames.web import site_settings

pytestmark = pytest.mark.once


def rgb(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour[1:]))


def upload(page, content):
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": content}
    page.get_by_label("Logo", exact=True).set_input_files(file)


def test_a_host_sees_each_choice_before_saving_it(open_page):
    page = open_page("/privacy/", PHONE)
    log_in_page(page, account("Root", is_staff=True, is_superuser=True))
    page.goto("/admin/site/?first")
    preview, yellow = page.locator(".site-preview.light"), rgb(palette("#ffff00").light.accent)
    page.get_by_label("Name").fill("W" * 40)
    page.get_by_label("Contact").fill("https://example.org/" + "w" * 180)
    page.get_by_label("Accent colour").fill("#ffff00")
    expect(preview).to_contain_text("W" * 40)
    expect(preview.locator(".preview-button")).to_have_css("background-color", yellow)
    expect(page.locator("[data-note=accent]")).to_contain_text("darkened")
    upload(page, b"<svg/>")
    expect(page.locator("[data-note=logo]")).to_contain_text("an SVG drawing")
    upload(page, ring(NAVY))
    expect(preview.locator("canvas")).to_be_visible()
    page.get_by_role("button", name="Save and finish").click()
    page.get_by_role("link", name="See the site").click()
    expect(page.locator(".home-welcome a")).to_have_css("color", yellow)
    expect(page.locator(".brand img")).to_have_js_property("naturalHeight", 96)
    (audit := Audit(page)).visit("/", "/privacy/", "/admin/site/")
    assert not audit.faults, "\n".join(audit.faults)


def test_high_contrast_and_the_games_keep_their_own_accents(open_page):
    def accents():
        page.reload()
        names = ["--accent", "--accent-edge", "--accent-soft"]
        read = "(one, names) => names.map((name) => getComputedStyle(one).getPropertyValue(name))"
        found = {}
        for contrast in ("no-preference", "more"):
            page.emulate_media(contrast=contrast)
            for part in ("body", ".game-roll"):
                found[contrast, part] = page.locator(part).first.evaluate(read, names)
        return found

    page = open_page("/privacy/")
    before = accents()
    site_settings.change(accent="#b01e2e")
    assert [key for key, now in accents().items() if now != before[key]] == [
        ("no-preference", "body")
    ]
