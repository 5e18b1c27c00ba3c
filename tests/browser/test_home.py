import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE

pytestmark = pytest.mark.once


def test_home_fits_a_phone_and_gives_the_local_time_of_the_change(open_page):
    page = open_page("/", PHONE, timezone_id="Asia/Kolkata", locale="en-GB")
    expect(page.locator(".countdown")).to_contain_text("5:30 your time")
    for card in page.locator(".home-games > li").all():
        expect(card).to_be_in_viewport(ratio=1)
    page.locator("main .game-wordfren").tap()
    expect(page.get_by_role("button", name="Start")).to_be_visible()


def test_at_midnight_the_countdown_offers_the_new_day(open_page):
    page = open_page("/")
    page.clock.install()
    page.reload()
    expect(page.locator(".countdown")).to_contain_text("your time")
    page.clock.fast_forward("24:00:02")
    expect(page.get_by_role("link", name="A new day has begun")).to_be_visible()
