"""SITE_TIME_ZONE: the site's own midnight, and changing it on a site in use."""

import json
from datetime import date, datetime
from io import StringIO
from urllib.request import urlopen
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.utils import timezone

from accounts.groups import seasons
from accounts.models import Result, Winner
from puzzles.rules_dates import version_on
from puzzles.wordfren import publishing
from puzzles.wordfren.models import WordFrenPuzzle
from tests.puzzles.wordsearch.playing import Tab, soup, texts
from tests.support.accounts import account, client_of
from tests.support.groups import founded, scored
from tests.support.wordfren import rig_today
from wordgames import environment, site_days
from wordgames.lexicon.models import Edition
from wordgames.management import time_zone
from wordgames.models import RulesStart, ZoneHistory
from wordgames.server import housekeeping
from wordgames.web import site_settings
from wordgames.web.days import today

LOS_ANGELES, TOKYO = "America/Los_Angeles", "Asia/Tokyo"
PAGO_PAGO, KIRITIMATI = "Pacific/Pago_Pago", "Pacific/Kiritimati"


@pytest.fixture
def at(time_machine):
    """Stops the clock at a zone's time."""

    def at(text, zone="UTC"):
        moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone))
        time_machine.move_to(moment.timestamp(), tick=False)

    return at


@pytest.fixture
def serve_in(db, settings, monkeypatch):
    """Does what `serve` does about the zone, and gives what it says."""
    monkeypatch.setattr("wordgames.publishing.DAYS_AHEAD", 0)

    def serve_in(zone):
        settings.SITE_TIME_ZONE, said = zone, []
        time_zone.follow(said.append)
        return " ".join(said)

    return serve_in


def streak(client, game="roll"):
    return int(texts(soup(client.get(f"/stats/?game={game}")), ".stats dd")[1])


def hours_left(client):
    return int(soup(client.get("/")).select_one("[data-countdown]")["data-countdown"]) / 3600


def days_played(game="roll"):
    ranked = Result.objects.filter(game=game, day__isnull=False).order_by("pk")
    return [result.day.day for result in ranked]


def command(*arguments):
    out, err = StringIO(), StringIO()
    call_command(*arguments, "--json", stdout=out, stderr=err)
    return json.loads(out.getvalue().splitlines()[0]), err.getvalue()


@pytest.mark.parametrize(("month", "day", "hours"), [("03", 14, 23), ("11", 7, 25)])
def test_days_and_streaks_follow_daylight_saving(client, at, serve_in, month, day, hours):
    serve_in(LOS_ANGELES)
    for each, time in (day - 1, "23:59"), (day, "00:00"), (day, "23:59"), (day + 1, "00:00"):
        at(f"2027-{month}-{each:02} {time}", LOS_ANGELES)
        client.post("/roll/")
        if (each, time) == (day, "00:00"):
            assert hours_left(client) == hours
    assert days_played() == [day - 1, day, day + 1]
    at(f"2027-{month}-{day + 2:02} 23:59", LOS_ANGELES)
    assert streak(client) == 3
    at(f"2027-{month}-{day + 3:02} 00:00", LOS_ANGELES)
    assert streak(client) == 0


def test_westwards_nobody_plays_twice_and_no_puzzle_changes(client, at, serve_in, settings):
    for moment in "2027-06-01 12:00", "2027-06-02 01:00":
        at(moment)
        client.post("/roll/")
    client.post("/wordfren/")
    publishing.store_ahead(today())
    boards = WordFrenPuzzle.objects.filter(day=date(2027, 6, 2)).order_by("pk").values()
    before = list(boards)

    at("2027-06-02 02:00")  # 19:00 on the 1st, in Los Angeles
    said = serve_in(LOS_ANGELES)
    assert "from UTC to America/Los_Angeles. Today is still 2027-06-02, since" in said
    assert "in 29 h 0 min" in said
    assert hours_left(client) == 29
    settings.PUZZLE_SALT = "Another, which would change a puzzle that was still to come."
    publishing.store_ahead(date(2027, 6, 2))
    assert list(boards.all()) == before
    for moment in "2027-06-01 19:00", "2027-06-02 00:00", "2027-06-02 23:59":
        at(moment, LOS_ANGELES)
        for path in "/roll/", "/wordfren/", "/wordfren/2027-06-01/":
            client.post(path)
        assert (days_played(), days_played("wordfren"), streak(client)) == ([1, 2], [2], 2)
        assert client.get("/wordfren/2027-06-03/").status_code == 404
    at("2027-06-03 00:00", LOS_ANGELES)
    client.post("/roll/")
    assert (days_played(), streak(client), hours_left(client)) == ([1, 2, 3], 3, 24)


def test_eastwards_a_day_that_is_cut_short_costs_no_streak(client, at, serve_in):
    at("2027-06-01 20:00")
    client.post("/roll/")
    at("2027-06-02 16:00")  # They would have played at 20:00 again.
    assert "Today is now 2027-06-03. The next day begins in 23 h" in serve_in(TOKYO)
    assert streak(client) == 1
    assert "play today to keep it" not in client.get("/").text
    client.post("/roll/")
    assert (days_played(), streak(client)) == ([1, 3], 2)
    assert "A spare day" not in client.get("/roll/").text
    at("2027-06-05 00:00", TOKYO)  # The 4th was a whole day.
    assert streak(client) == 0


def test_games_under_way_count_after_a_jump_of_two_days(client, at, serve_in):
    at("2027-06-01 23:30:00", PAGO_PAGO)
    serve_in(PAGO_PAGO)
    rig_today()
    address = client.post("/wordfren/").url
    search = Tab(client, "/wordsearch/")
    search.find(search.words[0])

    at("2027-06-01 23:30:20", PAGO_PAGO)
    assert "costs nobody a streak" in serve_in(KIRITIMATI)
    assert today() == date(2027, 6, 3)
    assert f"{address}move/" in client.get("/wordfren/").text
    client.post(f"{address}move/", {"word": "stone", "number": 1})
    assert "You had 1 of yesterday" in client.get("/wordsearch/").text
    search.solve()

    at("2027-06-03 12:00", KIRITIMATI)
    assert Result.objects.get(game="wordfren").facts["words"] == 1
    client.post("/wordfren/")
    at("2027-06-04 12:00", KIRITIMATI)
    assert (days_played("wordfren"), streak(client, "wordfren")) == ([1, 3], 2)
    assert (days_played("wordsearch"), streak(client, "wordsearch")) == ([1], 1)


def test_a_season_ends_at_the_sites_midnight(at, serve_in):
    serve_in(LOS_ANGELES)
    at("2027-06-06 23:00", LOS_ANGELES)
    group, owner = founded()
    scored(owner.player, "roll", 5)
    seasons.freeze(group)
    assert not Winner.objects.exists()
    at("2027-06-07 00:05", LOS_ANGELES)
    seasons.freeze(group)
    assert Winner.objects.get().week == date(2027, 5, 31)


def test_a_frozen_season_stays_closed_after_a_change_westwards(at, serve_in):
    at("2027-06-06 12:00")
    group, owner = founded()
    scored(owner.player, "roll", 5)
    at("2027-06-07 01:00")
    seasons.freeze(group)
    frozen = seasons.standings([group], date(2027, 5, 31))
    serve_in(LOS_ANGELES)  # where it is still Sunday
    assert scored(owner.player, "wordfren", 5).day == date(2027, 6, 7)
    assert seasons.standings([group], date(2027, 5, 31)) == frozen
    assert Winner.objects.get().points == frozen[group.pk][owner.player_id].total


def test_a_site_where_nobody_has_played_goes_back_with_its_rules_and_edition(at, serve_in):
    at("2027-06-02 02:00")
    RulesStart.objects.update(first_day=today())
    Edition.objects.update(starts_on=today())
    assert "Today is now 2027-06-01" in serve_in(LOS_ANGELES)
    assert today() == Edition.objects.get().starts_on == date(2027, 6, 1)
    assert version_on(today()) == 2
    assert serve_in(LOS_ANGELES) == ""
    assert "to UTC" in serve_in("")


def test_a_command_sets_the_zone_only_of_a_site_that_has_never_run(at, serve_in, settings):
    at("2027-06-01 20:00")
    settings.SITE_TIME_ZONE = TOKYO
    assert command("wordfren")[0]["date"] == str(today()) == "2027-06-02"
    serve_in(TOKYO)
    stored = list(ZoneHistory.objects.values())

    settings.SITE_TIME_ZONE = ""
    line, warning = command("wordsearch")
    assert (line["date"], warning) == ("2027-06-02", "")
    settings.SITE_TIME_ZONE = LOS_ANGELES
    line, warning = command("wordfren")
    assert line["date"] == "2027-06-01"
    assert "keeps to Asia/Tokyo until `serve`" in warning
    assert (list(ZoneHistory.objects.values()), today()) == (stored, date(2027, 6, 2))


def test_a_played_site_with_no_record_is_on_utc_until_it_is_served(client, db, at, settings):
    at("2027-06-01 20:00")
    client.post("/roll/")
    settings.SITE_TIME_ZONE = TOKYO
    assert "keeps to UTC" in command("prune")[1]
    assert today() == date(2027, 6, 1)


def test_another_instance_learns_of_a_change_with_no_further_query(
    client, at, serve_in, django_assert_num_queries
):
    at("2027-06-01 20:00")
    client.post("/roll/")
    serve_in(TOKYO)
    stored = site_days.current()
    site_days.remember(None)
    with django_assert_num_queries(1):
        site_settings.refresh()
    assert site_days.current() == stored


@pytest.mark.parametrize(("time", "works"), [("17:00", True), ("23:30", False), ("00:30", False)])
def test_housekeeping_keeps_away_from_the_sites_midnight(at, serve_in, time, works):
    at(f"2027-06-01 {time}", LOS_ANGELES)
    serve_in(LOS_ANGELES)
    site_days.remember(None)
    assert housekeeping.offer() is works


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/how-to-play/",
        "/leaderboard",
        "/stats/",
        "/wordfren/2027-06-02/",
        "/word-of-the-day/2027-06-02/",
        "/es/",
    ],
)
def test_pages_name_the_zone(client, at, serve_in, path):
    at("2027-06-01 20:00", LOS_ANGELES)
    serve_in(LOS_ANGELES)
    client.post("/roll/")
    text = soup(client.get(path, follow=True)).get_text()
    assert text.count("(hora de Los Angeles)" if path == "/es/" else "Los Angeles time") == 2
    assert "UTC" not in text


@pytest.mark.parametrize(
    ("zone", "said"),
    [
        ("", "at 00:00 UTC"),
        ("Etc/GMT+5", "at 00:00 UTC-05:00"),
        ("America/Havana", "at 01:00 Havana time"),
    ],
)
def test_the_countdown_gives_the_time_on_the_sites_clocks(client, at, serve_in, zone, said):
    at("2027-03-13 18:00")
    serve_in(zone)
    assert texts(soup(client.get("/")), "[data-local]") == [said]


def test_the_feed_and_the_admin_keep_the_sites_time(client, at, serve_in):
    at("2027-06-01 20:00", LOS_ANGELES)
    serve_in(LOS_ANGELES)
    feed = client.get("/word-of-the-day/feed.xml").text
    assert "<updated>2027-06-01T07:00:00+00:00</updated>" in feed
    assert "midnight Los Angeles time" in feed
    Edition.objects.update(published_at=timezone.now())
    admin = client_of(account("Ada", is_staff=True, is_superuser=True))
    assert "June 1, 2027, 8 p.m." in admin.get("/admin/lexicon/edition/").text


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("america/los_angeles", "Did you mean America/Los_Angeles?"),
        ("Europe/Madird", "Did you mean Europe/Madrid?"),
        ("New York", "Did you mean America/New_York?"),
        ("utc", "Did you mean UTC?"),
        *(
            (name, "Give an IANA name, such as America/New_York.")
            for name in ("Mars/Olympus", "../etc", "/etc/localtime", "America", "zone.tab", "GMT+5")
        ),
    ],
)
def test_an_unknown_zone_is_named(monkeypatch, name, advice):
    monkeypatch.setenv("SITE_TIME_ZONE", name)
    with pytest.raises(ImproperlyConfigured) as caught:
        environment.time_zone()
    assert str(caught.value) == f"SITE_TIME_ZONE: {name!r} is not a time zone. {advice}"


def test_a_real_site_with_no_system_zones_keeps_its_zone_through_a_backup(new_site, tmp_path):
    site, copy, backup = new_site(), new_site(), tmp_path / "site.backup"
    refused = site.manage("serve", SITE_TIME_ZONE="Mars/Olympus")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "Mars/Olympus" in refused.stderr

    with site.serving("--workers", "1", SITE_TIME_ZONE=KIRITIMATI, PYTHONTZPATH="") as server:
        assert site.manage("backup", backup, SITE_TIME_ZONE=PAGO_PAGO).returncode == 0
        assert "keeps to" in site.manage("prune", SITE_TIME_ZONE=PAGO_PAGO).stderr
        with urlopen(server.url) as page:
            assert "midnight Kiritimati time" in page.read().decode()
    restored = copy.manage("restore", backup, SITE_TIME_ZONE=TOKYO)
    assert "keeps to Pacific/Kiritimati" in restored.stderr
    assert restored.stdout.endswith(" +14.\n")
