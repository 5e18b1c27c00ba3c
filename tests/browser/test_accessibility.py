"""Every page, dialog and mid-game state under axe. docs/testing.md has the method."""

import re

import pytest
from playwright.sync_api import expect

from accounts import missed_words
from puzzles.wordfren import publishing
from puzzles.wordfren.models import Mode, Round, WordFrenPuzzle
from tests.puzzles.wordsearch.browser.test_playing import BIRDS, answers, at, expect_marks
from tests.puzzles.wordsearch.made import HUNDRED, made
from tests.rolls.dealt import deal_to_browser
from tests.support.accounts import account, log_in_page
from tests.support.axe import Audit
from tests.support.friends import befriend, played
from tests.support.races import example_board, link_to, recorded
from tests.support.wordfren import wind_clock
from wordgames.core.days import ONE_DAY
from wordgames.web.days import today

pytestmark = pytest.mark.once

PAGES = {
    "site": ["/", "/auth/login", "/leaderboard"],
    "words": ["/words/", "/words/wrens/", "/report/", "/my-words/", "/my-words/quiz/"],
    "learning": ["/vocabulary-games/", "/how-to-play/wordfren/strategy/"],
    "word of the day": ["/word-of-the-day/", "/word-of-the-day/archive/"],
    "wordfren": ["/wordfren/", "/wordfren/untimed/", "/wordfren/practice/", "/wordfren/archive/"],
    "catalogue": ["/wordsearch/themes/", "/wordsearch/themes/animals/", "/wordsearch/archive/"],
    "word search": ["/wordsearch/", "/es/wordsearch/", "/wordsearch/print/"],
    "how to play": [f"/how-to-play/{game}" for game in ("", "wordfren/", "wordsearch/", "roll/")],
    "small print": ["/credits/", "/privacy/", "/settings/", "/offline/"],
    "in Spanish": ["/es/", "/es/wordfren/", "/es/roll/", "/es/words/wrens/", "/es/leaderboard"],
    "teachers": ["/teachers/", "/pupil/?lapsed=1"],
    "badges": ["/badges/", "/es/badges/"],
    "card book": ["/cards/", "/roll/score/?word=coffee"],
}


@pytest.fixture
def page(open_page):
    # With no motion, axe never measures a colour that is half faded in.
    return open_page("about:blank", reduced_motion="reduce")


@pytest.fixture
def audit(page):
    audit = Audit(page)
    yield audit
    assert not audit.faults, "\n".join(audit.faults)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def start(page):
    press(page, "Start")
    expect(page.locator("#wf-board .tile")).to_have_count(64)


def send(page, word):
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")
    expect(page.locator("#wf-verdict")).to_contain_text(word.upper())


def find(page, words):
    for _, cells in words:
        before = page.locator(".ws-mark").count()
        for cell in (cells[0], cells[-1]):
            at(page, cell).dispatch_event("click")
        expect_marks(page, before + 1)


def test_the_audit_sees_each_kind_of_fault(page):
    audit = Audit(page)
    page.goto("/words/")
    page.evaluate("""() => {
        const add = (tag, textContent, style) => {
            const made = Object.assign(document.createElement(tag), { textContent });
            Object.assign(made.style, style);
            document.querySelector("main").prepend(made);
        };
        for (const _ of "12") add("button", "", { width: "8px", height: "8px", padding: 0 });
        add("p", "Faint in the dark", { color: "#333", width: "340px" });
        add("img", "", {});
        document.querySelector("main img").src = "/nowhere.png";
    }""")
    page.wait_for_function("() => document.querySelector('main img').complete")
    audit.check("spoilt")
    report = "\n".join(audit.faults)
    for fault in ("button-name", "target-size", "dark) color-contrast", "sideways", "nowhere.png"):
        assert fault in report
    assert "light) color-contrast" not in report


@pytest.mark.parametrize("group", PAGES)
def test_pages_as_a_newcomer_finds_them(audit, group):
    audit.visit(*PAGES[group])


def test_the_error_page(audit):
    audit.visit("/nowhere/", status=404)


def test_logging_in(page, audit, inbox):
    page.goto("/")
    press(page, "Log in", "link")
    page.get_by_label("Email address").fill("pat@example")
    press(page, "Email me a link")
    expect(page.get_by_role("dialog")).to_contain_text("should be a domain")
    audit.check("a bad address", refused=True)
    page.get_by_label("Email address").fill("pat@example.test")
    press(page, "Email me a link")
    expect(page.locator(".login-number")).to_be_visible()
    audit.check("waiting for the link")
    page.goto("about:blank")
    page.context.clear_cookies()
    audit.visit(inbox.last_link())
    press(page, "Log in only this browser")
    expect(page.get_by_label("Username")).to_be_visible()
    audit.check("picking a name")


def test_an_account_with_friends_and_results(page, audit):
    pat, sam = account("Pat"), account("Sam")
    befriend(pat, sam)
    for user in (pat, sam):
        recorded(example_board(), user)
        played(user, "wordsearch", 187)
        played(user, "roll", 5000, {"tier": "Rare"})
    page.goto("/")
    log_in_page(page, pat)
    audit.visit("/", "/account/", "/friends", "/leaderboard", "/leaderboard?game=roll")
    audit.visit("/stats/", "/players/Sam/", "/badges/")


def test_a_word_card_and_its_report_in_a_dialog(page, audit):
    page.goto("/words/wrens/")
    page.get_by_role("link", name="wren", exact=True).click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("heading", name="wren")).to_be_visible()
    audit.check("a card")
    press(dialog, "Report this word", "link")
    dialog.get_by_label("It should count").check()
    press(dialog, "Send")
    expect(dialog).to_contain_text("already counts")
    audit.check("a refused report", refused=True)


def test_a_wordfren_race_its_result_and_its_review(page, audit):
    ghost = recorded(example_board(), account("Pat"))
    audit.visit(link_to(ghost))
    start(page)
    send(page, "stone")
    page.get_by_label("Type a word").fill("not")
    audit.check("a word found and another in hand")
    wind_clock(100)
    own = f"/wordfren/rounds/{Round.objects.get(ghost=ghost).pk}/"
    audit.visit(own, f"{own}review/", f"/wordfren/replays/{ghost.result_id}/")


def test_an_untimed_round(page, audit):
    example_board(Mode.UNTIMED)
    page.goto("/wordfren/untimed/")
    start(page)
    send(page, "sto")
    for summary in page.locator(".wf-tools summary").all():
        summary.click()
    audit.check("a word refused, and the tools open")


def test_the_worlds(page, audit):
    audit.visit("/wordfren/worlds/", "/wordfren/worlds/meadow/1/")
    start(page)
    audit.check("a world's board")
    wind_clock(100)
    audit.visit(f"/wordfren/rounds/{Round.objects.get().pk}/")
    for number, goal in ((2, "a word hunt"), (3, "gems")):
        page.goto(f"/wordfren/worlds/meadow/{number}/")
        start(page)
        audit.check(goal)


def test_the_lesson(page, audit):
    # A busy machine may need more than the lesson's 20 seconds.
    WordFrenPuzzle.objects.filter(pk=publishing.lesson().pk).update(round_ms=80_000)
    audit.visit("/wordfren/lesson/")
    start(page)
    own = f"/wordfren/rounds/{Round.objects.get().pk}/"
    audit.visit(own)
    wind_clock(100)
    audit.visit(own)


def test_a_word_search_and_the_quiz_on_its_words(page, audit):
    page.goto(BIRDS)
    words = answers(page)
    find(page, words[:3])
    press(page, "Hint")
    expect(page.locator(".ws-ring")).to_have_count(1)
    at(page, (0, 0)).press("Enter")
    audit.check("finds, a hint and a selection")
    page.keyboard.press("Escape")
    find(page, words[3:])
    expect(page.get_by_role("region", name="Solved!")).to_be_visible()
    audit.check("solved")
    audit.visit("/my-words/", "/my-words/quiz/")
    for number in range(5):
        page.locator("button.choice").first.click()
        expect(page.locator(".choice.right")).to_be_visible()
        if not number:
            audit.check("a question marked")
        page.locator(".quiz > .button").click()
    expect(page.get_by_role("link", name="Another five")).to_be_visible()
    audit.check("the quiz's score")


def test_the_vocabulary_games(page, audit):
    audit.visit("/vocabulary-games/word/")
    press(page, "Swap a try for a hint")
    expect(page.get_by_text("Two tries left")).to_be_visible()
    for guess, step in (("zzz", "Last try"), ("zzzz", "The word is")):
        page.get_by_label("Your guess").fill(guess)
        press(page, "Guess")
        expect(page.get_by_text(step)).to_be_visible()
        audit.check(step)
    audit.visit("/vocabulary-games/origin/")
    page.locator("button.choice").first.click()
    expect(page.get_by_text("Its journey")).to_be_visible()
    audit.check("a journey")
    log_in_page(page, pat := account("Pat"))
    missed_words.miss(pat.player, "wren", today() - ONE_DAY)
    audit.visit("/vocabulary-games/", "/my-words/quiz/")


def test_the_strategy_guide_in_play(page, audit):
    page.goto("/how-to-play/wordfren/strategy/")
    for example, word in (("planted", "garden"), ("suffixes", "paint")):
        page.locator(f"#{example} .field").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator(f"#{example} .wf-lesson")).to_be_visible()
    audit.check("one task done and one not")


def test_a_large_grid_with_clues(audit):
    audit.visit(made(HUNDRED[:30], clues={HUNDRED[0]: "The first"}, size=20))


def test_the_maker(page, audit):
    page.goto("/wordsearch/make/")
    page.get_by_label("Your words").fill("lion: it roars\nrhinoceros: horned")
    page.get_by_text("Shape, size").click()
    page.locator("#id_size").fill("6")
    press(page, "Make my puzzle")
    expect(page.locator(".mk-faults")).to_be_visible()
    audit.check("a list with a fault", refused=True)
    page.locator("#id_size").fill("")
    press(page, "Check the list")
    page.get_by_label("Use row 2").uncheck()
    audit.check("a list as it was read")
    press(page, "Make my puzzle")
    page.get_by_label("Show the answers").check()
    audit.check("a made puzzle")
    press(page, "Shuffle again")
    audit.check("a link to move")
    audit.visit("/wordsearch/mine/")


def test_the_solver(page, audit):
    page.goto("/wordsearch/solve/")
    page.get_by_label("The grid", exact=True).fill("RAINBOWQ\nXKAYAKZQ\n\nkayak, wren, rainbow")
    press(page, "Solve")
    press(page, "Show kayak")
    audit.check("a solution")


def test_a_roll(page, audit):
    audit.visit("/roll/")
    deal_to_browser(page, "coffee")
    # The result never comes, which holds the reveal still.
    page.route("**/result/", lambda route: None)
    press(page, "Generate")
    expect(page.locator(".winnings .mini").first).to_be_visible()
    audit.check("the reveal")
    audit.visit("/roll/")
    text = page.get_by_label("Text to share").first.input_value()
    audit.visit("/roll/history/", re.search(r"/shared/\S+", text)[0])
