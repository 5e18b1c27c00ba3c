"""Streaks: runs of UTC days played. Plain Python, which is handed the days and today's date."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from wordgames.core.days import ONE_DAY


@dataclass(frozen=True)
class Streak:
    played: int
    current: int
    best: int
    done_today: bool

    @property
    def waiting(self) -> bool:
        """Whether it is alive, but ends at midnight unless today is played."""
        return self.current > 0 and not self.done_today


def streak_of(days: Iterable[date], today: date) -> Streak:
    """Counts runs of days. One that reaches yesterday is current, as today isn't missed yet."""
    runs: dict[date, int] = {}  # the length of the run that ends on each day
    for day in sorted(set(days)):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    current = runs.get(today) or runs.get(today - ONE_DAY, 0)
    return Streak(len(runs), current, max(runs.values(), default=0), today in runs)
