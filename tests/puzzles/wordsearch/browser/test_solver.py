import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once

GRID = "RAINBOWQ\nXKAYAKZQ\nQZWRENXQ"


def test_choosing_a_word_shows_its_mark_alone(open_page):
    page = open_page()
    page.goto("/wordsearch/solve/")
    page.get_by_label("The grid", exact=True).fill(f"{GRID}\n\nkayak, wren, rainbow")
    page.get_by_role("button", name="Solve").click()
    expect(page.get_by_role("heading", name="Found 3 of 3 words")).to_be_focused()
    wren = page.get_by_role("button", name="Show wren")
    wren.press("Enter")
    expect(wren).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#mark-1 path")).to_have_css("fill-opacity", "1")
    expect(page.locator("#mark-0 path")).to_have_css("fill-opacity", "0.12")
    wren.press("Escape")
    expect(page.locator("#mark-0 path")).to_have_css("fill-opacity", "0.6")
