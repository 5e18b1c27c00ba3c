"""Streaks: runs of days played. Plain Python, which is handed the days and today's date."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

DAYS_FOR_A_SPARE = 7


@dataclass(frozen=True)
class Streak:
    played: int
    current: int
    best: int
    done_today: bool
    spare: int = 0  # days that it can still miss
    just_saved: bool = False  # whether yesterday was missed, and a spare day covered it
    excused_today: bool = False

    @property
    def waiting(self) -> bool:
        """Whether it is alive, and today is still to be played."""
        return self.current > 0 and not self.done_today

    @property
    def at_risk(self) -> bool:
        """Whether it ends at midnight unless today is played."""
        return self.waiting and not self.spare and not self.excused_today

    @property
    def to_next_spare(self) -> int:
        return DAYS_FOR_A_SPARE - self.current % DAYS_FOR_A_SPARE


def streak_of(days: Iterable[date], today: date, excused: Collection[date] = ()) -> Streak:
    """Counts runs of days played. Today isn't missed yet.

    Each seventh day of a run earns a spare day. A missed day spends one, or else ends the run.
    An `excused` day counts if it was played, and costs nothing if it wasn't.
    """
    played = {day.toordinal() for day in days}
    free = {day.toordinal() for day in excused}
    now = today.toordinal()
    run = spare = best = last = 0
    for day in sorted(played | {now}):
        spare -= day - last - 1 - sum(last < each < day for each in free)
        if spare < 0:
            run = spare = 0
        if day in played:
            run += 1
            spare += run % DAYS_FOR_A_SPARE == 0
        best, last = max(best, run), day
    done_today = now in played
    just_saved = run > done_today and now - 1 not in played and now - 1 not in free
    return Streak(len(played), run, best, done_today, spare, just_saved, now in free)
