"""A month laid out in weeks, for `_calendar.html`."""

from calendar import Calendar
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from wordgames.web.days import today
from wordgames.web.months import Month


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
        return f"{number:,}"
    return f"{number // 100 / 10:g}k" if number < 100_000 else f"{number // 1000}k"
