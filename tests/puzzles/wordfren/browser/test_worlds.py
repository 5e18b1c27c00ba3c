import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import WordFrenPuzzle
from tests.support.chromium import PHONE
from tests.support.wordfren import EXAMPLE, letters_of, wind_clock

pytestmark = pytest.mark.once


def test_from_the_map_to_a_star_and_the_next_board(open_page):
    page = open_page("/wordfren/worlds/", PHONE)
    page.get_by_role("link", name="Begin: Sunny Meadow 1").click()
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#ww-short")).to_have_text("2,700 to next star")

    wind_clock(100)
    rigged = {"letters": letters_of(EXAMPLE), "weights": {"v": 1}, "stars": [200, 5000, 9000]}
    WordFrenPuzzle.objects.filter(mode="world").update(**rigged)
    page.goto(page.url.partition("/wordfren/")[0] + "/wordfren/worlds/meadow/1/")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#ww-short")).to_have_text("200 to next star")
    page.wait_for_load_state("networkidle")
    page.get_by_label("Type a word").fill("stone")
    page.keyboard.press("Enter")
    expect(page.locator("#ww-short")).to_have_text("4,750 to next star")
    expect(page.locator("#ww-goal").get_by_role("img")).to_have_accessible_name("1 of 3 stars")
    expect(page.locator("#ww-goal progress")).to_have_js_property("value", 50)

    wind_clock(100)
    page.goto(page.url.partition("/wordfren/")[0] + page.get_attribute("#wf-stage", "data-url"))
    expect(page.locator(".ww-won .won")).to_have_count(1)
    page.get_by_role("link", name="Board 2").click()
    page.get_by_role("link", name="Back to the map").click()
    expect(page.get_by_role("link", name="Board 1 Beat the clock 1 of 3 stars")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
