import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE
from wordgames.lexicon.models import Report

pytestmark = pytest.mark.once

LISTEN = "speechSynthesis.speak = (speech) => { window.spoken = speech.text }"


def test_a_listed_word_opens_its_card_speaks_and_gives_focus_back(open_page):
    page = open_page("/wordsearch/animals/birds/")
    page.evaluate(f"() => {{ {LISTEN} }}")
    link = page.locator(".ws-words a").first
    word = link.text_content()
    link.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("heading", name=word)).to_be_focused()
    page.get_by_role("button", name="Say it").click()
    assert page.evaluate("spoken") == word
    page.keyboard.press("Escape")
    expect(link).to_be_focused()


def test_a_word_is_reported_from_a_dialog_and_errors_show_there(open_page):
    page = open_page("/words/wrens/", PHONE)
    page.get_by_role("link", name="wren", exact=True).tap()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("link", name="Report this word").tap()
    dialog.get_by_label("It should count").check()
    dialog.get_by_role("button", name="Send").tap()
    expect(dialog).to_contain_text("WREN already counts")
    dialog.get_by_label("Word", exact=True).fill("blorf")
    page.context.set_offline(True)
    dialog.get_by_role("button", name="Send").tap()
    expect(dialog.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    dialog.get_by_role("button", name="Send").tap()
    expect(dialog).to_contain_text("Thank you")
    assert Report.objects.filter(word="blorf").delete()[0] == 1


def test_a_card_that_cant_be_fetched_says_so_and_can_be_retried(open_page):
    page = open_page("/words/wrens/")
    page.context.set_offline(True)
    page.get_by_role("link", name="wren", exact=True).click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("The card didn’t come")
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("heading", name="wren")).to_be_visible()


def test_a_reload_in_mid_quiz_goes_on_with_it(open_page):
    page = open_page("/my-words/quiz/")
    page.locator("button.choice").first.click()
    expect(page).to_have_url(re.compile("quiz="))
    page.reload()
    expect(page.get_by_role("img", name="Question 2 of 5")).to_be_visible()
