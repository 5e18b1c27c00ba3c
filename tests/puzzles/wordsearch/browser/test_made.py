"""Large grids, shapes and Ñ in a real browser."""

import pytest
from playwright.sync_api import expect

from puzzles.wordsearch.engine.shapes import Shape
from tests.puzzles.wordsearch.browser.test_playing import answers, at, ends, expect_marks, selected
from tests.puzzles.wordsearch.made import HUNDRED, made
from tests.support.chromium import PHONE, STILL, centre, touch_drag

pytestmark = pytest.mark.once

TO_MIDDLE = "cell => cell.scrollIntoView({ block: 'center', inline: 'center' })"


def scrolled(page):
    return page.locator("#ws-view").evaluate("view => view.scrollLeft")


def test_a_finger_drags_pans_and_zooms_the_largest_grid(open_page):
    page = open_page(made(HUNDRED, size=50, token="largest"), PHONE | STILL)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert at(page, (0, 0)).bounding_box()["width"] >= 24
    first, second = (placed.cells for placed in answers(page)[:2])
    at(page, first[2]).evaluate(TO_MIDDLE)
    touch_drag(page, ends(page, first))
    expect_marks(page, 1)

    page.get_by_label("Drag moves the grid").check()
    at(page, second[0]).tap()
    x, y = centre(page.locator("#ws-view"))
    before = scrolled(page)
    way = 1 if before else -1
    touch_drag(page, [(x + way * step, y) for step in range(0, 100, 20)])
    page.wait_for_function(f"() => document.getElementById('ws-view').scrollLeft != {before}")
    at(page, second[-1]).click()
    expect_marks(page, 2)

    for _ in range(6):
        page.get_by_role("button", name="Zoom out").click()
    assert page.locator("#ws-grid").bounding_box()["width"] < 360


def test_a_grid_of_sixteen_opens_whole_on_a_phone_and_can_be_zoomed(open_page):
    page = open_page(made(["otter", "heron"], size=16, token="sixteen"), PHONE | STILL)
    for corner in ((0, 0), (15, 15)):
        expect(at(page, corner)).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Zoom in").tap()
    assert at(page, (8, 8)).bounding_box()["width"] >= 24
    page.get_by_role("button", name="Zoom out").tap()
    touch_drag(page, ends(page, answers(page)[0].cells))
    expect_marks(page, 1)


def test_a_drag_that_rests_at_the_edge_moves_the_grid_along(open_page):
    page = open_page(made(["otter"], size=30, token="edge"), PHONE)
    x, y = centre(at(page, (2, 1)))
    touch_drag(page, [(x, y), (x + 100, y), (345, y)], lift=False)
    expect(page.locator("[aria-selected]")).to_have_count(29)


def test_the_largest_grid_plays_with_no_script(open_page):
    path = made(HUNDRED, size=50, token="plain")
    page = open_page(path, PHONE, java_script_enabled=False, reduced_motion="reduce")
    cells = answers(page)[-1].cells
    for cell in (cells[0], cells[-1]):
        at(page, cell).locator("input").check()
    page.keyboard.press("Enter")
    expect_marks(page, 1)


def test_keys_stay_inside_a_shape_and_reach_enye(open_page):
    page = open_page(made(["araña"], shape=Shape.HEART, size=12, language="es", token="heart"))
    page.locator("[data-cell][tabindex='0']").focus()
    for key in ["ArrowLeft", "ArrowUp", "End", "PageDown", "ArrowDown", "Home", "Enter"]:
        page.keyboard.press(key)
        expect(page.locator("[data-cell]:focus")).to_have_count(1)
    page.keyboard.press("Escape")
    outside = page.locator("#ws-grid [aria-disabled]").last
    page.mouse.click(*centre(outside))
    assert selected(page) == []
    page.locator("[data-cell][tabindex='0']").dispatch_event("keydown", {"key": "ñ"})
    expect(page.locator(":focus > span")).to_have_text("Ñ")
