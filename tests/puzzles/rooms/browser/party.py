"""Browsers in one room, and the room's clock."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from playwright.sync_api import expect

from puzzles.rooms import matches
from puzzles.rooms.models import Go, Room, Seat
from puzzles.wordfren.models import WordFrenPuzzle
from tests.support.chromium import PHONE, STILL
from tests.support.wordfren import letters_of, wind_clock

ROWS = ["stone", "", "catvvdog", "", "", "", "", "pigvhen"]
# Keeps whatever is put in a live region and is still there when the script that put it has ended.
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.isConnected && node.parentElement?.closest("[aria-live], [role=status]"))
            heard.push(node.textContent);
}).observe(document, { childList: true, subtree: true });"""


def enter(page, name):
    page.context.add_init_script(LISTEN)
    page.get_by_label("Your nickname").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#room-title")).to_be_visible()
    return page


def join(open_page, name):
    return enter(open_page(address(), PHONE, **STILL), name)


def gather(open_page, game, *guests):
    """Gives the page of Ana, who is the host, and then each guest's."""
    host = open_page(f"{reverse('new-room')}?game={game}&difficulty=easy", PHONE, **STILL)
    return [enter(host, "Ana"), *(join(open_page, name) for name in guests)]


def address(name="room"):
    return reverse(name, args=[Room.objects.get().code])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@transaction.atomic
def wind(seconds):
    """The room, and every round in it, is this much further on."""
    back = timedelta(seconds=seconds)
    Room.objects.update(starts_at=F("starts_at") - back, ends_at=F("ends_at") - back)
    Go.objects.update(ends_at=F("ends_at") - back)
    Seat.objects.update(joined_at=F("joined_at") - back)
    wind_clock(seconds)


def rig_board():
    """The WordFren board becomes these rows, with refills of V."""
    boards = WordFrenPuzzle.objects.filter(pk=Room.objects.get().puzzle["id"])
    boards.update(letters=letters_of(ROWS), weights={"v": 1})


@transaction.atomic
def count_down():
    """Starts a board in one transaction, so that none is dealt before it is rigged."""
    room = Room.objects.get()
    matches.start(room, room.turn)
    if room.game == "wordfren":
        rig_board()


@transaction.atomic
def begin():
    """Starts a board, with no countdown."""
    count_down()
    wind(matches.COUNTDOWN.seconds)


def expect_tiles(*pages):
    for page in pages:
        expect(page.locator("#wf-board .tile")).to_have_count(64)


def send(page, word):
    page.get_by_label("Type a word").fill(word)
    page.keyboard.press("Enter")
    expect(page.locator(".wf-found li").first).to_contain_text(word)


def heard(page, text):
    """Waits until a screen reader has been given this text, and returns all that it has been."""
    has_come = "text => heard.join().toLowerCase().includes(text)"
    page.wait_for_function(has_come, arg=text.lower())
    return page.evaluate("heard")


def expect_to_fit(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]
