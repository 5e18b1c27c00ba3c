"""A site's days, through every time zone that it has had. They never go back."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple
from zoneinfo import ZoneInfo

from wordgames.core.days import ONE_DAY, day_of, days_from, start_of

_TICK = timedelta(microseconds=1)
_DAWN, _NEVER = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


class Change(NamedTuple):
    at: datetime  # in UTC
    zone: str


@dataclass(frozen=True)
class SiteDays:
    """The site's day is the latest date that any of its zones reached while it was in force.

    So after a change eastwards it is the new zone's date at once, and after one westwards the day
    that has begun goes on until the new zone has caught up.
    """

    first_zone: str = "UTC"
    changes: tuple[Change, ...] = ()

    @property
    def zone(self) -> ZoneInfo:
        """The latest one."""
        return self._spans[-1][0]

    def moved_to(self, zone: str, moment: datetime) -> "SiteDays":
        """These days up to the moment, and that zone's from then on."""
        if zone == self.zone.key:
            return self
        at = max(moment.astimezone(UTC), self._spans[-1][1] + _TICK)  # Clocks may disagree.
        return SiteDays(self.first_zone, (*self.changes, Change(at, zone)))

    def day_of(self, moment: datetime) -> date:
        return max(
            day_of(min(moment, until - _TICK), zone)
            for zone, since, until in self._spans
            if since <= moment
        )

    def start_of(self, day: date) -> datetime:
        """The day's first moment, in UTC. A day that was skipped starts as the next one does."""
        return next(
            start
            for zone, since, until in self._spans
            if (start := max(start_of(day, zone), since)) < until
        )

    def next_midnight(self, moment: datetime) -> datetime:
        return self.start_of(self.day_of(moment) + ONE_DAY)

    def day_before(self, day: date) -> date:
        """The last day that the site had before this one, passing over any that was skipped."""
        return self.day_of(self.start_of(day) - _TICK)

    @cached_property
    def cut_short(self) -> frozenset[date]:
        """The days that a change of zone skipped, or left with less than 24 hours."""
        touched: list[date] = []
        for change in self.changes:
            before, after = self.day_of(change.at - _TICK), self.day_of(change.at)
            touched += days_from(before, (after - before).days + 1)
        return frozenset(
            day for day in touched if self.start_of(day + ONE_DAY) - self.start_of(day) < ONE_DAY
        )

    @cached_property
    def _spans(self) -> list[tuple[ZoneInfo, datetime, datetime]]:
        """Each zone, when it came into force, and when it gave way."""
        starts = [Change(_DAWN, self.first_zone), *self.changes]
        ends = [*(change.at for change in self.changes), _NEVER]
        return [(ZoneInfo(zone), at, end) for (at, zone), end in zip(starts, ends, strict=True)]
