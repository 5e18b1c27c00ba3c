"""WordFren on a poor connection.

Nothing here depends on how fast the machine is: what a move should score is worked out from when
it was made and when it got through, both as they happened.
"""

import random
import re
import time
from urllib.parse import parse_qs

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from puzzles.wordfren.engine.clock import GRACE_MS
from puzzles.wordfren.engine.referee import Referee
from puzzles.wordfren.engine.replay import replay
from puzzles.wordfren.engine.state import State
from puzzles.wordfren.models import Move, Round, WordFrenPuzzle
from puzzles.wordfren.publishing import daily
from puzzles.wordfren.rounds import steps_of
from tests.support.chromium import DESKTOP, PHONE, touch_drag
from tests.support.relay import relaying
from tests.support.wordfren import across, paths_on, rig_today, wind_clock
from wordgames.web.days import today

pytestmark = pytest.mark.once

FOUR_WORDS = ["catvdog", "pigvhen"]
PATHS = {
    "cat": across(0, 0, 3),
    "dog": across(0, 4, 3),
    "pig": across(1, 0, 3),
    "hen": across(1, 4, 3),
}
ROUND_NOTE = """document.querySelector("[data-round-running]") ?? document.body
    .insertAdjacentHTML("beforeend", "<p data-round-running hidden>A round is running.</p>")"""
ONE_WAY_S = 0.15
SEED = 78  # It loses a reply among the first four moves, and a request among the first eight.


class PoorLink:
    """Delays moves by 300 ms there and back, and loses a seeded share of each way's messages."""

    def __init__(self, page, loss=0.0, seed=0):
        self.loss, self.chance = loss, random.Random(seed)
        self.lost, self.claimed, self.through_by = [], {}, {}
        page.route("**/move/", self.carry)

    def carry(self, route):
        form = parse_qs(route.request.post_data)
        number = int(form["number"][0])
        self.claimed.setdefault(number, int(form["ms"][0]))
        time.sleep(ONE_WAY_S)
        if self.loses("request"):
            return route.abort()
        response = route.fetch()
        self.through_by.setdefault(number, timezone.now())
        time.sleep(ONE_WAY_S)
        route.abort() if self.loses("reply") else route.fulfill(response=response)

    def loses(self, what):
        if lost := self.chance.random() < self.loss:
            self.lost.append(what)
        return lost


@pytest.fixture
def start(open_page):
    def start(device=PHONE):
        # Long enough for any machine.
        WordFrenPuzzle.objects.filter(pk=daily(today()).pk).update(round_ms=900_000)
        page = open_page("/wordfren/", device)
        press_start(page)
        return page

    return start


def press_start(page):
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#wf-board .tile")).to_have_count(64)


def trace(page, cells):
    box = page.locator("#wf-board").bounding_box()
    pitch = box["width"] / 8
    touch_drag(
        page, [(box["x"] + (c + 0.5) * pitch, box["y"] + (r + 0.5) * pitch) for r, c in cells]
    )


def expect_board(page, board):
    page.wait_for_function(
        """wanted => wanted.every(([id, letter, row, column]) => {
            const tile = document.getElementById(`t${id}`);
            return tile?.textContent === letter && tile.dataset.row == row
                && tile.dataset.column == column;
        })""",
        arg=sorted(
            [tile, board.spell([board.cell_of(tile)]), *board.cell_of(tile)] for tile in board.ids
        ),
    )


def expect_once_and_in_order(page, words):
    expect(page.locator(".wf-found li")).to_have_text(words[::-1])
    stored = [(move.number, move.outcome["word"]) for move in Round.objects.get().played()]
    assert stored == list(enumerate(words, 1))


def scripted(referee, length):
    """Paths for a round, each the longest short common word on the board as it then is."""
    state, paths = State.opening(referee.puzzle), []
    for _ in range(length):
        found = paths_on(state.board.letters, referee.vocabulary.common)
        paths.append(found[max(found, key=len)])
        state, _ = referee.play(state, paths[-1], 0)
    return paths


@pytest.mark.parametrize(("loss", "kinds_lost"), [(0, set()), (0.1, {"request", "reply"})])
def test_a_scripted_round_ends_the_same_whatever_is_lost(start, vocabulary, loss, kinds_lost):
    referee = Referee(daily(today()).to_engine(), vocabulary)
    paths = scripted(referee, 8)
    perfect = list(replay(referee, [(0, path) for path in paths]))
    page = start()
    link = PoorLink(page, loss, seed=SEED)
    for path, step in zip(paths, perfect, strict=True):
        trace(page, path)
        expect_board(page, step.after.board)
    assert set(link.lost) == kinds_lost

    round_ = Round.objects.get()
    moves = list(round_.moves.all())
    assert [move.outcome["word"] for move in moves] == [step.outcome.word for step in perfect]
    assert [step.after.board for step in steps_of(round_)] == [step.after.board for step in perfect]

    def time_due(move):
        made, through = link.claimed[move.number], round_.ms_at(link.through_by[move.number])
        return made if through - made <= GRACE_MS else move.ms

    due = list(replay(referee, zip(map(time_due, moves), paths, strict=True)))
    assert [(move.ms, move.outcome["points"]) for move in moves] == [
        (step.ms, step.outcome.points) for step in due
    ]
    expect(page.locator("#wf-total")).to_have_text(f"{due[-1].after.total:,}")


@pytest.mark.both
def test_four_words_traced_back_to_back_arrive_once_and_in_order(start):
    rig_today(FOUR_WORDS)
    page, held = start(), []
    page.evaluate("document.querySelector('#wf-stage').dataset.staleAfter = 900000")  # any machine
    page.route("**/move/", lambda route: held.append(route))
    for path in PATHS.values():
        trace(page, path)
    expect(page.locator("#wf-board .sent")).to_have_count(12)
    all_made_by = Round.objects.get().ms_at(timezone.now())
    link = PoorLink(page, 0.1, seed=SEED)
    expect_once_and_in_order(page, list(PATHS))
    assert link.lost
    assert max(link.claimed.values()) <= all_made_by  # Waiting in the outbox changed no time.
    # The first tries turn up at last, long after they were given up.
    for route in held:
        assert route.fetch().headers["move-answered"] == "1"
        route.abort()
    expect_once_and_in_order(page, list(PATHS))


def test_five_seconds_offline_lose_no_move_and_the_player_is_told(start):
    rig_today(FOUR_WORDS)
    page = start()
    trace(page, PATHS["cat"])
    expect_once_and_in_order(page, ["cat"])
    page.context.set_offline(True)
    expect(page.locator("#toast")).to_contain_text("No connection")  # before any move is made
    for word in ("dog", "pig"):
        trace(page, PATHS[word])
    expect(page.locator("#toast")).to_contain_text("No connection")
    expect(page.locator("#wf-stale")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("This board is out of date")
    trace(page, PATHS["hen"])
    page.get_by_label("Type a word").fill("hen")
    page.keyboard.press("Enter")
    expect(page.locator("#wf-board .sent")).to_have_count(6)
    assert Move.objects.count() == 1
    page.context.set_offline(False)
    expect(page.locator("#wf-stale")).to_be_hidden()
    page.keyboard.press("Enter")  # What was typed has been kept.
    expect_once_and_in_order(page, list(PATHS))
    expect(page.locator("#toast")).not_to_contain_text("No connection")


def test_a_reload_on_a_weak_signal_comes_back_by_itself_and_no_word_vanishes(open_page, site):
    rig_today(["catvdog", "", "", "", "", "", "vvvt", "noteea"])
    with relaying(site) as relay:
        page = open_page("/wordfren/", PHONE, base_url=relay.url, service_workers="allow")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        press_start(page)
        page.context.route("**/move/", lambda route: route.abort())
        for path in (across(7, 0, 4), PATHS["cat"]):
            trace(page, path)
        expect(page.locator("#wf-board .sent")).to_have_count(7)
        relay.site = None
        page.reload()
        expect(page.locator("h1")).to_have_text("No connection")
        page.evaluate(ROUND_NOTE)
        expect(page.locator("[data-round-running]")).to_be_visible()

        wind_clock(100)
        page.context.unroute("**/move/")
        relay.site = site
        lost = page.locator("#wf-cut-off li")
        expect(lost).to_have_text(
            [re.compile(f"{word}.*too late", re.S) for word in ("NOTE", "CAT")]
        )


def test_the_warning_goes_when_the_connection_is_back_though_no_move_waits(start):
    page = start()
    page.context.set_offline(True)
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator("#toast")).not_to_contain_text("No connection")


def test_a_dead_link_is_noticed_though_the_browser_thinks_it_is_online(start):
    rig_today(FOUR_WORDS)
    page = start()
    PoorLink(page, loss=1)
    trace(page, PATHS["cat"])
    expect(page.locator("#toast")).to_contain_text("No connection")
    PoorLink(page)
    expect_once_and_in_order(page, ["cat"])
    expect(page.locator("#toast")).not_to_contain_text("No connection")


@pytest.mark.parametrize("first_got_through", [False, True])
def test_moves_still_in_the_outbox_outlive_a_reload(start, first_got_through):
    rig_today(FOUR_WORDS)
    page, held = start(), []
    page.route("**/move/", lambda route: held.append(route))
    for word in ("cat", "dog"):
        trace(page, PATHS[word])
    while not held:
        page.wait_for_timeout(50)
    if first_got_through:
        held[0].fetch()
    page.route("**/move/", lambda route: route.abort())
    for route in held:
        route.abort()
    page.reload()
    PoorLink(page)
    expect_once_and_in_order(page, ["cat", "dog"])
    page.reload()
    trace(page, PATHS["pig"])
    expect_once_and_in_order(page, ["cat", "dog", "pig"])


@pytest.mark.parametrize("silently", [False, True])
def test_a_lost_reply_to_start_is_asked_for_again(open_page, silently):
    page, replies, held = open_page("/wordfren/", DESKTOP), [], []

    def lose_the_first(route):
        replies.append(route.fetch())
        if len(replies) > 1:
            route.fulfill(response=replies[-1])
        elif silently:
            held.append(route)
        else:
            route.abort()

    page.route("**/wordfren/", lose_the_first)
    press_start(page)
    for route in held:
        route.abort()
    assert len(replies) > 1
    assert Round.objects.get().ranked


def test_start_gives_up_and_says_so_when_there_is_no_connection(open_page):
    page = open_page("/wordfren/", DESKTOP)
    page.context.set_offline(True)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("No connection")
    page.context.set_offline(False)
    assert not Round.objects.exists()
    press_start(page)


def test_scripts_that_load_slowly_do_not_set_the_clock_back(start):
    rig_today(FOUR_WORDS)
    page = start()
    page.route("**/wordfren/js/clock*.js", lambda route: (time.sleep(2), route.continue_()))
    page.reload()
    rendered_at = int(page.locator("#wf-stage").get_attribute("data-elapsed"))
    link = PoorLink(page)
    trace(page, PATHS["cat"])
    expect_once_and_in_order(page, ["cat"])
    assert link.claimed[1] >= rendered_at + 2000
