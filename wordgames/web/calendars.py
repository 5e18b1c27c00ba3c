"""An archive's months, from Daily #1 to today, and their weeks for `_calendar.html`."""

from calendar import Calendar
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from wordgames.core.days import FIRST_DAY, ONE_DAY, month_of, parse_day
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.tags import thousands


@dataclass(frozen=True)
class Month:
    first: date

    @property
    def days(self) -> list[date]:
        """Its days that have begun."""
        days = Calendar().itermonthdates(self.first.year, self.first.month)
        return [day for day in days if day.month == self.first.month and day <= today()]

    @property
    def before(self) -> date | None:
        return month_of(self.first - ONE_DAY) if self.first > FIRST_DAY else None

    @property
    def after(self) -> date | None:
        following = month_of(self.first + ONE_DAY * 31)
        return following if following <= today() else None


def month_from(request: HttpRequest) -> Month:
    """Returns the month that `?month=YYYY-MM` names, or else this one."""
    try:
        first = parse_day(request.GET.get("month", f"{today():%Y-%m}") + "-01")
    except ValueError:
        first = date.max
    if first > today():
        span = {"first": f"{FIRST_DAY:%Y-%m}", "last": f"{today():%Y-%m}"}
        raise Refused(404, _("Months run from %(first)s to %(last)s.") % span)
    return Month(first)


@dataclass(frozen=True)
class Mark:
    """One day's link, look and note in a calendar."""

    url: str = ""  # With none, the day is not a link.
    look: Literal["", "full", "part", "begun"] = ""  # filled, outlined or dashed
    note: str = ""  # under the day's number, where five characters fit
    spoken: str = ""  # all of that in words


class Day(NamedTuple):
    date: date
    mark: Mark | None  # None for a day that is still to come
    is_today: bool


def weeks_of(month: Month, mark_of: Callable[[date], Mark]) -> list[list[Day | None]]:
    """Lays a month out in weeks from Monday, as the leaderboards do. Other months' are None."""
    now = today()

    def place(day: date) -> Day | None:
        if day.month != month.first.month:
            return None
        return Day(day, mark_of(day) if day <= now else None, day == now)

    weeks = Calendar().monthdatescalendar(month.first.year, month.first.month)
    return [[place(day) for day in week] for week in weeks]


def brief(number: int) -> str:
    """Shortens a number for a note: 950, 9,950, 12.3k, 123k. It never rounds up."""
    if number < 10_000:
        return thousands(number)
    return f"{number // 100 / 10:g}k" if number < 100_000 else f"{number // 1000}k"
