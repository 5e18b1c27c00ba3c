"""A player's own statistics, and streaks on other pages."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import games
from accounts.models import Player, Result
from tests.puzzles.wordsearch.playing import soup, texts
from tests.support.accounts import account, client_of
from tests.support.stats import played

pytestmark = pytest.mark.django_db


def figures(client, game):
    """Played, the current streak and the best."""
    return [int(one) for one in texts(soup(client.get(f"/stats/?game={game}")), ".stats dd")]


def test_a_newcomer_is_invited_to_play_and_nothing_is_stored(client):
    page = soup(client.get("/stats/"))
    links = [link["href"] for link in page.select(".stats-empty a")]
    assert links == ["/wordfren/", "/wordsearch/", "/roll/"]
    assert not soup(client.get("/")).select("#streaks")
    assert not Player.objects.exists()


def test_madrid_then_tokyo_is_a_streak_of_two(client, time_machine):
    # Dailies #734 and #735, though the calendars on the walls are two days apart.
    for day, hour, zone in (4, 9, "Europe/Madrid"), (6, 8, "Asia/Tokyo"):
        moment = datetime(2027, 1, day, hour, tzinfo=ZoneInfo(zone))
        time_machine.move_to(moment.timestamp(), tick=False)
        client.post("/roll/")
    assert figures(client, "roll") == [2, 2, 2]
    assert "2-day streak" in soup(client.get("/roll/")).select_one("[data-streak]").text
    time_machine.shift(timedelta(hours=24, minutes=59))
    assert figures(client, "roll") == [2, 2, 2]
    assert "2 days, play today to keep it" in texts(soup(client.get("/")), ".stats dd")
    time_machine.shift(timedelta(minutes=1))
    assert figures(client, "roll") == [2, 0, 2]


def test_a_guests_streak_joins_the_accounts(client):
    user = account("Ada")
    played(user, "roll", 1, 2)
    client.post("/roll/")
    assert figures(client, "roll") == [1, 1, 1]
    assert figures(client_of(user, client), "roll") == [3, 3, 3]


def test_a_round_counts_once_its_clock_runs_out(client, time_machine):
    time_machine.move_to(timezone.now().replace(hour=12), tick=False)
    address = client.post("/wordfren/").url
    assert figures(client, "wordfren") == []
    time_machine.shift(100)
    assert figures(client, "wordfren") == [1, 1, 1]
    assert "1-day streak" in soup(client.get(address)).text


def test_practice_and_unfinished_puzzles_do_not_count():
    user = account("Ada")
    _, unfinished, practice = played(user, "wordsearch", 0, 1, 2)
    Result.objects.filter(pk=unfinished.pk).update(finished_at=None, facts={})
    Result.objects.filter(pk=practice.pk).update(day=None)
    assert figures(client_of(user), "wordsearch") == [1, 1, 1]


def test_three_levels_are_one_day_and_the_hardest_is_charted():
    user = account("Ada")
    for level, seconds in ("easy", 40), ("hard", 300), ("medium", 100):
        played(user, "wordsearch", 0, difficulty=level, seconds=seconds)
    page = soup(client_of(user).get("/stats/"))
    assert texts(page, ".stats dd") == ["1", "1", "1"]
    assert texts(page, ".records b") == ["0:40", "1:40", "5:00"]
    assert texts(page, ".first-day b") == texts(page, ".calendar .full small") == ["5:00"]
    assert not page.select(".score-chart"), "one dot is no chart"


def test_a_huge_roll_is_exact_and_the_chart_keeps_to_thirty_days():
    user = account("Ada")
    played(user, "roll", *range(1, 40))
    played(user, "roll", 0, score=10**30 + 1)
    page = soup(client_of(user).get("/stats/"))
    assert texts(page, ".records b") == [f"{10**30 + 1:,}", "500"]
    assert len(page.select(".score-chart circle")) == len(page.select(".score-chart td")) == 30


def test_untimed_appears_once_it_is_played():
    user = account("Ada")
    client = client_of(user)
    played(user, "roll", 0)
    assert "Untimed" not in soup(client.get("/stats/")).select_one(".streak-tabs").text
    played(user, "untimed", 0)
    assert "Untimed" in soup(client.get("/stats/")).select_one(".streak-tabs").text


@pytest.mark.parametrize(
    ("query", "cause"), [("game=chess", "no such game"), ("month=2024-13", "Months run from")]
)
def test_a_bad_choice_is_named(client, query, cause):
    reply = client.get(f"/stats/?{query}")
    assert (reply.status_code, cause in reply.text) == (404, True)


@pytest.mark.parametrize("path", ["/stats/", "/players/Ada/", "/"])
def test_queries_do_not_grow_with_play(path, django_assert_num_queries):
    user = account("Ada")
    client = client_of(user)
    played(user, "roll", 1)
    client.get(path)
    with CaptureQueriesContext(connection) as few:
        client.get(path)
    count = len(few)
    for game in games.with_modes():
        played(user, game, *range(2, 12))
    with django_assert_num_queries(count):
        assert client.get(path).status_code == 200
