"""Today's date, and the day that a daily puzzle's address names."""

from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from wordgames.core.days import day_of, parse_day
from wordgames.core.phrases import Complaint
from wordgames.web.errors import Refused
from wordgames.web.phrases import translated


def today() -> date:
    return day_of(timezone.now())


def published_day(text: str, too_soon: str = "") -> date:
    """Parses the day in an address. It is a 404 if that is no date or is still to come."""
    try:
        day = parse_day(text)
    except Complaint as error:
        raise Refused(404, translated(error)) from None
    if day > today():
        message = too_soon or _("The puzzle for %(day)s isn’t out yet. Days begin at midnight UTC.")
        raise Refused(404, message % {"day": day})
    return day
