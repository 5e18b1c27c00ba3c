"""The site's date and time zone, and the day that a daily puzzle's address names."""

from collections.abc import Callable
from datetime import date, datetime

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from wordgames import site_days
from wordgames.core.days import parse_day
from wordgames.core.phrases import Complaint
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated


def today() -> date:
    return day_of(timezone.now())


def yesterday() -> date:
    return site_days.current().day_before(today())


def day_of(moment: datetime) -> date:
    return site_days.current().day_of(moment)


def start_of(day: date) -> datetime:
    return site_days.current().start_of(day)


def zone_name() -> str:
    """Names the site's zone for players, to follow a time: "UTC", or "Los Angeles time"."""
    zone = site_days.current().zone
    if zone.key == "UTC" or zone.key.startswith("Etc/"):  # Etc/GMT+5 is UTC-05:00.
        offset = f"{timezone.now().astimezone(zone):%z}"
        return f"UTC{offset[:3]}:{offset[3:]}" if int(offset) else "UTC"
    return _("%(place)s time") % {"place": zone.key.rpartition("/")[2].replace("_", " ")}


def published_day(text: str, too_soon: str = "") -> date:
    """Parses the day in an address. It is a 404 if that is no date or is still to come."""
    try:
        day = parse_day(text)
    except Complaint as error:
        raise Refused(404, translated(error)) from None
    if day > today():
        message = too_soon or _(
            "The puzzle for %(day)s isn’t out yet. Days begin at midnight %(zone)s."
        )
        raise Refused(404, message % {"day": day, "zone": zone_name()})
    return day


class Middleware:
    """Has templates, forms and the admin show times in the site's zone."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with timezone.override(site_days.current().zone):
            return self.get_response(request)
