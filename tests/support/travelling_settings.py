"""The real settings, for a server whose day a test moves and whose workers it tells apart."""

import os
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from wordgames.settings import *  # noqa: F403
from wordgames.settings import MIDDLEWARE, WORDGAMES_HOME


def _now():
    return datetime.now(UTC) + timedelta(days=int((WORDGAMES_HOME / "days-ahead").read_text()))


def name_worker(get_response):
    def middleware(request):
        response = get_response(request)
        response["Worker"] = os.getpid()
        return response

    return middleware


timezone.now = _now
MIDDLEWARE.insert(0, f"{__name__}.name_worker")
