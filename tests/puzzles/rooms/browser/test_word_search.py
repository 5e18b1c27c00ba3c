"""Word Search in a room, in real browsers."""

import pytest
from playwright.sync_api import expect

from puzzles.rooms.models import Room
from tests.puzzles.rooms.browser import party
from tests.puzzles.rooms.browser.party import gather, heard
from tests.puzzles.wordsearch.browser.test_playing import at, ends, expect_marks, selected
from tests.support.chromium import touch_drag

pytestmark = pytest.mark.once


def begin(*pages):
    """Starts a grid, and gives its words."""
    party.begin()
    for page in pages:
        expect(at(page, (0, 0))).to_be_focused()
    return Room.objects.get().puzzle["words"]


def find_by_keys(page, cells):
    for row, column in (cells[0], cells[-1]):
        here = page.evaluate("document.activeElement.dataset.cell.split(',').map(Number)")
        down, right = row - here[0], column - here[1]
        keys = ["ArrowDown"] * down + ["ArrowUp"] * -down
        for key in [*keys, *["ArrowRight"] * right, *["ArrowLeft"] * -right, "Enter"]:
            page.keyboard.press(key)


def test_together_a_find_shows_with_its_finder_and_the_loser_of_a_tie_is_told(open_page):
    ana, ben = gather(open_page, "wordsearch-together", "Ben")
    (_, first), (_, second), (_, third), *_ = begin(ana, ben)
    party.expect_to_fit(ana, "#ws-grid", "#room-now")

    at(ana, second[0]).tap()
    focus = ana.evaluate_handle("document.activeElement")
    in_hand, box = selected(ana), ana.locator("#ws-grid").bounding_box()
    touch_drag(ben, ends(ben, first))
    expect(ana.locator(".ws-finder")).to_have_text(["Ben"])
    expect_marks(ana, 1)
    heard(ana, "Ben is in the lead.")
    heard(ana, ana.locator("#ws-words s").text_content())
    assert (selected(ana), ana.locator("#ws-grid").bounding_box()) == (in_hand, box)
    assert focus.evaluate("one => one === document.activeElement")

    # Ana's page has had no news of Ben's next two when she ends her line.
    ana.route("**/news/*", lambda route: route.abort())
    for cells in (second, third):
        touch_drag(ben, ends(ben, cells))
    expect_marks(ben, 3)
    at(ana, second[-1]).tap()
    expect(ana.locator("#ws-say")).to_contain_text("Ben found")
    expect(ana.locator(".ws-finder")).to_have_text(["Ben"] * 3)
    for text in ana.locator("#ws-words s").all_text_contents():
        heard(ana, text)


def test_a_phone_is_shown_the_keys_only_once_it_uses_one(open_page):
    ana, _ben = gather(open_page, "wordsearch-together", "Ben")
    begin(ana)
    ana.reload()
    expect(at(ana, (0, 0))).to_be_focused()
    expect(ana.locator("#ws-keys")).to_be_hidden()
    expect(at(ana, (0, 0))).to_have_css("outline-style", "none")
    ana.keyboard.press("ArrowRight")
    expect(ana.locator("#ws-keys")).to_be_visible()
    expect(at(ana, (0, 1))).to_have_css("outline-style", "solid")


def test_a_race_is_won_by_keyboard_alone(open_page):
    ana, ben = gather(open_page, "wordsearch-race", "Ben")
    words = begin(ana, ben)
    for count, (_, cells) in enumerate(words, 1):
        find_by_keys(ben, cells)
        expect_marks(ben, count)
    expect(ana.locator("#room-now")).to_contain_text(f"Ben is {len(words)} ahead")
    expect_marks(ana, 0)
    expect(ben.get_by_text("Waiting for the others")).to_be_visible()
    party.wind(1300)
    heard(ben, "The match is over. First: Ben. Your place is 1 of 2")
