import pytest
from playwright.sync_api import expect

from puzzles.wordfren.models import Round
from tests.support.chromium import centre, mouse_drag
from tests.support.wordfren import across, rig_today

pytestmark = pytest.mark.once

STONE = across(0, 0, 5)


@pytest.fixture
def stages(open_page):
    """Two running rounds on one page. Their tiles have the same ids."""
    rig_today()
    page = open_page("/wordfren/", {"viewport": {"width": 1280, "height": 2000}})
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".wf-stage")).to_be_visible()
    first = Round.objects.get()
    result, second = first.result, Round.objects.get()
    result.pk, result.slot, result.day = None, None, None
    result.save()
    second.pk, second.result = None, result
    second.save()
    address = page.locator(".wf-stage").get_attribute("data-url")
    page.evaluate(
        "url => htmx.ajax('get', url, {target: '#main', select: '.wf-stage', swap: 'beforeend'})",
        address.replace(str(first.pk), str(second.pk)),
    )
    expect(page.locator(".wf-board[role=toolbar]")).to_have_count(2)
    return page.locator(".wf-stage").all()


def drag(stage, cells, lift=True):
    tiles = [stage.locator(f'.wf-board [data-row="{r}"][data-column="{c}"]') for r, c in cells]
    mouse_drag(stage.page, [centre(tile) for tile in tiles], lift)


def test_a_move_on_one_board_leaves_the_other_alone(stages):
    one, other = stages
    one.get_by_label("Type a word").fill("note")
    drag(other, STONE, lift=False)
    expect(other.locator(".wf-hand")).to_have_text("stone")
    other.page.mouse.up()
    expect(other.locator(".wf-found li")).to_have_text(["stone"])
    expect(other.locator(".wf-board .lit")).to_have_count(0)
    expect(one.locator(".wf-hand")).to_have_text("note")
    expect(one.locator(".wf-board .lit")).to_have_count(4)
    expect(one.locator("[data-total]")).to_have_text("0")

    one.get_by_label("Type a word").press("Enter")
    expect(one.locator(".wf-found")).to_contain_text("note")
    expect(one.locator(".wf-found")).not_to_contain_text("stone")
    expect(other.locator(".wf-found li")).to_have_text(["stone"])
    assert [round_.state["words"] for round_ in Round.objects.all()] == [1, 1]


def test_keys_go_to_the_board_that_has_the_focus(stages):
    for stage, word in zip(stages, ["stone", "note"], strict=True):
        stage.locator(".wf-board .tile").first.focus()
        stage.page.keyboard.type(word)
    expect(stages[0].locator(".wf-hand")).to_have_text("stone")
    expect(stages[1].locator(".wf-hand")).to_have_text("note")
