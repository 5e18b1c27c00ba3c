"""Stores coming puzzles, deletes expired rows and backs up. Workers take turns, with no cron."""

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

from accounts import features, games, idle_guests
from accounts.models import DeviceLink, LoginLink, RateCounter
from accounts.rate_limits import Limit
from wordgames.publishing import store_coming_puzzles
from wordgames.server import outcomes
from wordgames.server.backups import nightly
from wordgames.web import site_settings
from wordgames.web.days import day_of

TURN = Limit("housekeeping", 1, 3600)
PEAK = timedelta(minutes=45)  # on each side of midnight
# Until then, an old email's link still says whether it was used or has expired.
LINKS_KEPT = timedelta(days=7)
BATCH = 500  # rows deleted at once
PAUSE = 0.05  # seconds between batches, in which players' writes get SQLite's one lock
SHORT_PAUSE = 0.005  # after one small write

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
    site_settings.refresh()  # An idle worker may not know that the time zone has changed.
    outcomes.share()
    nightly.offer()  # Before the turn, which can't be taken on a full disk.
    now = timezone.now()
    if day_of(now - PEAK) != day_of(now + PEAK) or not TURN.allows("the site"):
        return False
    try:
        store_coming_puzzles()
    finally:  # A puzzle that can't be made is no reason to keep people's addresses.
        prune()
    return True


def prune() -> dict[str, int]:
    """Deletes expired rows, and counts each kind. A session takes its device with it.

    Then each feature prunes its own, idle guests go if the host wants that, and each game packs
    what it has stored.
    """
    now = timezone.now()
    counts = {
        "links": _delete(LoginLink.objects.filter(expires_at__lte=now - LINKS_KEPT))
        + _delete(DeviceLink.objects.filter(expires_at__lte=now)),
        "sessions": _delete(Session.objects.filter(expire_date__lte=now)),
        "counters": _delete(RateCounter.objects.filter(ends__lte=now.timestamp())),
    }
    for feature in features.registered():
        feature.prune()
    if settings.PRUNE_GUESTS_AFTER_DAYS:
        counts["guests"] = 0
        for deleted in idle_guests.prune(settings.PRUNE_GUESTS_AFTER_DAYS):
            counts["guests"] += deleted
            time.sleep(PAUSE)
    for game in games.main():
        for _ in game.tidy():
            time.sleep(SHORT_PAUSE)
    return counts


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
