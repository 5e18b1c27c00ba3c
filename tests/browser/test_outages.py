"""What players see, and keep, while the site or its proxy answers with errors."""

from itertools import cycle

from playwright.sync_api import expect

from puzzles.wordfren.models import Move, WordFrenPuzzle
from puzzles.wordsearch.models import Find, WordSearch
from rolls.models import Roll
from tests.support.chromium import centre, mouse_drag
from tests.support.wordfren import rig_today

SORRY = "The site can’t load or save games just now."


class Outage:
    """Fails each POST. Behind a 504 the request has got through, and only its reply is lost."""

    def __init__(self, page, *statuses):
        self.page, self.statuses, self.count = page, cycle(statuses), 0
        page.route("**/*", self.answer)

    def answer(self, route):
        if route.request.method != "POST":
            return route.fallback()
        status = next(self.statuses)
        if status == 504:
            route.fetch()
        kind, body = ("text/plain", SORRY) if status == 503 else ("text/html", "<h1>Gateway</h1>")
        route.fulfill(status=status, content_type=kind, body=body)
        self.count += 1

    def end_after(self, count):
        for _ in range(300):
            if self.count < count:
                self.page.wait_for_timeout(100)
        assert self.count >= count
        self.page.unroute("**/*")


def press_through_an_outage(page, name):
    button, outage = page.get_by_role("button", name=name, exact=True), Outage(page, 502, 503)
    for told in ("error 502. Please try again", SORRY):
        button.click()
        expect(page.locator("#toast")).to_contain_text(told)
    outage.end_after(2)
    button.click()


def drag_through_an_outage(page, points):
    outage = Outage(page, 503, 504, 502)
    mouse_drag(page, points)
    expect(page.locator("#toast")).to_contain_text("having trouble. Your moves are kept")
    outage.end_after(3)
    expect(page.locator("#toast")).to_have_text("Connected again.")


def test_wordfren_says_why_it_did_not_start_and_keeps_a_move(open_page):
    rig_today(["cat"])
    WordFrenPuzzle.objects.update(round_ms=900_000)
    page = open_page("/wordfren/")
    press_through_an_outage(page, "Start")
    expect(page.locator("#wf-board .tile")).to_have_count(64)
    drag_through_an_outage(page, [centre(page.locator(f"#t{tile}")) for tile in range(3)])
    expect(page.locator(".wf-found li")).to_have_text(["cat"])
    assert Move.objects.count() == 1


def test_word_search_keeps_a_find(open_page):
    page = open_page("/wordsearch/animals/birds/")
    search = WordSearch.objects.get(pk=page.locator("[name=puzzle]").input_value())
    _, (first, *_, last) = search.puzzle.words[0]
    ends = [centre(page.locator(f'[data-cell="{row},{column}"]')) for row, column in (first, last)]
    drag_through_an_outage(page, ends)
    expect(page.locator(".ws-mark")).to_have_count(1)
    assert Find.objects.count() == 1


def test_generate_says_why_nothing_was_rolled(open_page):
    page = open_page("/roll/")
    press_through_an_outage(page, "Generate")
    expect(page.locator("[data-reveal]")).to_be_attached()
    assert Roll.objects.count() == 1
