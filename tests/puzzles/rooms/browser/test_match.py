"""A WordFren match, in real browsers."""

import random
import re
import time
from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import Error, expect

from puzzles.rooms.matches import LATEST
from puzzles.rooms.models import Go, Room
from puzzles.wordfren.models import Round
from puzzles.wordfren.rounds import steps_of
from tests.puzzles.rooms.browser import party
from tests.puzzles.rooms.browser.party import expect_tiles, gather, heard, send
from tests.support.chromium import PHONE, centre

pytestmark = pytest.mark.once

ONE_WAY_S = 0.15
SEED = 31  # It loses the first request.
STANDINGS = """rows => rows.map((row) => [
    row.querySelector("bdi").textContent, Number(row.querySelector("progress").value)
])"""
IS_RELOADED = "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
SET_HIDDEN = """value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def spoil_link(page):
    """Delays polls, boards and moves by 300 ms there and back, and loses a tenth each way."""
    chance, lost = random.Random(SEED), []

    def arrives(route):
        time.sleep(ONE_WAY_S)
        if chance.random() >= 0.1:
            return True
        lost.append(route.request.url)
        route.abort()
        return False

    def carry(route):
        if not arrives(route):
            return
        try:
            response = route.fetch()
        except Error as error:
            # The server closed an idle connection just as it was used again. It is one more loss.
            if not re.search("ECONNRESET|EPIPE|socket hang up", error.message):
                raise
            route.abort()
            return
        if arrives(route):
            route.fulfill(response=response)

    page.route(re.compile(r"/(news|board|move)/($|\?)"), carry)
    return lost


def test_all_get_their_90_seconds_and_the_same_standings_though_one_link_is_poor(open_page):
    ana, ben, cy, di = pages = gather(open_page, "wordfren", "Ben", "Cy", "Di")
    lost = spoil_link(di)
    party.count_down()
    expect_tiles(*pages)

    room, goes = Room.objects.get(), Go.objects.order_by("seat")
    late = [go.result.started_at - room.starts_at for go in goes]
    print("ms after the countdown:", [one // timedelta(milliseconds=1) for one in late])
    assert all(timedelta() <= one <= LATEST for one in late)
    assert [go.ends_at - go.result.started_at for go in goes] == [timedelta(seconds=90)] * 4
    assert all(go.ends_at < room.ends_at for go in goes)

    for page, word in ((di, "stone"), (di, "dog"), (ana, "stone"), (ben, "cat"), (cy, "dog")):
        send(page, word)
    di.unroute_all(behavior="ignoreErrors")
    assert lost
    party.wind(100)
    totals = {
        go.seat.nickname: steps_of(Round.objects.get(result=go.result))[-1].after.total
        for go in goes
    }
    wanted = sorted(map(list, totals.items()), key=lambda row: -row[1])
    for page in pages:
        expect(page.locator("h1")).to_have_text("Di wins!")
        expect(page.locator("#room-standings > li progress")).to_have_count(len(wanted))
        assert page.locator("#room-standings > li").evaluate_all(STANDINGS) == wanted
    heard(ana, "The match is over. First: Di. Your place is 2 of 4")


def test_news_disturbs_no_trace_and_a_reload_or_back_returns_to_the_board(open_page):
    ana, ben = gather(open_page, "wordfren", "Ben")
    party.begin()
    expect_tiles(ana, ben)
    party.expect_to_fit(ana, "#wf-board", ".wf-clock", "#room-now")

    finger, box = ana.context.new_cdp_session(ana), ana.locator("#wf-board").bounding_box()

    def touch(kind, *columns):
        for column in columns:
            x, y = centre(ana.locator(f'.tile[data-row="0"][data-column="{column}"]'))
            points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0)
    touch("touchMove", 1, 2)
    focus = ana.evaluate_handle("document.activeElement")
    send(ben, "dog")
    expect(ana.locator("#room-now")).to_contain_text(re.compile(r"Place 2 of 2 Ben is \d+ ahead"))
    heard(ana, "Ben is in the lead.")
    assert ana.locator("#wf-board").bounding_box() == box
    assert focus.evaluate("one => one === document.activeElement")
    touch("touchMove", 3, 4)
    touch("touchEnd", 4)
    expect(ana.locator(".wf-found li")).to_have_text(["stone"])

    for come_back in (ben.reload, lambda: (ben.goto("/credits/"), ben.go_back())):
        come_back()
        ben.wait_for_function(IS_RELOADED)  # Back reloads too, and may show the board just before.
        expect(ben.locator(".wf-found li")).to_have_text(["dog"])
    heard(ana, "You are in the lead.")
    send(ben, "cat")
    assert Round.objects.count() == 2
    assert not [one for one in ana.evaluate("heard") if "ahead" in one or "Place" in one]


def test_a_hidden_tab_asks_nothing_and_catches_up(open_page):
    (ana,) = gather(open_page, "wordfren")
    ana.evaluate(SET_HIDDEN, True)
    ana.evaluate("asked = 0; addEventListener('htmx:beforeSend', () => asked++)")
    ana.evaluate("due = 0; addEventListener('htmx:configRequest', () => due++)")
    party.join(open_page, "Ben")
    ana.wait_for_function("() => due > 1")
    assert ana.evaluate("asked") == 0
    ana.evaluate(SET_HIDDEN, False)
    expect(ana.locator("#room-here")).to_have_text("2 players are here")


def test_with_no_javascript_a_room_says_what_it_needs(open_page):
    page = open_page(reverse("new-room"), PHONE, java_script_enabled=False)
    needs = page.locator("p", has_text="A room needs JavaScript")
    expect(needs).to_be_visible()
    party.enter(page, "Ana")
    expect(needs).to_be_visible()
    page.context.clear_cookies()
    for name in ("room", "room-screen"):
        page.goto(party.address(name))
        expect(needs).to_be_visible()
