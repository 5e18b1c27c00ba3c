"""The vocabulary games and the strategy guide, in Chromium."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once

GUIDE = "/how-to-play/wordfren/strategy/"


def at_question(page, number):
    expect(page.get_by_role("img", name=f"Question {number} of 5")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_guessing_words_by_keyboard_with_a_reload_and_back(open_page, scripts):
    page = open_page("/vocabulary-games/", java_script_enabled=scripts)
    page.get_by_role("link", name="Guess the word").press("Enter")
    for guess, reply in (("zz", "Two tries left"), ("zzz", "Last try"), ("zzzz", "The word is")):
        expect(page.get_by_label("Your guess")).to_be_focused()
        page.keyboard.type(f"{guess}\n")
        expect(page.get_by_text(reply)).to_be_visible()
        if reply == "Last try":
            page.reload()
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    at_question(page, 2)
    page.get_by_role("link", name="My words").first.click()
    expect(page.get_by_role("heading", name="No words yet")).to_be_visible()
    page.go_back()
    at_question(page, 2)


def test_the_second_tap_of_a_double_tap_answers_nothing(open_page):
    page = open_page("/vocabulary-games/origin/")
    page.locator("button.choice").first.dblclick()
    page.get_by_role("button", name="Next").click()
    at_question(page, 2)
    page.locator("button.choice").first.dispatch_event("click", {"detail": 2})
    page.locator("button.choice").last.click()
    last = page.locator("p.choice").last
    expect(last.and_(page.locator(".right, .wrong"))).to_be_visible()


def test_each_board_of_the_guide_takes_its_own_drag_keys_and_typing(open_page):
    page = open_page(GUIDE)
    page.locator("#planted-9").hover()
    page.mouse.down()
    page.locator("#planted-54").scroll_into_view_if_needed()
    box = page.locator("#planted-9").bounding_box()
    end = page.locator("#planted-54").bounding_box()
    page.mouse.move(end["x"] + box["width"] / 2, end["y"] + box["height"] / 2, steps=10)
    page.mouse.up()
    expect(page.locator("#planted .done")).to_contain_text("GARDEN")

    page.locator("#cascades-60").focus()
    for key in ("Space", "ArrowRight", "Space", "ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("CUP › PLANET +500")
    page.locator("#cascades").get_by_role("button", name="Reset").click()
    expect(page.locator("#cascades-60")).to_have_text("c")
    page.locator("#cascades").get_by_role("button", name="Show me").click()
    expect(page.locator("#cascades .done")).to_be_visible()

    for word, lesson in (("paint", "keep looking"), ("painting", "640")):
        page.locator("#suffixes .field").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("#suffixes .wf-lesson")).to_contain_text(lesson)
    expect(page.locator("#vowels .wf-lesson")).to_have_count(0)


def test_the_guide_is_played_with_no_javascript(open_page):
    page = open_page(GUIDE, java_script_enabled=False)
    page.locator("#vowels .field").fill("steam")
    page.keyboard.press("Enter")
    expect(page.locator("#vowels .done")).to_be_in_viewport()
