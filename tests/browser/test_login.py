import pytest
from playwright.sync_api import expect

from accounts.models import Result
from tests.support.accounts import account
from tests.support.chromium import PHONE
from tests.support.wordfren import rig_today

pytestmark = pytest.mark.once

EMAIL = "pat@example.test"


def ask(page):
    page.get_by_role("link", name="Log in", exact=True).click()
    page.get_by_label("Email address").fill(EMAIL)
    page.get_by_role("button", name="Email me a link").click()
    return page.locator(".login-number").get_attribute("aria-label")


def expect_logged_in(page):
    expect(page.get_by_role("link", name="Account")).to_be_visible()


def enter(page, number):
    page.get_by_label("enter the number").fill(number)
    page.get_by_role("button", name="Log in both").click()


@pytest.mark.both
def test_in_the_same_browser_a_guest_logs_in_with_no_tap_and_keeps_their_roll(
    open_page, inbox, site
):
    page = open_page("/roll/", PHONE)
    page.get_by_role("button", name="Generate").click()
    page.get_by_role("button", name="Skip").click()
    ask(page)
    expect(page.get_by_role("dialog").get_by_role("button", name="Resend in")).to_be_disabled()
    tab = page.context.new_page()
    tab.goto(inbox.last_link())
    tab.get_by_label("Username").fill("Pat")
    tab.get_by_role("button", name="Save").click()
    expect(tab).to_have_url(f"{site}/roll/")
    expect_logged_in(page)
    tab.goto("/leaderboard?game=roll")
    expect(tab.locator("tr.own")).to_contain_text(f"Pat you {Result.objects.get().facts['word']}")


@pytest.mark.both
def test_another_browser_with_the_number_logs_in_both(open_page, inbox, site):
    account("Pat")
    page = open_page("/leaderboard", PHONE)
    number = ask(page)
    other = open_page(inbox.last_link())
    expect(other.locator("main")).to_contain_text(f"{EMAIL} This link was asked for from")
    enter(other, "00")
    expect(other.get_by_text("2 tries left")).to_be_visible()
    expect(other.get_by_label("enter the number")).to_have_value("00")
    enter(other, number)
    for each in (other, page):
        expect_logged_in(each)
        expect(each).to_have_url(f"{site}/leaderboard")


@pytest.mark.parametrize("wrong_numbers", [0, 3])
def test_another_browser_without_the_number_logs_in_only_itself(open_page, inbox, wrong_numbers):
    page = open_page()
    ask(page)
    other = open_page(inbox.last_link(), PHONE)
    for _ in range(wrong_numbers):
        enter(other, "00")
    other.get_by_role("button", name="Log in only this browser").click()
    expect_logged_in(other)
    expect(page.get_by_role("dialog")).to_contain_text("used without this number")
    page.goto("/account/")
    expect(page.get_by_label("Email address")).to_be_visible()


def test_an_app_in_the_background_is_logged_in_when_it_comes_back(open_page, inbox):
    app = open_page("/", PHONE)
    app.clock.install(time=0)
    number = ask(app)
    app.clock.pause_at(600)  # Its timers stand still.
    other = open_page(inbox.last_link())
    enter(other, number)
    expect_logged_in(other)
    app.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_logged_in(app)


def test_a_move_counts_in_a_tab_that_was_open_before_the_login(open_page, inbox):
    rig_today()
    playing = open_page("/wordfren/")
    playing.get_by_role("button", name="Start").click()
    expect(playing.locator("#wf-board")).to_be_visible()
    tab = playing.context.new_page()
    tab.goto("/")
    ask(tab)
    tab.goto(inbox.last_link())
    expect_logged_in(tab)
    playing.get_by_label("Type a word").fill("stone")
    playing.keyboard.press("Enter")
    expect(playing.locator("#wf-total")).to_have_text("250")
    assert Result.objects.get().player.user.email == EMAIL


def test_a_bad_address_is_told_in_the_dialog_and_kept(open_page):
    page = open_page("/", PHONE)
    page.get_by_role("link", name="Log in").click()
    expect(page.get_by_label("Email address")).to_be_focused()
    page.keyboard.type("pat@example\n")
    expect(page.get_by_role("dialog")).to_contain_text("should be a domain")
    expect(page.get_by_label("Email address")).to_have_value("pat@example")


def test_with_no_script_it_is_all_pages(open_page, inbox):
    page = open_page(java_script_enabled=False)
    number = ask(page)
    other = open_page(inbox.last_link(), java_script_enabled=False)
    enter(other, number)
    expect_logged_in(other)
    page.reload()
    expect(page.get_by_role("heading", name="Pick a name")).to_be_visible()
