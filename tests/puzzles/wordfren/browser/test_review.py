import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import Round
from tests.support.chromium import DESKTOP, PHONE
from tests.support.wordfren import rig_today, wind_clock

pytestmark = pytest.mark.once

ROWS = ("stones", "", "", "zyzzyva", "", "", "vvvt", "noteea")


def enter(page, word):
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")


@pytest.fixture
def review(open_page):
    def review(device=DESKTOP, **options):
        rig_today(ROWS)
        page = open_page("/wordfren/", device, **options)
        page.get_by_role("button", name="Start", exact=True).click()
        for word in ("stone", "note"):
            enter(page, word)
            expect(page.locator("#wf-verdict")).to_contain_text(word.upper())
        wind_clock(100)
        page.reload()
        page.get_by_role("link", name="Review your round").click()
        page.wait_for_url("**/review/")
        return page

    return review


def heading(page):
    return page.locator(".rv-frame:visible h2")


def test_keys_step_with_no_request_and_each_move_is_spoken(review):
    page = review()
    page.context.set_offline(True)
    page.get_by_role("link", name="Next move").press("Enter")
    expect(heading(page)).to_have_text("Move 2 of 2")
    expect(page.locator("#announcer")).to_contain_text("Cascade: tea")
    page.keyboard.press("End")
    expect(heading(page)).to_have_text("The end")
    page.keyboard.press("ArrowLeft")
    expect(heading(page)).to_have_text("Move 2 of 2")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_steps_and_branches(review, scripts):
    page = review(PHONE, java_script_enabled=scripts, viewport={"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    line = page.locator(".rv-frame:visible polyline.familiar")
    expect(line).to_have_css("display", "none")
    page.get_by_role("radio", name="Show stones").check()
    expect(line).to_have_css("display", "inline")
    page.get_by_role("link", name="Next move").click()
    expect(heading(page)).to_have_text("Move 2 of 2")
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator("#wf-total")).to_have_text("250")
    page.evaluate("document.querySelector('.rv-fork b').textContent = 'overwhelmingly'")
    expect(page.locator(".rv-fork strong")).to_be_in_viewport(ratio=1)  # the score to beat
    enter(page, "zyzzyva")
    expect(page.locator("#fork h2")).to_contain_text("ahead of the original")


def test_a_replay_plays_at_the_rounds_pace(review):
    page, round_ = review(), Round.objects.get()
    for number, ms in ((1, 1000), (2, 21_000)):
        round_.moves.filter(number=number).update(ms=ms)
    page.clock.install(time=0)
    page.goto(f"/wordfren/replays/{round_.result_id}/")
    page.clock.pause_at(3600)
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(19_900)
    expect(heading(page)).to_have_text("Move 1 of 2")
    page.clock.run_for(200)
    expect(heading(page)).to_have_text("Move 2 of 2")
    page.clock.run_for(2000)
    expect(heading(page)).to_have_text("The end")
    expect(page.locator("[data-play]")).to_have_text("Play")
