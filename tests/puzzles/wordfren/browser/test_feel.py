from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PHONE, touch_drag
from tests.support.wordfren import EXAMPLE, across, rig_today

pytestmark = pytest.mark.once

STONE, NOTE = across(0, 0, 5), across(7, 0, 4)
# The notes go on to the real audio graph.
OVERHEAR = """
    window.notes = [];
    window.buzzes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        notes.push(this.frequency.value);
        start.call(this, when);
    };
    navigator.vibrate = (pattern) => buzzes.push(pattern);
"""


@pytest.fixture
def start(open_page):
    def start(rows=EXAMPLE, script=OVERHEAR, **options):
        rig_today(rows)
        page = open_page("/wordfren/", PHONE, **options)
        page.add_init_script(script)
        page.reload()
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#wf-board [tabindex='0']")).to_be_focused()
        return page

    return start


def drag(page, cells, lift=True):
    page.evaluate("scrollTo(0, 0)")
    touch_drag(page, on_screen(page, cells), lift)


def on_screen(page, cells):
    box = page.locator("#wf-board").bounding_box()
    pitch = box["width"] / 8
    return [(box["x"] + (c + 0.5) * pitch, box["y"] + (r + 0.5) * pitch) for r, c in cells]


def test_the_selection_follows_the_finger_with_no_request(start):
    page, requests = start(), []
    page.wait_for_load_state("networkidle")
    page.on("request", lambda request: requests.append(request.url))
    session = page.context.new_cdp_session(page)
    for length, (x, y) in enumerate(on_screen(page, STONE), 1):
        kind = "touchMove" if length > 1 else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        expect(page.locator("#wf-board .lit")).to_have_text(list("stone"[:length]))
    assert requests == []
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#wf-total")).to_have_text("250")
    assert sum(url.endswith("/move/") for url in requests) == 1


def test_a_trace_stays_on_its_tiles_when_a_reply_drops_them(start):
    page, held = start(["cat", "dog"]), []
    page.route("**/move/", lambda route: held.append(route))
    drag(page, across(1, 0, 3))
    drag(page, across(0, 0, 3), lift=False)
    expect(page.locator("#wf-hand")).to_have_text("cat")
    held[0].continue_()
    expect(page.locator("#wf-board .lit[data-row='1']")).to_have_text(list("cat"))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_combo_window_drains_and_lapses(start, motion):
    page = start(reduced_motion=motion)
    page.evaluate("""() => addEventListener("wordfren:answered", () => {
        const bar = document.getElementById("wf-drain");
        const [drain] = bar.getAnimations();
        window.widths = [500, 1500, 2500].map((time) => {
            drain.currentTime = time + drain.effect.getTiming().delay;
            return bar.getBoundingClientRect().width;
        });
    })""")
    drag(page, STONE)
    expect(page.locator("#wf-total")).to_have_text("250")
    first, second, third = page.evaluate("widths")
    assert first > 250 > second > third > 0
    expect(page.locator("#wf-drain")).to_be_hidden()


def test_a_cascade_follows_its_word_and_a_finger_need_not_wait_for_it(start):
    page = start()
    # Held at their first frame, so the finger surely comes before the cascade.
    page.evaluate("""() => addEventListener("wordfren:answered", () => {
        requestAnimationFrame(() => document.getAnimations().forEach((one) => one.pause()));
    })""")
    drag(page, NOTE)
    floats = page.locator(".wf-float")
    expect(floats).to_have_text(["+160", "TEA +185", "STOVE +575"])
    delays = "all => all.map((one) => one.getAnimations()[0].effect.getTiming().delay)"
    assert floats.evaluate_all(delays) == [0, 500, 1000]
    bottoms = floats.evaluate_all("all => all.map((one) => one.getBoundingClientRect().bottom)")
    assert max(bottoms) < page.locator("#wf-board").bounding_box()["y"]  # They hide no tile.
    drag(page, across(4, 0, 3), lift=False)
    expect(page.locator("#wf-board .lit")).to_have_count(3)
    expect(page.locator("#wf-overlay .tile")).to_have_count(0)
    expect(floats).to_have_count(3)


def test_sound_and_vibration_are_off_until_chosen_and_then_remembered(start):
    page = start()
    drag(page, STONE)
    expect(page.locator("#wf-total")).to_have_text("250")
    assert page.evaluate("[notes, buzzes]") == [[], []]
    page.get_by_label("Sound").check()
    page.get_by_label("Vibration").check()
    page.reload()
    expect(page.get_by_label("Sound")).to_be_checked()
    page.get_by_label("Vibration").uncheck()
    page.get_by_label("Vibration").check()
    drag(page, across(4, 0, 5), lift=False)
    expect(page.locator("#wf-board .lit")).to_have_count(5)
    assert page.evaluate("buzzes")[1:] == [8] * 5
    # Each note is a tone and its overtone.
    assert len(pitches := page.evaluate("notes")[::2]) == 5
    assert all(low < high for low, high in pairwise(pitches))


def test_a_cascade_sounds_higher_than_its_word_even_with_no_storage(start):
    no_storage = "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }});"
    page = start(script=OVERHEAR + no_storage)
    page.get_by_label("Sound").check()
    page.keyboard.type("note\n")
    expect(page.locator("#wf-verdict")).to_contain_text("TEA")
    word, cascade = page.evaluate("notes")[-12::6]
    assert word < cascade


def test_two_typed_misses_pause_the_field_but_not_a_finger(start):
    page = start()
    field = page.get_by_label("Type a word")
    for word in ("zip", "jazz"):
        field.fill(word)
        field.press("Enter")
        expect(page.locator("#wf-verdict")).to_contain_text(word.upper())
    expect(page.locator("#announcer")).to_contain_text("typing waits 2 seconds")
    expect(field).not_to_be_editable()
    drag(page, STONE)
    expect(page.locator("#wf-total")).to_have_text("250")
    expect(field).to_be_editable()
