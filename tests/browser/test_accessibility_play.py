"""Each game finished at 200% zoom in forced colours, by keys, names and live regions alone."""

import re

import pytest
from playwright.sync_api import expect

from accounts.models import Result
from puzzles.grid import DOWN, RIGHT
from puzzles.wordfren.models import Round
from tests.puzzles.wordfren.browser.test_untimed import LISTEN, NEXT, hear
from tests.puzzles.wordsearch.made import made
from tests.support.chromium import tab_to
from tests.support.untimed import rig_untimed
from tests.support.wordfren import EXAMPLE, rig_today, wind_clock

pytestmark = pytest.mark.once

# A window of 1280×720 at 200%.
ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}


@pytest.fixture
def zoomed(open_page):
    def zoomed(path):
        page = open_page(path, ZOOMED, forced_colors="active", reduced_motion="reduce")
        page.evaluate(LISTEN)
        return page

    return zoomed


def expect_usable(page):
    expect(page.locator(":focus")).to_be_in_viewport(ratio=0.5)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def paint(locator):
    return locator.evaluate("one => getComputedStyle(one).backgroundColor")


def test_wordfren(zoomed):
    rig_untimed(EXAMPLE, most_words=2)
    page = zoomed("/wordfren/untimed/")
    tab_to(page, page.get_by_role("button", name="Start"))
    hear(page, "Enter")
    board = page.get_by_role("toolbar", name="The board")
    assert "STO" in hear(page, *"sto", "Enter").upper()
    expect(page.locator("#wf-verdict s")).to_have_text("STO")
    page.keyboard.type("stone")
    picked, others = (board.get_by_role("button", pressed=state) for state in (True, False))
    expect(picked).to_have_count(5)
    assert paint(picked.first) != paint(others.first)
    expect(board).to_be_in_viewport(ratio=1)
    expect_usable(page)
    assert hear(page, "Enter").startswith("stone, 250.")
    assert "Cascade: tea" in hear(page, *"note", "Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("points")
    assert Round.objects.get().result.finished


def test_wordfren_keeps_its_tools_at_400_per_cent(open_page):
    page = open_page("/wordfren/untimed/", {"viewport": {"width": 320, "height": 256}})
    page.get_by_role("button", name="Start").click()
    tab_to(page, page.get_by_text("End round"))
    expect_usable(page)
    expect(page.get_by_role("banner")).to_be_visible()


def test_a_letter_typed_outside_the_game_leaves_the_focus_alone(open_page):
    page = open_page("/wordfren/untimed/")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#wf-board :focus, #wf-form :focus")).to_have_count(1)
    link = page.get_by_role("link", name="Dictionary")
    link.press("a")
    expect(link).to_be_focused()


def test_word_search(zoomed):
    page = zoomed(made(["wren", "kayak", "otter"], directions=(RIGHT, DOWN), size=7))
    names = re.findall(r'gridcell "(\w)"', page.get_by_role("grid").aria_snapshot())
    letters = {divmod(place, 7): letter.lower() for place, letter in enumerate(names)}
    listed = page.get_by_role("main").get_by_role("listitem").all_text_contents()

    def ends(word):
        for row, column in letters:
            for down, right in ((0, 1), (1, 0)):
                cells = [(row + down * step, column + right * step) for step in range(len(word))]
                if [letters.get(cell) for cell in cells] == list(word):
                    return cells[0], cells[-1]

    def choose(cell):
        row, column = map(int, page.locator(":focus").get_attribute("data-cell").split(","))
        down, right = cell[0] - row, cell[1] - column
        keys = ["ArrowDown"] * down + ["ArrowUp"] * -down
        for key in [*keys, *["ArrowRight"] * right, *["ArrowLeft"] * -right, "Enter"]:
            page.keyboard.press(key)

    tab_to(page, page.get_by_role("gridcell").first)
    spoken = page.locator("#announcer[aria-live]")
    page.keyboard.press("2")
    expect(spoken).to_have_text(", ".join(names[::7]))
    for cell in ((0, 0), (0, 1)):
        choose(cell)
    expect(spoken).to_contain_text("isn’t on the list")
    for word in ("wren", "kayak", "otter"):
        assert word in [each.strip().lower() for each in listed]
        first, last = ends(word)
        choose(first)
        selected = page.get_by_role("gridcell", selected=True)
        assert paint(selected) != paint(page.get_by_role("gridcell", selected=False).first)
        expect_usable(page)
        choose(last)
        expect(spoken).to_contain_text(f"{word.upper()}!")
    expect(page.get_by_role("region", name="Solved!")).to_be_focused()
    expect(page.get_by_role("button", name="Share")).to_be_in_viewport()
    assert Result.objects.get().finished


def test_rwgdle(zoomed):
    page = zoomed("/roll/")
    # The reveal waits for its result, however slow the machine.
    page.route("**/result/", lambda route: route.abort())
    tab_to(page, page.get_by_role("button", name="Generate"))
    page.keyboard.press("Enter")
    said = page.evaluate(NEXT)[0]
    facts = Result.objects.get().facts
    assert f"Your word is {facts['word']}." in said
    expect(page.get_by_role("button", name="Skip")).to_be_focused()
    expect_usable(page)
    page.keyboard.press("Enter")
    page.unroute("**/result/")
    expect(page.get_by_role("heading", name=f"{facts['tier']} roll", exact=True)).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text(f"{Result.objects.get().score:,} points")
    expect_usable(page)


@pytest.mark.parametrize("path", ["/wordfren/", "/wordsearch/"])
def test_the_chosen_tab_stands_out_in_forced_colours(zoomed, path):
    page = zoomed(path)
    chosen, other = (
        page.locator(f".tabs a{one}").first for one in ("[aria-current]", ":not([aria-current])")
    )
    assert paint(chosen) not in (paint(other), paint(page.locator("body")))


def test_a_timed_round_is_typed_to_its_end_with_no_script(open_page):
    rig_today()
    page = open_page("/wordfren/", java_script_enabled=False)
    page.get_by_role("button", name="Start").click()
    for word in ("sto", "stone"):
        page.get_by_label("Type a word").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("#wf-verdict")).to_contain_text(word.upper())
    wind_clock(100)
    page.get_by_label("Type a word").fill("note")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("250 points")
