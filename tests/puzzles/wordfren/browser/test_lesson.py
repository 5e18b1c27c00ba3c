import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import Round
from tests.support.chromium import PHONE, centre, touch_drag
from tests.support.wordfren import wind_clock

pytestmark = pytest.mark.once

# The marked tiles beckon for ever, but a fall ends.
LANDED = """() => document.getElementById("wf-board").getAnimations({ subtree: true })
    .every((one) => one.playState !== "running" || one.effect.getTiming().iterations > 1)"""


def test_a_newcomer_follows_the_coach_and_goes_on_to_todays_round(open_page):
    page = open_page("/wordfren/", PHONE)
    page.get_by_role("link", name="20-second lesson").click()
    page.get_by_role("button", name="Start the lesson").click()
    step = page.locator("#wf-coach li:visible")

    def marked(count):
        page.wait_for_function(LANDED)
        return [centre(page.locator(f'[data-step="{n}"]')) for n in range(1, count + 1)]

    expect(step).to_contain_text("Drag")
    page.reload()
    expect(step).to_contain_text("Drag")
    touch_drag(page, marked(4))
    expect(step).to_contain_text("Tap")
    for point in [*marked(3), marked(3)[-1]]:
        page.touchscreen.tap(*point)
    expect(step).to_contain_text("Type")
    page.get_by_label("Type a word").fill("win")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("a cascade!")
    expect(page.locator(".waiting #wf-seconds")).to_have_text("20")
    assert Round.objects.get().state["cleared"] == ["play", "fun", "win", "star"]

    page.get_by_label("Type a word").fill("joy")
    page.keyboard.press("Enter")
    expect(step).to_contain_text("against the clock")
    expect(page.locator("#wf-seconds")).not_to_have_text("20")

    wind_clock(200)
    page.goto(page.url.replace("lesson/", f"rounds/{Round.objects.get().pk}/"))
    page.get_by_role("button", name="Start today’s round").click()
    expect(page.locator("#wf-board .tile")).to_have_count(64)
    assert Round.objects.latest("result").ranked
    page.reload()
    expect(page.locator("#wf-board .tile")).to_have_count(64)
