import re

import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import Round
from tests.support.chromium import DESKTOP, PHONE, STILL, tab_to
from tests.support.untimed import rig_untimed
from tests.support.wordfren import paths_on

pytestmark = pytest.mark.once

LISTEN = """() => {
    window.unheard = [];
    const region = document.querySelector("#announcer[aria-live]");
    new MutationObserver(() => unheard.push(region.textContent)).observe(region, {childList: true});
}"""
NEXT = """async () => {
    for (let tries = 0; !unheard.length && tries < 3000; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return unheard.splice(0);
}"""
ROWS = ["cat", "ode", "pig"]


@pytest.fixture
def start(open_page):
    def start(device=DESKTOP):
        page = open_page("/wordfren/untimed/", device)
        page.evaluate(LISTEN)
        tab_to(page, page.get_by_role("button", name="Start"))
        page.keyboard.press("Enter")
        return page, hear(page)

    return start


def hear(page, *keys):
    """The one thing that the live region says after these keys."""
    for key in keys:
        page.keyboard.press(key)
    [said] = page.evaluate(NEXT)
    return said


def test_twenty_words_are_played_from_the_live_region_alone(start, vocabulary):
    page, welcome = start(DESKTOP | STILL)
    assert "20 words left. Type a word and press Enter. 1 to 8 read a row" in welcome

    def letters(key):
        return re.findall(r"\b[A-Z]\b", hear(page, key))

    rows = [letters(str(row)) for row in range(1, 9)]
    for left in range(19, -1, -1):
        word = min(paths_on("".join(map("".join, rows)).lower(), vocabulary.common, longest=3))
        summary = hear(page, *word, "Enter")
        assert summary.startswith(f"{word}, ")
        assert summary.endswith(f" {left or 'No'} word{'' if left == 1 else 's'} left.")
        changed = re.search(r"Columns? (.*) changed", summary)[1]
        columns = [int(digit) for digit in re.findall(r"\d", changed)]
        if left:
            for column in range(columns[0], columns[1] + 1) if "to" in changed else columns:
                for row, letter in zip(rows, letters(f"Shift+Digit{column}"), strict=True):
                    row[column - 1] = letter
    total = int(re.search(r"Total (\d+)", summary)[1])
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{total:,} points")
    assert Round.objects.get().state["words"] == 20


def test_reading_keys_leave_a_half_typed_word_alone(start):
    rig_untimed(ROWS)
    page, _ = start()
    assert hear(page, "0") == "C, row 1, column 1: A right, O below, D below right."
    assert hear(page, "c", "a", "2") == "Row 2: O, D, E, V, V, V, V, V."
    assert hear(page, "Shift+Digit2") == "Column 2: A, D, I, V, V, V, V, V."
    assert hear(page, "0") == (
        "D, row 2, column 2: C above left, A above, T above right, O left, E right, "
        "P below left, I below, G below right."
    )
    assert "9 reads the score" in hear(page, "?")
    summary = hear(page, "t", "Enter")
    assert summary.startswith("cat, 90.")
    assert hear(page, "9") == f"90 points. 19 words left. Last move: {summary}"
    assert hear(page, *"zip", "Enter") == "No path of tiles spells ZIP. 19 words left."


def test_buttons_read_the_board_on_a_phone(start):
    rig_untimed(ROWS)
    page, _ = start(PHONE | {"viewport": {"width": 320, "height": 640}})
    page.locator("summary", has_text="Read the board").tap()
    page.get_by_role("combobox", name="Row").select_option("3")
    page.get_by_role("combobox", name="Column").select_option("2")
    for button, begins in [
        ("Read row", "Row 3: P, I, G,"),
        ("Read column", "Column 2: A, D, I,"),
        ("Read neighbours", "I, row 3, column 2: O above left,"),
        ("Read score", "0 points. 20 words left."),
    ]:
        page.get_by_role("button", name=button).tap()
        assert hear(page).startswith(begins)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.both
def test_ending_a_round_waits_for_a_word_that_is_on_its_way(start):
    rig_untimed(ROWS)
    page, _ = start()
    page.context.set_offline(True)
    page.keyboard.type("cat\n")
    page.get_by_text("End round").click()
    page.get_by_role("button", name="Yes, end it").click()
    page.context.set_offline(False)
    expect(page.locator(".wf-result h1")).to_have_text("90 points")
