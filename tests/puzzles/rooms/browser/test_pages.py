"""Each state of a room under axe, as a rematch and a change of game reach every page."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from puzzles.rooms.models import Room
from tests.puzzles.rooms.browser import party
from tests.puzzles.rooms.browser.party import press
from tests.puzzles.wordsearch.browser.test_playing import ends
from tests.support.axe import Audit
from tests.support.chromium import PHONE, STILL, touch_drag

pytestmark = pytest.mark.once


def test_every_page_follows_the_room_and_passes_axe(open_page):
    ana, ben, wall = (open_page("about:blank", PHONE, **STILL) for _ in range(3))
    host, guest, screen = audits = [Audit(page) for page in (ana, ben, wall)]
    host.visit(reverse("new-room"))
    party.enter(ana, "Ana")
    guest.visit(party.address())
    ana.get_by_text("Host’s controls").click()
    party.enter(ben, "Ben")
    expect(ana.get_by_role("button", name="Remove Ben")).to_be_visible()  # They stayed open.
    host.check("the lobby")
    screen.visit(party.address("room-screen"))

    party.begin()
    party.expect_tiles(ana, ben)
    party.send(ben, "stone")
    guest.check("WordFren's board")
    expect(wall.locator("#room-standings > li").first).to_contain_text("Ben")
    assert "stone" not in wall.locator("main").text_content().lower()
    screen.check("the big screen's standings")
    party.wind(100)
    for page in (ana, ben, wall):
        expect(page.locator("h1")).to_have_text("Ben wins!")
    host.check("the podium")
    screen.check("the big screen's podium")

    for page in (ana, ben):  # Their countdowns stay, for as long as axe needs.
        page.route("**/board/", lambda route: None)
    press(ana, "Rematch")
    for page in (ana, ben, wall):
        expect(page.locator("#room-now")).to_have_attribute("data-turn", "2")
    expect(ana.locator("#room-title")).to_be_focused()
    expect(ana.locator("#room-count")).to_be_visible()
    guest.check("the countdown")
    party.wind(200)
    for page in (ana, ben):
        page.unroute("**/board/")

    ana.get_by_text("Host’s controls").click()
    ana.get_by_role("link", name="Change the game").click()
    ana.get_by_label("Word Search together").check()
    press(ana, "Change the game")
    for page in (ana, ben, wall):
        expect(page.locator(".room-heading")).to_contain_text("Word Search together")
        expect(page.locator("body.game-wordsearch")).to_be_attached()
    for audit in audits:
        audit.errors.clear()  # of the boards that were refused
    party.begin()
    expect(ben.locator("#ws-grid.drawing")).to_be_visible()
    touch_drag(ben, ends(ben, Room.objects.get().puzzle["words"][0][1]))
    expect(ana.locator(".ws-finder")).to_have_text(["Ben"])
    host.check("Word Search's grid")
    assert not (faults := [fault for audit in audits for fault in audit.faults]), "\n".join(faults)


def test_back_leads_to_the_room_after_a_nickname_was_refused(open_page):
    party.gather(open_page, "wordfren")
    ben = open_page(party.address(), PHONE, **STILL)
    ben.get_by_label("Your nickname").fill(" ")
    press(ben, "Join")
    expect(ben.get_by_text("Type a name.")).to_be_visible()
    ben.wait_for_load_state()
    party.enter(ben, "Ben")
    ben.go_back()
    expect(ben.locator("#room-title")).to_be_visible()
