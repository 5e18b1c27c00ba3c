"""Stores coming puzzles and deletes expired rows, hourly. Workers take turns, in place of cron."""

import logging
import random
import time
from datetime import timedelta
from threading import Thread
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import DeviceLink, LoginLink, RateCounter
from accounts.rate_limits import Limit
from wordgames.publishing import store_coming_puzzles

TURN = Limit("housekeeping", 1, 3600)
PEAK = timedelta(minutes=45)  # on each side of midnight
# Until then, an old email's link still says whether it was used or has expired.
LINKS_KEPT = timedelta(days=7)
BATCH = 500  # rows deleted at once
PAUSE = 0.05  # seconds between batches, in which players' writes get SQLite's one lock

logger = logging.getLogger(__name__)


def start() -> None:
    # A daemon: each step is a transaction, so a stop needn't wait for it.
    Thread(target=_keep_offering, name="housekeeping", daemon=True).start()


def _keep_offering() -> None:
    while True:
        time.sleep(random.uniform(*settings.HOUSEKEEPING_WAIT))
        try:
            offer()
        except Exception:
            logger.exception("Housekeeping failed")
        finally:
            connection.close()


def offer() -> bool:
    """Does the hour's work unless it is done or midnight is near, and says whether it did."""
    now = timezone.now()
    if (now - PEAK).date() != (now + PEAK).date() or not TURN.allows("the site"):
        return False
    try:
        store_coming_puzzles()
    finally:  # A puzzle that can't be made is no reason to keep people's addresses.
        prune()
    return True


def prune() -> dict[str, int]:
    """Deletes expired rows, and counts each kind. A session takes its device with it."""
    now = timezone.now()
    return {
        "links": _delete(LoginLink.objects.filter(expires_at__lte=now - LINKS_KEPT))
        + _delete(DeviceLink.objects.filter(expires_at__lte=now)),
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
