import pytest
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.wordfren.models import Mode, Round
from tests.support.accounts import account
from tests.support.chromium import PHONE, centre
from tests.support.races import example_board, link_to, recorded
from tests.support.wordfren import wind_clock

pytestmark = pytest.mark.once

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}


def started(open_page, ghost, **options):
    page = open_page(link_to(ghost), PHONE, **options)
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#wf-board .tile")).to_have_count(64)
    return page


def send(page, word):
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")


def test_the_ghost_climbs_with_the_clock_and_through_a_reload(open_page):
    ghost = recorded(example_board(), account("Pat"), apart_ms=40_000)
    page = started(open_page, ghost)
    send(page, "ton")
    expect(page.locator("#wf-lead")).to_have_text("You’re 90 ahead")
    board = page.locator("#wf-board").bounding_box()
    assert board["y"] + board["height"] <= 640
    wind_clock(37 - Round.objects.get(ghost=ghost).ms_at(timezone.now()) / 1000)
    page.reload()
    expect(page.locator("#wf-ghost-total")).to_have_text("250", timeout=10_000)
    expect(page.locator("#wf-lead")).to_have_text("You’re 160 behind")
    wind_clock(90)
    page.reload()
    expect(page.locator(".wf-ghost-words li").first).to_contain_text("stone")


def test_with_no_clock_it_answers_each_accepted_word(open_page):
    page = started(open_page, recorded(example_board(Mode.UNTIMED)))
    send(page, "vvv")
    expect(page.locator("#wf-verdict s")).to_have_text("VVV")
    expect(page.locator("#wf-ghost-total")).to_have_text("0")
    send(page, "ton")
    expect(page.locator("#wf-lead")).to_have_text("You’re 160 behind")
    send(page, "note")
    expect(page.locator("#wf-ghost-total")).to_have_text("550")


def test_with_no_script_each_move_brings_the_ghosts_score(open_page):
    page = started(open_page, recorded(example_board(Mode.UNTIMED)), java_script_enabled=False)
    send(page, "ton")
    expect(page.locator("#wf-lead")).to_have_text("You’re 160 behind")


def test_the_leaderboard_fits_320_px_and_any_part_of_a_row_opens_its_replay(open_page):
    first = recorded(example_board(Mode.UNTIMED), account("W" * 20))
    recorded(first.puzzle, account("Sam"), ["ton"])
    page = open_page("/leaderboard?game=untimed", NARROW)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator(".board-games").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")
    page.mouse.click(*centre(page.locator(".board tbody tr").first.locator("td").last))
    page.wait_for_url(f"**/wordfren/replays/{first.result_id}/")
