"""Badges, and the spare days that save a streak."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player, Result
from puzzles.wordfren import rounds, worlds
from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.rolls.dealt import next_word
from tests.support.accounts import account, client_of
from tests.support.stats import played
from tests.support.wordfren import rig_today, wind_clock
from wordgames.pages.stats.badges import earned_by, shelves_of
from wordgames.pages.stats.streaks import streak_of

pytestmark = pytest.mark.django_db


def earned(client):
    return texts(soup(client.get("/badges/")), ".earned b")


def figures(player):
    return {one.title: one.figure for shelf in shelves_of(player) for one in shelf.climbs}


@pytest.mark.parametrize(
    ("days", "current", "best", "spare", "just_saved"),
    [
        ("xxxxxx.x", 1, 6, 0, False),
        ("xxxxxxx", 7, 7, 1, False),
        ("xxxxxxx.", 7, 7, 1, False),
        ("xxxxxxx..", 7, 7, 0, True),
        ("xxxxxxx.x", 8, 8, 0, True),
        ("xxxxxxx.xx", 9, 9, 0, False),
        ("xxxxxxx...", 0, 7, 0, False),
        ("xxxxxxx..x", 1, 7, 0, False),
        ("xxxxxxx.x.x", 1, 8, 0, False),
        ("xxxxxxx.xxxxxxx", 14, 14, 1, False),
        ("xxxxxxxxxxxxxx..x", 15, 15, 0, True),
    ],
)
def test_each_seven_days_played_cover_one_missed(days, current, best, spare, just_saved):
    """An x is a day played, and the last mark is today."""
    dates = [date(2026, 1, 1) + timedelta(n) for n in range(len(days))]
    run = streak_of((day for day, mark in zip(dates, days, strict=True) if mark == "x"), dates[-1])
    assert (run.current, run.best, run.spare, run.just_saved) == (current, best, spare, just_saved)


def test_a_saved_streak_says_so():
    user = account("Ada")
    client = client_of(user)
    played(user, "wordsearch", *range(2, 9))
    home = soup(client.get("/"))
    assert "A spare day saved your Word Search streak." in home.text
    assert "7 days, play today to keep it" in texts(home, ".stats dd")
    [line] = texts(Tab(client, "/wordsearch/").solve(), "[data-streak]")
    assert line.startswith("8-day streak")
    assert line.endswith("A spare day saved your streak yesterday.")


def test_a_spare_day_is_shown_before_it_is_needed():
    user = account("Ada")
    client = client_of(user)
    played(user, "roll", *range(1, 10))
    assert texts(soup(client.get("/stats/")), "[data-spare]") == [
        "It can survive 1 missed day. Play 5 more days to earn a spare day."
    ]
    assert "9 days" in texts(soup(client.get("/")), ".stats dd")


def test_a_newcomer_sees_every_badge_and_nothing_is_stored(client):
    page = soup(client.get("/badges/"))
    assert texts(page, ".badges-head p") == ["0 of 26 earned"]
    assert len(set(texts(page, ".medals b"))) == 26
    assert not Player.objects.exists()


def test_past_results_earn_badges_and_show_the_way_to_the_next():
    user = account("Ada")
    client = client_of(user)
    played(user, "wordsearch", 10, 11, 12, difficulty="hard", hints=0, seconds=120)
    played(user, "roll", 10)
    played(user, "untimed", 10)
    assert earned(client) == ["First step", "Spark", "Sharp eyes"]
    assert "Next: Seeker 3 of 5" in texts(soup(client.get("/badges/")), ".way")
    played(user, "wordfren", 10)
    assert "Full house" in earned(client)
    for path in "/", "/stats/":
        assert soup(client.get(path)).select("main a[href='/badges/']")


def test_only_the_result_that_earned_a_badge_names_it():
    user = account("Ada")
    made = played(user, "roll", 3, 2, 1, 0)
    names = [[medal.name for medal in earned_by(one, one.player)] for one in made]
    assert names == [["First step"], [], ["Spark"], []]


def test_a_roll_names_its_new_badges(client):
    with next_word("counterrevolutionaries"):
        page = soup(client.post("/roll/", follow=True))
    [line] = texts(page, ".new-badges")
    assert line.startswith("New badges: First step")
    assert line.endswith("Mouthful")


def test_a_round_counts_once_it_ends_and_a_branch_never(client):
    rig_today(["stone"])
    address = client.post("/wordfren/").url
    client.post(f"{address}move/", {"number": 1, "ms": 0, "word": "stone"})
    player = Player.objects.get()
    assert figures(player)["Words made"] == 0
    wind_clock(100)
    branch = client.post(f"{address}branch/", {"move": 1}).url
    client.post(f"{branch}move/", {"number": 1, "word": "stone"})
    assert [one.facts["words"] for one in Result.objects.all() if one.finished] == [1, 1]
    assert (figures(player)["Words made"], figures(player)["Best ranked round"]) == (1, 250)


def test_the_board_that_wins_the_tenth_star_names_its_badge():
    player = Player.objects.create()
    world, names = next(iter(worlds.journey(None).values())), []
    for number in range(1, 5):
        result = rounds.start(player, worlds.board(world, number)).result
        Result.objects.filter(pk=result.pk).update(
            facts=rounds.facts_of(10**6, 1, 0) | {"reached": 99}
        )
        wind_clock(100)
        rounds.end(result.round)
        result.refresh_from_db()
        names.append("Stargazer" in [medal.name for medal in earned_by(result, player)])
    assert (names, figures(player)["Stars won"]) == ([False, False, False, True], 12)


def test_the_pages_queries_do_not_grow_with_play(django_assert_num_queries):
    user = account("Ada")
    client = client_of(user)
    played(user, "roll", 1)
    client.get("/badges/")
    with CaptureQueriesContext(connection) as few:
        client.get("/badges/")
    count = len(few)
    for game in "wordfren", "wordsearch", "roll":
        played(user, game, *range(2, 30))
    with django_assert_num_queries(count):
        client.get("/badges/")
