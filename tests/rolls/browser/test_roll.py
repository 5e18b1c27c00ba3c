from math import prod

import pytest
from playwright.sync_api import expect

from rolls.models import Roll
from tests.rolls.dealt import deal_to_browser
from tests.support.chromium import PHONE, tab_to

pytestmark = pytest.mark.once

# Notes what is on the table whenever a match is shown, and all that is spoken.
WATCH = """() => {
  window.seen = new Map();
  window.spoken = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  new MutationObserver(() => {
    const match = all(".matches .shown").at(-1);
    if (!match || seen.has(match)) return;
    const lit = all(".revealing .tile.lit").map((tile) => tile.firstChild.data).join("");
    const total = document.querySelector("[data-score]").textContent;
    seen.set(match, [match.closest(".card").querySelector("h2").textContent, lit, total]);
    window.winnings = all(".winnings b").map((token) => token.textContent.replace(/\\D/g, ""));
  }).observe(document.querySelector("#roll"), { subtree: true, attributes: true });
  new MutationObserver(([change]) => spoken.push(change.target.textContent))
    .observe(document.querySelector("#announcer"), { childList: true });
}"""


def button(page, name):
    return page.get_by_role("button", name=name)


def begin(page, word=None):
    page.clock.install()
    page.evaluate(WATCH)
    return deal_to_browser(page, word) if word else None


def run_until(page, selector):
    """Wind the page's clock on, so that no test sits through a reveal."""
    for _ in range(600):
        if page.locator(selector).is_visible():
            return
        page.clock.fast_forward(1000)
    pytest.fail(f"{selector} never appeared")


def expect_the_saved_result(page):
    expect(page.locator(".verdict h2")).to_be_visible()
    roll = Roll.objects.get()
    expect(page.locator(".verdict h2")).to_have_text(f"{roll.tier} roll")
    expect(page.get_by_role("img", name=roll.word, exact=True)).to_be_visible()
    expect(page.locator("[data-score]")).to_have_text(f"{roll.score:,}")


def test_a_finger_rolls_a_word_and_watches_every_card_on_a_phone(open_page):
    page = open_page("/roll/", PHONE)
    begin(page)
    expect(button(page, "Generate")).to_be_in_viewport(ratio=1)
    button(page, "Generate").tap()
    expect(button(page, "Skip")).to_be_in_viewport(ratio=1)
    run_until(page, ".verdict")
    expect_the_saved_result(page)
    assert page.evaluate("seen.size") == 1 + len(Roll.objects.get().cards)
    page.reload()
    expect_the_saved_result(page)


@pytest.mark.both
def test_a_mouse_rolls_skips_shares_and_watches_again(open_page):
    page = open_page("/roll/", permissions=["clipboard-read", "clipboard-write"])
    button(page, "Generate").click()
    button(page, "Skip").click()
    expect_the_saved_result(page)
    button(page, "Share").click()
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert f"{Roll.objects.get().score:,} points" in page.evaluate("navigator.clipboard.readText()")
    button(page, "Watch again").click()
    expect(page.locator(".card").first).to_be_visible()
    button(page, "Skip").click()
    expect_the_saved_result(page)


def test_the_keyboard_alone_rolls_and_skips_and_focus_follows(open_page):
    page = open_page("/roll/")
    tab_to(page, button(page, "Generate"))
    page.keyboard.press("Enter")
    expect(button(page, "Skip")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".verdict h2")).to_be_focused()
    expect_the_saved_result(page)
    tab_to(page, button(page, "Share"), most=6)


def test_with_reduced_motion_each_card_lights_its_letters_and_is_spoken(open_page):
    page = open_page("/roll/", PHONE, reduced_motion="reduce")
    roll = begin(page, "coffee")
    button(page, "Generate").tap()
    run_until(page, ".verdict")
    seen, spoken = page.evaluate("[[...seen.values()], spoken]")
    colour = "selector => getComputedStyle(document.querySelector(selector)).color"
    inks = [page.evaluate(colour, part) for part in (".table", ".table .tile")]
    assert inks == ["rgb(246, 241, 255)", "rgb(38, 31, 67)"]
    assert seen[0] == ["6 letters", "coffee", "112"]
    assert seen[-1] == ["Double twins", "ffee", "193,536"]
    assert spoken[0].endswith("Your word is coffee. Its tiles are worth 14.")
    assert spoken[-2:] == [
        "Double twins, times 9.",
        f"193,536 points, which beats {roll.beats}% of the dictionary.",
    ]
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_total_beyond_a_floats_precision_counts_up_exactly(open_page):
    page = open_page("/roll/", reduced_motion="reduce")
    roll = begin(page, "pares")
    roll.tile_points[0] = 3**40
    roll.save()
    button(page, "Generate").click()
    run_until(page, ".verdict")
    exact = 64_939_905_515_520_000 // 7 * (3**40 + 4)
    assert page.evaluate("[...seen.values()].at(-1)[2]") == f"{exact:,}"
    assert prod(map(int, page.evaluate("winnings"))) == exact


def test_filtering_the_card_book_leaves_the_page_where_it_was(open_page):
    page = open_page("/cards/", PHONE, reduced_motion="reduce")
    page.evaluate("document.fonts.ready.then(() => filtered.scrollIntoView())")
    before = page.evaluate("scrollY")
    for name, cards in [("Collected", 0), ("To find", 82)]:
        tab = page.get_by_role("link", name=name, exact=True)
        tab.press("Enter")
        expect(tab).to_have_attribute("aria-current", "true")
        expect(tab).to_be_focused()
        expect(page.locator(".entry")).to_have_count(cards)
        assert page.evaluate("scrollY") == before > 0
    assert page.url.endswith("/cards/?show=missing")


def test_a_dropped_connection_holds_the_result_and_it_comes_afterwards(open_page):
    page = open_page("/roll/", PHONE)
    roll = begin(page, "queue")
    page.route("**/result/", lambda route: route.abort())
    button(page, "Generate").tap()
    run_until(page, ".card:nth-of-type(2)")
    run_until(page, "text=Waiting for the connection")
    page.unroute("**/result/")
    run_until(page, ".verdict")
    assert page.evaluate("seen.size") == 1 + len(roll.cards)


def test_skip_works_after_the_connection_has_gone(open_page):
    page = open_page("/roll/", PHONE)
    button(page, "Generate").tap()
    expect(page.locator(".outcome")).to_be_attached()
    page.context.set_offline(True)
    button(page, "Skip").tap()
    expect_the_saved_result(page)


def test_generate_with_no_connection_says_so_and_can_be_pressed_again(open_page):
    page = open_page("/roll/")
    page.context.set_offline(True)
    button(page, "Generate").click()
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    button(page, "Generate").click()
    expect(button(page, "Skip")).to_be_visible()


def test_without_javascript_generate_gives_the_whole_result(open_page):
    page = open_page("/roll/", PHONE, java_script_enabled=False)
    button(page, "Generate").tap()
    expect_the_saved_result(page)
    expect(page.get_by_label("Text to share")).to_be_visible()


@pytest.mark.parametrize(
    "word", ["ox", "abbreviations", "internationalization", "ethylenediaminetetraacetates"]
)
def test_the_whole_reveal_fits_a_phone_whatever_the_words_length(open_page, word):
    page = open_page("/roll/", PHONE)
    deal_to_browser(page, word)
    page.reload()
    button(page, "Watch again").tap()
    expect(button(page, "Skip")).to_be_in_viewport(ratio=1)
    expect(page.locator(".revealing .rolled")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("word", ["pares", "ethylenediaminetetraacetates"])
def test_a_huge_score_and_the_longest_word_fit_a_narrow_phone(open_page, word):
    page = open_page("/roll/", PHONE, viewport={"width": 320, "height": 640})
    deal_to_browser(page, word)
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for part in page.locator(".rolled .tile, [data-score]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
