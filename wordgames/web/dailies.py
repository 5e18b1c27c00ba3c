"""The day that a daily puzzle's address names."""

from datetime import date

from django.utils import timezone

from wordgames.core.days import day_of, parse_day
from wordgames.web.errors import Refused


def today() -> date:
    return day_of(timezone.now())


def published_day(text: str) -> date:
    """The day in an address, refused if it is no date or is still to come."""
    try:
        day = parse_day(text)
    except ValueError as error:
        raise Refused(404, str(error)) from None
    if day > today():
        raise Refused(404, f"The puzzle for {day} isn’t out yet. Days begin at midnight UTC.")
    return day
