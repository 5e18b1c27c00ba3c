import pytest
from playwright.sync_api import expect

from tests.support.accounts import account, log_in_page
from tests.support.chromium import PHONE

pytestmark = pytest.mark.once


def test_home_fits_a_phone_and_gives_the_local_time_of_the_change(open_page):
    page = open_page("/", PHONE, timezone_id="Asia/Kolkata", locale="en-GB")
    expect(page.locator(".countdown")).to_contain_text("5:30 your time")
    for card in page.locator(".home-games > li").all():
        expect(card).to_be_in_viewport(ratio=1)
    page.locator(".home-games .game-wordfren").tap()
    expect(page.get_by_role("button", name="Start")).to_be_visible()


def test_at_midnight_the_countdown_offers_the_new_day(open_page):
    page = open_page("/")
    page.clock.install()
    page.reload()
    expect(page.locator(".countdown")).to_contain_text("your time")
    page.clock.fast_forward("24:00:02")
    expect(page.get_by_role("link", name="A new day has begun")).to_be_visible()


def test_back_shows_home_as_it_is_now(open_page):
    page = open_page("/", reduced_motion="reduce")
    page.locator(".home-games .game-roll").click()
    with page.expect_response("**/roll/"):
        page.get_by_role("button", name="Generate").click()
    page.evaluate("history.back()")
    expect(page.locator(".home-games .game-roll")).to_contain_text("Done today")


def test_every_icon_in_the_header_has_its_word_on_one_row_of_a_phone(open_page):
    page = open_page("/", PHONE)
    log_in_page(page, account("Pat"))
    for path in ("/", "/words/", "/es/", "/es/words/"):
        page.goto(path)
        page.evaluate("document.fonts.ready")
        links = page.locator(".site-header a:visible")
        assert all(links.all_inner_texts()) and links.count() >= 5
        assert page.locator(".site-header").bounding_box()["height"] <= 50, path
