"""The archive, practice, the lesson, the untimed day, and each mode's result."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import Player, Result
from puzzles.wordfren import publishing
from puzzles.wordfren.models import Round, WordFrenPuzzle
from puzzles.wordfren.views import rate_limits
from tests.support import races
from tests.support.wordfren import EXAMPLE, letters_of
from wordgames.lexicon.models import BlockedWord
from wordgames.web.calendars import brief

pytestmark = pytest.mark.django_db
DAY = 24 * 3600


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(datetime(2026, 12, 20, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def play(client, clock):
    """Plays these words on the example's board, and gives the round's address."""

    def play(address, *words, finish=True):
        url = client.post(f"/wordfren/{address}").url
        round_ = Round.objects.get(pk=url.split("/")[-2])
        round_.state["board"]["letters"] = letters_of(EXAMPLE)
        round_.save()
        boards = WordFrenPuzzle.objects.filter(pk=round_.puzzle_id)
        boards.update(letters=letters_of(EXAMPLE), weights={"v": 1})
        for number, word in enumerate(words, 1):
            client.post(f"{url}move/", {"number": number, "word": word})
        if finish:
            clock.shift(91) if round_.clock_ms else client.post(f"{url}end/")
        return url

    return play


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def text(response):
    return " ".join(soup(response).main.get_text(" ").split())


def marks(client, query=""):
    days = soup(client.get(f"/wordfren/archive/{query}")).select(".calendar a")
    return {day["href"]: day["title"] for day in days}


@pytest.mark.parametrize("address", ["untimed/", "archive/", "practice/", "lesson/"])
def test_anyone_may_look_and_looking_stores_nothing(client, address):
    boards = WordFrenPuzzle.objects.count()
    page = client.get(f"/wordfren/{address}")
    assert len(soup(page).select(".wf-modes [aria-current]")) == 1
    assert not soup(page).select("#wf-board")
    assert (Player.objects.count(), WordFrenPuzzle.objects.count()) == (0, boards)


def test_the_calendar_shows_the_ranked_round_or_else_the_best_practice(client, play):
    play("", "stone")
    play("", "stone", "note")
    play("2026-12-03/", "stone", "note")
    play("2026-12-03/", "stone")
    play("untimed/2026-12-05/", "stone", finish=False)
    timed = marks(client)
    assert len(timed) == 20
    assert timed["/wordfren/2026-12-20/"] == "#719, ranked, 250 points"
    assert timed["/wordfren/2026-12-03/"] == "#702, practice, 720 points"
    assert timed["/wordfren/2026-12-05/"] == "#704, not played"
    untimed = marks(client, "?mode=untimed")
    assert untimed["/wordfren/untimed/2026-12-05/"] == "#704, unfinished, 250 points so far"
    assert "2 best 720 average 485" in text(client.get("/wordfren/archive/"))
    assert "Your best here: 720 points" in text(client.get("/wordfren/2026-12-03/"))
    assert all("not played" in mark for mark in marks(Client()).values())


def test_the_calendars_queries_do_not_grow_with_play(client, play, django_assert_num_queries):
    play("")
    with CaptureQueriesContext(connection) as queries:
        client.get("/wordfren/archive/")
    count = len(queries)
    for day in range(1, 6):
        play(f"2026-12-0{day}/")
    with django_assert_num_queries(count):
        client.get("/wordfren/archive/")


def test_the_calendar_begins_on_a_wednesday_with_daily_1(client):
    page = soup(client.get("/wordfren/archive/?month=2025-01"))
    assert [cell.text for cell in page.select(".calendar th")][:3] == ["Mon", "Tue", "Wed"]
    assert page.select(".calendar td")[2].a["title"] == "#1, not played"
    assert not page.select("[rel=prev]")


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("archive/?month=2024-12", 404, "Months run from"),
        ("archive/?month=2027-01", 404, "Months run from"),
        ("archive/?mode=world", 400, "daily, untimed"),
        ("untimed/2026-12-21/", 404, "isn’t out yet"),
        ("untimed/soon/", 404, "not a date"),
    ],
)
def test_a_wrong_address_says_why(client, address, status, cause):
    response = client.get(f"/wordfren/{address}")
    assert (response.status_code, cause in text(response)) == (status, True)


def test_a_brief_number_never_rounds_up():
    numbers = [0, 9999, 10_000, 12_399, 99_999, 123_999]
    assert list(map(brief, numbers)) == ["0", "9,999", "10k", "12.3k", "99.9k", "123k"]


def test_practice_boards_are_new_unranked_and_bounded(client, clock, monkeypatch):
    monkeypatch.setattr(publishing, "PRACTICE_BOARDS", 3)
    for _ in range(5):
        assert client.post("/wordfren/practice/").url == client.post("/wordfren/practice/").url
        clock.shift(91)
    Client().post("/wordfren/practice/")
    names = list(Round.objects.order_by("result").values_list("puzzle__name", flat=True))
    assert (names[:3], len(names)) == (["1", "2", "3"], 6)
    boards = set(WordFrenPuzzle.objects.filter(mode="practice").values_list("letters", flat=True))
    assert len(boards) == 3
    assert publishing.daily(date(2026, 12, 20)).letters not in boards
    assert not Result.objects.exclude(day=None).exists()


@pytest.mark.parametrize("limit", ["A_PLAYER", "AN_ADDRESS"])
def test_unranked_starts_are_limited_and_ranked_ones_never(client, play, monkeypatch, limit):
    monkeypatch.setattr(rate_limits, limit, replace(getattr(rate_limits, limit), most=1))
    play("practice/")
    for address in ("practice/", "lesson/", "2026-12-01/", "untimed/2026-12-01/"):
        refused = client.post(f"/wordfren/{address}")
        assert (refused.status_code, "a lot of practice" in text(refused)) == (429, True)
    assert client.post("/wordfren/untimed/").url == client.post("/wordfren/untimed/").url
    play("")
    assert client.post("/wordfren/").status_code == 429
    assert Round.objects.count() == 3


def test_the_lesson_is_offered_once_and_leads_to_todays_ranked_round(client, clock):
    assert "New here?" in text(client.get("/wordfren/"))
    url = client.post("/wordfren/lesson/").url
    assert "Drag through play" in text(client.get("/wordfren/lesson/"))
    races.play(client, Round.objects.get(), "play", "fun", "win", "joy")
    clock.shift(20)
    assert "New here?" not in text(client.get("/wordfren/"))
    result = soup(client.get(url))
    assert not result.select(".share, .countdown")
    client.post(result.select_one("form:has(.big)")["action"])
    assert Result.objects.latest("pk").day == date(2026, 12, 20)
    assert "Back to today’s board" in text(client.get(url))
    assert client.post("/wordfren/lesson/").url != url


def test_a_branch_is_not_shared_counted_down_or_put_on_the_calendar(client, play):
    url = play("", "stone")
    Round.objects.update(schedule=[0])
    page = soup(client.get(url))
    assert page.select_one(".wf-result .eyebrow").text == "WordFren #719 · branch"
    assert not page.select(".wf-result .share, .countdown, main a[href^='/leaderboard']")
    assert marks(client)["/wordfren/2026-12-20/"] == "#719, not played"


def test_the_coach_never_asks_for_a_blocked_word(client):
    url = client.post("/wordfren/lesson/").url
    BlockedWord.objects.create(text="fun")
    assert "fun" not in soup(client.get(url)).select_one("#wf-coach").text


def test_an_unfinished_untimed_round_is_taken_up_again(client, play, clock):
    url = play("untimed/", "stone", finish=False)
    clock.shift(11 * 3600)
    assert soup(client.get("/wordfren/untimed/")).select_one("#wf-total").text == "250"
    assert not soup(client.get("/wordfren/")).select("#wf-board")
    clock.shift(12 * 3600)
    today = soup(client.get("/wordfren/untimed/"))
    assert today.find("a", string="Carry on")["href"] == url
    assert today.main.form["action"] == "/wordfren/untimed/"
    assert client.post("/wordfren/untimed/2026-12-20/").url == url


@pytest.mark.parametrize(
    ("address", "title", "link", "leaderboard", "combo"),
    [
        ("", "WordFren #719", "/wordfren/", "wordfren", True),
        ("untimed/", "Untimed #719", "/wordfren/untimed/", "untimed", False),
        ("2026-12-01/", "WordFren #700 (practice)", "/wordfren/2026-12-01/", None, True),
        ("practice/", "WordFren practice #1", "/wordfren/practice/", None, True),
    ],
)
def test_each_modes_result(client, play, address, title, link, leaderboard, combo):
    page = soup(client.get(play(address, "stone")))
    card = page.select_one(".wf-result textarea").text.splitlines()
    invitation = soup(Client().get(card[-1]))
    assert card[0] == invitation.h2.text == title
    assert invitation.select_one("main .button")["href"] == link
    assert ("combo" in page.select_one(".wf-result .stats").text) == combo
    assert bool(page.select(".countdown")) == bool(leaderboard)
    boards = [each["href"] for each in page.select('main a[href^="/leaderboard"]')]
    assert boards == ([f"/leaderboard?game={leaderboard}"] if leaderboard else [])
    assert ("Another board" in page.text) == (address == "practice/")
