import pytest
from playwright.sync_api import expect

from accounts.models import Result
from puzzles.wordsearch.models import Find, Hint, WordSearch
from tests.support.chromium import PHONE, STILL, centre, mouse_drag, touch_drag
from wordgames.web.days import today

pytestmark = pytest.mark.once

BIRDS = "/wordsearch/animals/birds/?difficulty=hard"
# No locator, since Playwright loads a large script into each page where one is used.
LIST_AND_PAGE_WIDTH = """async () => {
    await document.fonts.ready;
    const lists = [...document.querySelectorAll(".ws-words")];
    const boxes = lists.map((list) => list.getBoundingClientRect().toJSON());
    return [boxes, document.documentElement.scrollWidth];
}"""


def answers(page):
    search = WordSearch.objects.get(pk=page.locator("[name=puzzle]").input_value())
    return search.puzzle.words


def at(page, cell):
    return page.locator(f'[data-cell="{cell[0]},{cell[1]}"]')


def ends(page, cells):
    return [centre(at(page, cell)) for cell in (cells[0], cells[-1])]


def selected(page):
    return page.locator("[aria-selected]").evaluate_all("all => all.map(one => one.dataset.cell)")


def expect_marks(page, count):
    expect(page.locator(".ws-mark")).to_have_count(count)


def expect_solved(page):
    expect(page.get_by_role("region", name="Solved!")).to_be_focused()
    expect(page.get_by_role("button", name="Share")).to_be_in_viewport(ratio=1)
    assert Result.objects.get().finished


def test_a_finger_solves_the_daily_on_a_small_phone(open_page):
    page = open_page("/wordsearch/", PHONE)
    for number, (_, cells) in enumerate(answers(page), 1):
        if number % 2:
            touch_drag(page, ends(page, cells))
        else:
            at(page, cells[-1]).tap()
            expect(page.locator("#ws-say")).to_contain_text("Now choose the other end")
            at(page, cells[0]).tap()
        expect_marks(page, number)
        if number == 1:
            # With its date in the address, a reload after midnight still finds this grid.
            assert f"/wordsearch/{today()}/" in page.url
    expect_solved(page)
    assert page.url.endswith("/wordsearch/?difficulty=medium")


def test_every_themes_grid_and_list_share_a_small_screen(open_page, vocabulary):
    page = open_page("about:blank", PHONE)
    for path in [*vocabulary.themes, "2025-01-01", "2025-01-02"]:
        page.goto(f"/wordsearch/{path}/")
        (box,), width = page.evaluate(LIST_AND_PAGE_WIDTH)
        assert box["top"] < box["bottom"] <= 640, path
        assert width == 360, path


@pytest.mark.both
def test_a_mouse_solves_a_theme_across_a_reload(open_page):
    page = open_page(BIRDS, **STILL)
    for number, (_, cells) in enumerate(answers(page), 1):
        mouse_drag(page, ends(page, cells[::-1] if number % 2 else cells))
        expect_marks(page, number)
        if number == 3:
            page.get_by_role("button", name="Hint").click()
            expect(page.locator(".ws-ring")).to_have_count(1)
            page.reload()
            expect_marks(page, 3)
    expect_solved(page)
    assert Result.objects.get().facts["hints"] == 1
    looks = page.locator(".ws-mark path").evaluate_all(
        """paths => paths.map(path => [
            getComputedStyle(path).fill,
            getComputedStyle(path).strokeDasharray + path.getAttribute("d").split("H")[0],
        ])"""
    )
    colours, shapes = zip(*looks, strict=True)
    assert len(set(colours)) == len(set(shapes)) == len(answers(page))


def test_the_keyboard_alone_solves_a_theme(open_page):
    page = open_page(BIRDS, **STILL)
    while not page.evaluate("document.activeElement.dataset.cell"):
        page.keyboard.press("Tab")
    here = (0, 0)
    for number, (word, cells) in enumerate(answers(page), 1):
        for there in (cells[0], cells[-1]):
            down, across = there[0] - here[0], there[1] - here[1]
            keys = ["ArrowDown"] * down + ["ArrowUp"] * -down
            for key in [*keys, *["ArrowRight"] * across, *["ArrowLeft"] * -across, "Enter"]:
                page.keyboard.press(key)
            here = there
        expect_marks(page, number)
        if number == 1:
            expect(page.locator("#announcer")).to_contain_text(f"{word.upper()}!")
            label = f"{word[-1].upper()}, in {word}"
            expect(page.locator(":focus")).to_have_accessible_name(label)
    expect_solved(page)


def test_keys_leap_to_an_edge_or_a_letter_and_escape_lets_go(open_page):
    page = open_page(BIRDS)
    at(page, (0, 0)).focus()
    page.keyboard.press("Space")
    page.keyboard.press("End")
    assert len(selected(page)) == 12
    page.keyboard.press("Escape")
    assert selected(page) == []
    page.keyboard.press("e")
    expect(page.locator(":focus > span")).to_have_text("E")


def test_a_drag_snaps_to_a_line_and_never_scrolls_the_page(open_page):
    page = open_page(BIRDS, PHONE)
    (x, y), (far_x, far_y) = ends(page, [(8, 2), (4, 6)])
    touch_drag(page, [(x, y), (x + 15, y - 9), (far_x + 17, far_y + 17)], lift=False)
    expect(page.locator("[aria-selected]")).to_have_count(5)
    assert selected(page) == ["4,6", "5,5", "6,4", "7,3", "8,2"]
    assert page.evaluate("scrollY") == 0


def test_a_drag_down_from_the_top_row_stops_at_the_edge(open_page):
    page = open_page(BIRDS, PHONE)
    x, y = centre(at(page, (0, 3)))
    touch_drag(page, [(x, y), (x, y + 60), (x + 20, 635)], lift=False)
    expect(page.locator("[aria-selected]")).to_have_count(12)
    assert selected(page) == [f"{row},3" for row in range(12)]


def test_a_miss_and_a_tap_out_of_line_are_explained(open_page):
    page = open_page(BIRDS)
    for cell in [(0, 0), (1, 2)]:
        at(page, cell).click()
    expect(page.locator("#ws-say")).to_contain_text("Not in line")
    at(page, (1, 3)).click()
    expect(page.locator("#ws-say")).to_have_text("That isn’t on the list.")


def test_a_screen_readers_bare_clicks_find_a_word(open_page):
    page = open_page(BIRDS)
    cells = answers(page)[0].cells
    for cell in (cells[0], cells[-1]):
        at(page, cell).dispatch_event("click")
    expect_marks(page, 1)


def test_a_find_made_while_the_hint_button_has_focus_is_a_find(open_page):
    page = open_page(BIRDS)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".ws-ring")).to_have_count(1)
    cells = answers(page)[2].cells
    for cell in (cells[0], cells[-1]):
        at(page, cell).dispatch_event("click")
    expect_marks(page, 1)
    assert Hint.objects.count() == 1


@pytest.mark.both
def test_finds_count_once_when_a_reply_is_lost(open_page):
    page = open_page(BIRDS)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/birds/*", lose_the_reply, times=1)
    for _, cells in answers(page)[:3]:
        mouse_drag(page, ends(page, cells))
    expect_marks(page, 3)
    assert Find.objects.count() == 3


def test_a_find_that_could_not_be_sent_survives_a_reload(open_page):
    page = open_page(BIRDS)
    page.route("**/birds/*", lambda route: route.abort())
    mouse_drag(page, ends(page, answers(page)[0].cells))
    expect(page.locator(".ws-waiting")).to_have_count(1)
    page.goto("/")
    page.unroute("**/birds/*")
    page.goto(BIRDS)
    expect_marks(page, 1)


def test_finds_made_offline_are_sent_at_the_next_visit_to_any_puzzle(open_page):
    page = open_page(BIRDS, **STILL)
    context, words = page.context, answers(page)
    for found, path in enumerate([BIRDS, "/wordsearch/"]):
        context.set_offline(True)
        mouse_drag(page, ends(page, words[found].cells))
        page.close()
        context.set_offline(False)
        assert Find.objects.count() == found
        page = context.new_page()
        page.goto(path)
        page.wait_for_function("() => !localStorage.getItem('wordsearch:unsent')")
        assert Find.objects.count() == found + 1


def test_the_clock_stops_out_of_sight_and_can_be_hidden(open_page):
    page = open_page("/")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(BIRDS)
    time = page.locator("[data-time]")

    def set_hidden(hidden):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    page.clock.run_for(10_500)
    set_hidden(True)
    page.clock.fast_forward(3_600_000)
    set_hidden(False)
    page.clock.run_for(2000)
    expect(time).to_have_text("0:12")
    page.get_by_role("button", name="Hide the time").click()
    page.reload()
    expect(time).to_be_hidden()
    page.get_by_role("button", name="Show the time").click()
    expect(time).to_have_text("0:12")


def test_a_plain_form_solves_it_with_no_script(open_page):
    page = open_page(BIRDS, java_script_enabled=False, reduced_motion="reduce")
    for number, (_, cells) in enumerate(answers(page), 1):
        for cell in (cells[0], cells[-1]):
            at(page, cell).get_by_role("checkbox").check()
        page.keyboard.press("Enter")
        expect_marks(page, number)
    expect(page.get_by_label("Text to share")).to_be_visible()


def test_the_whole_grid_shows_on_a_phone_held_sideways(open_page):
    page = open_page(BIRDS, PHONE | {"viewport": {"width": 640, "height": 360}})
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
