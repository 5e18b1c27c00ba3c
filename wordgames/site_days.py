"""The site's days, as this process last read them from the database.

They follow the stored zone and not this process's SITE_TIME_ZONE, so that all instances and
commands agree on what day it is. `web.site_settings` reads them along with the host's settings.
"""

import json
from datetime import datetime
from functools import lru_cache

from wordgames.core.site_days import Change, SiteDays
from wordgames.models import ZoneHistory

COLUMN = f"(SELECT zones FROM {ZoneHistory._meta.db_table})"  # for any SELECT list
_latest = SiteDays()


def current() -> SiteDays:
    """Makes no query."""
    return _latest


def remember(column: str | None) -> None:
    """Takes what a query found in `COLUMN`."""
    global _latest
    _latest = _parsed(column)


def store(days: SiteDays, *, served: bool) -> None:
    global _latest
    zones = [[None, days.first_zone], *([at.isoformat(), zone] for at, zone in days.changes)]
    ZoneHistory.objects.update_or_create(pk=1, defaults={"zones": zones, "served": served})
    _latest = days


@lru_cache(maxsize=1)
def _parsed(column: str | None) -> SiteDays:
    if column is None:
        return SiteDays()
    (_, first), *later = json.loads(column)
    return SiteDays(first, tuple(Change(datetime.fromisoformat(at), zone) for at, zone in later))
