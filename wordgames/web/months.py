"""A month of an archive, which runs from Daily #1 to today."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest
from django.utils.translation import gettext as _

from wordgames.core.days import FIRST_DAY, ONE_DAY, month_of, parse_day
from wordgames.web.days import today
from wordgames.web.errors import Refused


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
