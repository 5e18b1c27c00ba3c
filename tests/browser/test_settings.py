import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once

DARK_PAPER, BLACK = "rgb(23, 20, 42)", "rgb(0, 0, 0)"


def choose(page, name, label):
    with page.expect_response("**/settings/"):
        page.get_by_role("group", name=name).get_by_label(label).check()
    expect(page.locator("#saved")).to_have_text("Saved for this browser.")


def test_settings_hold_with_no_javascript(open_page):
    page = open_page("/settings/", java_script_enabled=False, color_scheme="light")
    for label in ("Dark", "High", "Reduced"):
        page.get_by_label(label).check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".notice")).to_have_text("Saved for this browser.")
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", BLACK)
    expect(page.locator(".brand img")).to_have_css("transition-duration", "0s")


def test_a_choice_shows_at_once_overrules_the_device_and_survives_back(open_page):
    page = open_page("/", color_scheme="light", reduced_motion="reduce", contrast="more")
    expect(page.locator(".brand img")).to_have_css("transition-duration", "0s")
    expect(page.locator("body")).to_have_css("color", BLACK)
    page.get_by_role("link", name="Settings").click()
    choose(page, "Theme", "Dark")
    expect(page.locator("body")).to_have_css("background-color", BLACK)
    choose(page, "Contrast", "Standard")
    choose(page, "Motion", "Full")
    page.get_by_label("Play sounds").check()
    page.go_back()
    expect(page.locator("body")).to_have_css("background-color", DARK_PAPER)
    expect(page.locator(".brand img")).to_have_css("transition-duration", "0.3s")
    assert not page.evaluate("import('/static/js/motion.js').then(m => m.prefersStillness())")
    page.goto("/settings/")
    expect(page.get_by_label("Play sounds")).to_be_checked()


def test_the_browsers_bar_follows_the_theme_at_once(open_page):
    colours = """() => [...document.querySelectorAll("meta[name=theme-color]")]
        .filter((meta) => matchMedia(meta.media).matches).map((meta) => meta.content)"""
    page = open_page("/settings/", color_scheme="light")
    assert page.evaluate(colours) == ["#fbf4e6"]
    choose(page, "Theme", "Dark")
    assert page.evaluate(colours) == ["#17142a"]


def test_the_offline_page_follows_the_theme(open_page):
    page = open_page("/settings/", color_scheme="light")
    choose(page, "Theme", "Dark")
    page.goto("/offline/")
    expect(page.locator("body")).to_have_css("background-color", DARK_PAPER)


def test_choices_made_in_two_tabs_and_offline_all_hold(open_page):
    page = open_page("/settings/")
    other = page.context.new_page()
    other.goto("/settings/")
    choose(page, "Theme", "Dark")
    choose(other, "Contrast", "High")
    page.context.set_offline(True)
    page.get_by_label("Reduced").check()
    expect(page.locator("#saved")).to_have_text("Saved for this browser.")
    page.context.set_offline(False)
    served = page.request.get("/").text()
    assert 'data-theme="dark" data-contrast="high" data-motion="reduced"' in served
