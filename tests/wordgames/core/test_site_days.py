"""A site's days, through daylight saving and changes of zone."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.core import days
from wordgames.core.days import ONE_DAY
from wordgames.core.site_days import SiteDays

TICK, HOUR = timedelta(microseconds=1), timedelta(hours=1)
ZONES = [
    "UTC",
    "America/Havana",
    "America/Los_Angeles",
    "Asia/Kathmandu",
    "Pacific/Kiritimati",
    "Pacific/Pago_Pago",
]


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def june(day):
    return date(2025, 6, day)


def test_with_no_zone_days_are_utcs():
    moment = datetime(2025, 6, 2, 20, tzinfo=ZoneInfo("America/Los_Angeles"))
    assert days.day_of(moment) == SiteDays().day_of(moment) == june(3)
    assert days.start_of(june(3)) == utc("2025-06-03")
    assert days.next_midnight(moment) == SiteDays().next_midnight(moment) == utc("2025-06-04")


@pytest.mark.parametrize(
    ("zone", "day", "start", "hours"),
    [
        ("America/Los_Angeles", "2025-03-09", "2025-03-09 08:00", 23),
        ("America/Los_Angeles", "2025-11-02", "2025-11-02 07:00", 25),
        ("America/Santiago", "2025-09-07", "2025-09-07 04:00", 23),  # It has no 00:00.
        ("America/Santiago", "2025-04-05", "2025-04-05 03:00", 25),  # It has 23:00 twice.
        ("America/Havana", "2025-03-09", "2025-03-09 05:00", 23),
        ("America/Havana", "2025-11-02", "2025-11-02 04:00", 25),  # It has 00:00 twice.
        ("Asia/Beirut", "2025-03-30", "2025-03-29 22:00", 23),
        ("Asia/Beirut", "2025-10-25", "2025-10-24 21:00", 25),
        ("Australia/Lord_Howe", "2025-10-05", "2025-10-04 13:30", 23.5),
    ],
)
def test_a_day_on_which_the_clocks_change(zone, day, start, hours):
    site, day, start = SiteDays(zone), date.fromisoformat(day), utc(start)
    assert site.start_of(day) == start
    assert site.next_midnight(start) - site.start_of(day) == hours * HOUR
    assert site.day_of(start - TICK) == day - ONE_DAY
    assert {site.day_of(start + HOUR * half / 2) for half in range(int(hours * 2))} == {day}
    assert site.day_of(start + hours * HOUR) == day + ONE_DAY
    assert not site.cut_short


def test_westwards_the_day_goes_on_until_the_new_zone_has_caught_up():
    site = SiteDays().moved_to("America/Los_Angeles", utc("2025-06-03 02:00"))
    assert site.day_of(utc("2025-06-03 02:00")) == june(3)
    assert site.start_of(june(3)) == utc("2025-06-03")
    assert site.next_midnight(utc("2025-06-03 02:00")) == utc("2025-06-04 07:00")
    assert not site.cut_short


def test_eastwards_it_is_the_new_date_at_once_and_a_day_may_be_skipped():
    at = utc("2025-06-03 10:30")
    site = SiteDays("Pacific/Pago_Pago").moved_to("Pacific/Kiritimati", at)
    assert (site.day_of(at - TICK), site.day_of(at)) == (june(2), june(4))
    assert site.start_of(june(3)) == site.start_of(june(4)) == at
    assert site.day_before(june(4)) == june(2)
    assert site.cut_short == {june(2), june(3), june(4)}


def test_a_change_that_is_undone_by_a_slow_clock_keeps_the_day():
    at = utc("2025-06-02 20:00")
    site = SiteDays().moved_to("Asia/Tokyo", at).moved_to("UTC", at - HOUR)
    assert (site.zone.key, site.day_of(at + HOUR)) == ("UTC", june(3))


@given(
    st.sampled_from(ZONES),
    st.lists(st.tuples(st.sampled_from(ZONES), st.integers(1, 2000)), max_size=4),
)
def test_days_never_go_back_and_the_past_keeps_its_own(first, changes):
    site, at = SiteDays(first), utc("2025-10-31")
    moments = [at + HOUR * step for step in range(-30, 220, 3)]
    for zone, minutes in changes:
        at += timedelta(minutes=minutes)
        before, site = site, site.moved_to(zone, at)
        assert all(site.day_of(one) == before.day_of(one) for one in moments if one < at)
    found = [site.day_of(moment) for moment in moments]
    assert found == sorted(found)
    assert found[-1] == moments[-1].astimezone(site.zone).date()
    for moment, day in zip(moments, found, strict=True):
        start, end = site.start_of(day), site.next_midnight(moment)
        assert start <= moment < end
        assert site.day_of(start - TICK) < day == site.day_of(end - TICK) < site.day_of(end)
