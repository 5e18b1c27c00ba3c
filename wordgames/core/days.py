"""Days, weeks and months in one time zone. For the site's own, see `site_days`."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from wordgames.core.phrases import Complaint

FIRST_DAY = date(2025, 1, 1)
LAST_DAY = date(2999, 12, 31)
ONE_DAY = timedelta(days=1)


def day_of(moment: datetime, zone: tzinfo = UTC) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: tzinfo = UTC) -> datetime:
    """The day's first moment, even where the clocks skip or repeat midnight.

    It is in UTC, since Python subtracts two times of one zone as if its clocks never changed.
    """
    return datetime.combine(day, time(), zone).astimezone(UTC)


def next_midnight(moment: datetime, zone: tzinfo = UTC) -> datetime:
    return start_of(day_of(moment, zone) + ONE_DAY, zone)


def week_of(day: date) -> date:
    """The Monday of the day's week."""
    return day - ONE_DAY * day.weekday()


def month_of(day: date) -> date:
    return day.replace(day=1)


def daily_number(day: date) -> int:
    """The number of the day's puzzles. #1 was 1 January 2025."""
    return (day - FIRST_DAY).days + 1


def days_from(first: date, count: int) -> list[date]:
    return [first + ONE_DAY * step for step in range(count)]


def parse_day(text: str) -> date:
    """Read YYYY-MM-DD, or raise a Complaint with a sentence that names the fault."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise Complaint("%(text)s is not a date. Write it as YYYY-MM-DD.", text=repr(text[:40]))
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Complaint("%(text)s is not a day of the calendar.", text=text) from None
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Complaint(
            "%(text)s has no puzzle. Dailies run from %(first)s to %(last)s.",
            text=text,
            first=FIRST_DAY,
            last=LAST_DAY,
        )
    return day
