from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.puzzles.wordfren.browser.test_feel import OVERHEAR
from tests.puzzles.wordsearch.browser.test_playing import (
    BIRDS,
    answers,
    ends,
    expect_marks,
    expect_solved,
)
from tests.support.chromium import PHONE, STILL, mouse_drag, touch_drag

pytestmark = pytest.mark.once

WATCH_MOTION = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        moved.push([this.classList[0] ?? this.tagName, this.textContent]);
        return animate.apply(this, how);
    };
}"""


def test_sound_and_vibration_are_off_until_chosen_and_rise_with_each_find(open_page):
    page = open_page(BIRDS, PHONE)
    page.add_init_script(OVERHEAR)
    page.reload()
    first, *others = answers(page)
    touch_drag(page, ends(page, first.cells))
    expect_marks(page, 1)
    assert page.evaluate("[notes, buzzes]") == [[], []]
    page.get_by_label("Sound").check()
    page.get_by_label("Vibration").check()
    page.evaluate("scrollTo(0, 0)")
    chords = []
    for number, (word, cells) in enumerate(others[:7], 2):
        touch_drag(page, ends(page, cells))
        expect(page.locator("#ws-say")).to_contain_text(f"{word.upper()}!")
        expect_marks(page, number)
        assert page.evaluate("buzzes")[-2:] == [8, 30]
        chords.append(page.evaluate("notes")[-6])  # three notes, each with its overtone
    assert chords[0] < chords[-1] and all(low <= high for low, high in pairwise(chords))
    expect(page.get_by_label("Sound")).to_be_checked()


@pytest.mark.parametrize("still", [False, True])
def test_finds_fly_to_the_list_and_the_finish_lights_each_word(open_page, still):
    page = open_page(BIRDS, **(STILL if still else {}))
    page.evaluate(WATCH_MOTION)
    words = answers(page)
    for number, (_, cells) in enumerate(words, 1):
        mouse_drag(page, ends(page, cells[::-1]))
        expect_marks(page, number)
    expect_solved(page)
    expect(page.locator(".ws-board.solved")).to_be_visible()
    expect(page.locator(".ws-flyer")).to_have_count(0)
    moved = page.evaluate("moved")
    if still:
        assert moved == []
    else:
        flown = "".join(text for kind, text in moved if kind == "ws-flyer")
        assert flown == "".join(word for word, _ in words[:-1]).upper()
        assert [kind for kind, _ in moved].count("path") == len(words)
