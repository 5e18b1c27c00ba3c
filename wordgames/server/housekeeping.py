"""The work that another site would give to cron. Each worker offers, and one an hour does it."""

import logging
import random
import time
from datetime import timedelta
from threading import Thread

from django.conf import settings
from django.db import connection
from django.utils import timezone

from accounts.rate_limits import Limit
from wordgames.publishing import store_coming_puzzles
from wordgames.server.pruning import prune

TURN = Limit("housekeeping", 1, 3600)
PEAK = timedelta(minutes=45)  # on each side of midnight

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
    """Whether it was this caller's turn."""
    now = timezone.now()
    if (now - PEAK).date() != (now + PEAK).date() or not TURN.allows("the site"):
        return False
    try:
        store_coming_puzzles()
    finally:  # A puzzle that can't be made is no reason to keep people's addresses.
        prune()
    return True
