"""Deletes the rows that have run out."""

import time
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import LoginLink, RateCounter

# Until then, an old email's link still says whether it was used or has expired.
LINKS_KEPT = timedelta(days=7)
BATCH = 500
PAUSE = 0.05  # seconds between batches, in which players' writes get SQLite's one lock


def prune() -> dict[str, int]:
    """How many of each kind went. A session takes its device with it."""
    now = timezone.now()
    return {
        "links": _delete(LoginLink.objects.filter(expires_at__lte=now - LINKS_KEPT)),
        "sessions": _delete(Session.objects.filter(expire_date__lte=now)),
        "counters": _delete(RateCounter.objects.filter(ends__lte=now.timestamp())),
    }


def _delete(rows: QuerySet[Any]) -> int:
    count, keys = 0, rows.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:BATCH])
    while batch:
        # Still filtered, since a counter may have begun a new window in the meantime.
        count += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
        batch = list(keys.filter(pk__gt=batch[-1])[:BATCH])
        if batch:
            time.sleep(PAUSE)
    return count
