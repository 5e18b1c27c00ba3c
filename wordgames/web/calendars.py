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
    """What a page says of one day."""

    url: str = ""  # With none, the day is not a link.
    look: Literal["", "full", "part", "begun"] = ""  # filled, outlined or dashed
    note: str = ""  # under the day's number, where five characters fit
    spoken: str = ""  # all of that in words


class Day(NamedTuple):
    date: date
    mark: Mark | None  # None for a day that is still to come
    is_today: bool


def weeks_of(month: Month, mark_of: Callable[[date], Mark]) -> list[list[Day | None]]:
    """Monday first, as the leaderboards' weeks are. None stands for a day of another month."""
    now = today()

    def place(day: date) -> Day | None:
        if day.month != month.first.month:
            return None
        return Day(day, mark_of(day) if day <= now else None, day == now)

    weeks = Calendar().monthdatescalendar(month.first.year, month.first.month)
    return [[place(day) for day in week] for week in weeks]


def brief(number: int) -> str:
    """A number short enough for a note: 950, 9,950, 12.3k, 123k. It never rounds up."""
    if number < 10_000:
        return f"{number:,}"
    return f"{number // 100 / 10:g}k" if number < 100_000 else f"{number // 1000}k"
