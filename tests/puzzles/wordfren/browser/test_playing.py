import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.wordfren.models import Move, Round
from tests.support.chromium import DESKTOP, PHONE, centre, mouse_drag, touch_drag
from tests.support.wordfren import EXAMPLE, across, paths_on, rig_today, wind_clock

pytestmark = pytest.mark.once

STONE, NOTE = across(0, 0, 5), across(7, 0, 4)


@pytest.fixture
def start(open_page):
    def start(device=PHONE, rows=EXAMPLE, **options):
        if rows:
            rig_today(rows)
        page = open_page("/wordfren/", device, **options)
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#wf-board .tile")).to_have_count(64)
        expect(page.locator(".htmx-settling")).to_have_count(0)  # It then scrolls to the top.
        return page

    return start


def tile(page, cell):
    return page.locator(f'#wf-board [data-row="{cell[0]}"][data-column="{cell[1]}"]')


def points(page, cells):
    """Screen points for cells, which may be fractions."""
    box = page.locator("#wf-board").bounding_box()
    pitch = box["width"] / 8
    return [(box["x"] + (c + 0.5) * pitch, box["y"] + (r + 0.5) * pitch) for r, c in cells]


def expect_total(page, total):
    expect(page.locator("#wf-total")).to_have_text(f"{total:,}")


def run_out_the_clock(page):
    round_ = Round.objects.get()
    wind_clock(87.5 - round_.ms_at(timezone.now()) / 1000)
    page.reload()
    expect(page.locator(".wf-result h1")).to_have_text(f"{round_.state['total']:,} points")


@pytest.mark.parametrize(("device", "drag"), [(PHONE, touch_drag), (DESKTOP, mouse_drag)])
def test_a_round_on_todays_board_is_played_to_its_end(start, vocabulary, device, drag):
    page = start(device, rows=None)
    for number in range(1, 5):
        letters = Round.objects.get().state["board"]["letters"]
        word, path = max(paths_on(letters, vocabulary.common).items(), key=lambda at: len(at[0]))
        drag(page, points(page, path))
        expect(page.locator("#announcer")).to_contain_text(f"{word}, ")
        assert Round.objects.get().state["words"] == number
    expect_total(page, Round.objects.get().state["total"])
    drawn = "tiles => tiles.map((tile) => `${tile.id} ${tile.dataset.row} ${tile.ariaLabel}`)"
    after_short_replies = page.locator("#wf-board .tile").evaluate_all(drawn)
    page.reload()
    assert page.locator("#wf-board .tile").evaluate_all(drawn) == after_short_replies
    run_out_the_clock(page)
    page.get_by_role("link", name="Today’s other games").click()
    expect(page.locator(".home-games .game-wordfren")).to_contain_text("points from 4 words")


@pytest.mark.both
def test_a_round_is_played_to_its_end_by_keyboard_alone(open_page):
    rig_today()
    page = open_page("/wordfren/")
    while page.evaluate("document.activeElement.textContent") != "Start":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(tile(page, (0, 0))).to_be_focused()
    for key in ["Space", *["ArrowRight", "Space"] * 4, "Enter"]:
        page.keyboard.press(key)
    expect_total(page, 250)
    expect(tile(page, (0, 4))).to_be_focused()

    page.evaluate("""() => {
        window.spoken = [];
        const box = document.getElementById("announcer");
        new MutationObserver(() => spoken.push(box.textContent)).observe(box, {childList: true});
    }""")
    page.keyboard.type("note\n")
    expect(page.locator("#wf-verdict")).to_contain_text("TEA")
    [summary] = page.evaluate("spoken")
    assert re.fullmatch(r"note, \d+\. Cascade: tea, \d+\. Total \d+\.", summary)
    expect(page.get_by_label("Type a word")).to_be_focused()
    run_out_the_clock(page)


def test_the_board_and_its_clock_fit_a_small_phone(start):
    page = start()
    for part in ("#wf-board", "#wf-seconds", "#wf-form"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("route", "selected"),
    [
        ([(0, 0), (0, 4)], "stone"),  # only the ends are reported
        ([(0, 0), (0.38, 0.62), (1, 1)], "sv"),  # a little off the corner
        ([(0, 0), (0, 3), (0, 2)], "sto"),  # back a tile
    ],
)
def test_a_drag_selects_what_the_finger_meant(start, route, selected):
    page = start()
    touch_drag(page, points(page, route), lift=False)
    expect(page.locator("#wf-hand")).to_have_text(selected)
    expect(page.locator("#wf-board [aria-pressed=true]")).to_have_count(len(selected))


def test_a_drag_down_from_the_top_row_does_not_scroll(start):
    page = start(PHONE | {"viewport": {"width": 360, "height": 520}})
    page.evaluate("scrollTo(0, 40)")
    touch_drag(page, points(page, [(row / 2, 6) for row in range(15)]), lift=False)
    expect(page.locator("#wf-hand")).to_have_text("v" * 8)
    assert page.evaluate("scrollY") == 40


def test_tapping_the_last_tile_again_submits_and_the_page_says_so(start):
    page = start(rows=["tea"])
    expect(page.get_by_text("Tap the last tile again")).to_be_in_viewport()
    for cell in [(0, 0), (0, 1), (0, 2), (0, 2)]:
        page.touchscreen.tap(*centre(tile(page, cell)))
    expect_total(page, 90)


def test_a_typed_word_shows_its_path_and_can_take_another(start):
    page = start(DESKTOP, rows=["tea", "", "", "vvvvvtea"])
    page.keyboard.type("tea")
    expect(tile(page, (0, 0))).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("button", name="Path 2/2")).to_be_visible()
    page.keyboard.press("Enter")
    expect_total(page, 90)
    assert Move.objects.get().sent == "29,30,31"
    page.keyboard.type("zip\n")
    expect(page.locator("#wf-verdict")).to_contain_text("ZIP No path of tiles spells that.")


def test_a_lost_reply_is_asked_for_again_and_counts_once(start):
    page, tries = start(), []

    def lose_the_first(route):
        tries.append(route.fetch())
        route.abort() if len(tries) == 1 else route.fulfill(response=tries[-1])

    page.route("**/move/", lose_the_first)
    touch_drag(page, points(page, STONE))
    expect(page.locator("#wf-board .sent")).to_have_count(5)
    expect_total(page, 250)
    assert (len(tries), Move.objects.count()) == (2, 1)
    expect(page.locator("#wf-board .sent")).to_have_count(0)


def test_words_traced_offline_arrive_once_and_in_order(start):
    page = start(rows=["catvdog", "pigvhen"])
    page.context.set_offline(True)
    for row, column in [(0, 0), (0, 4), (1, 0), (1, 4)]:
        touch_drag(page, points(page, across(row, column, 3)))
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator(".wf-found li")).to_have_text(["hen", "pig", "dog", "cat"])
    assert Move.objects.count() == 4


@pytest.mark.both
def test_a_second_tab_catches_up_without_losing_its_move(start):
    page = start()
    other = page.context.new_page()
    other.goto("/wordfren/")
    other.keyboard.type("stone\n")
    expect_total(other, 250)
    page.bring_to_front()
    touch_drag(page, points(page, NOTE))
    expect(page.locator(".wf-found li")).to_have_text(["tea", "note", "stone"])


def test_a_tab_that_slept_wakes_to_a_finished_round(start):
    page = start()
    touch_drag(page, points(page, STONE))
    expect_total(page, 250)
    wind_clock(120)
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 120000; }")
    expect(page.locator(".wf-result h1")).to_have_text("250 points")


def test_selected_found_and_refused_differ_without_colour(start):
    page = start(reduced_motion="reduce")
    page.touchscreen.tap(*centre(tile(page, (3, 3))))
    expect(tile(page, (3, 3))).to_have_css("border-radius", "50%")
    expect(tile(page, (3, 4))).to_have_css("border-radius", "24%")
    touch_drag(page, points(page, STONE[:3]))
    expect(page.locator("#wf-verdict s")).to_have_text("STO")
    touch_drag(page, points(page, STONE))
    expect(page.locator("#wf-verdict use")).to_have_attribute("href", re.compile("#check"))


def test_with_no_clipboard_and_no_share_sheet_the_text_appears_selected(start):
    page = start()
    wind_clock(90)
    page.reload()
    page.evaluate("delete Navigator.prototype.share, delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Share").click()
    text = page.get_by_label("Text to share")
    expect(text).to_be_focused()
    selected = text.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == text.input_value()
    assert selected.startswith("WordFren #")
    page.get_by_role("button", name="Practise").click()
    expect(page.locator(".wf-title")).to_contain_text("practice")
    page.keyboard.type("stone\n")
    expect_total(page, 250)


def test_with_no_script_a_typed_word_is_played(start):
    page = start(java_script_enabled=False)
    # So the rule is under no `scripting` query, which iOS 16 would skip, letting a drag scroll.
    expect(page.locator("#wf-board")).to_have_css("touch-action", "none")
    page.get_by_label("Type a word").fill("stone")
    page.get_by_role("button", name="Enter").click()
    expect_total(page, 250)


def test_a_slow_reply_is_used_though_the_move_was_sent_again(start):
    page, held = start(), []
    page.route("**/move/", lambda route: held.append(route))
    touch_drag(page, points(page, STONE))
    while len(held) < 2:
        page.wait_for_timeout(100)
    held[0].continue_()
    expect_total(page, 250)


def test_the_clock_and_the_whole_board_show_above_a_phones_keyboard(start):
    page = start()
    page.set_viewport_size({"width": 360, "height": 360})
    page.get_by_label("Type a word").fill("stone")
    for part in ("#wf-board", "#wf-seconds", "#wf-form"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
