"""The host's settings, as this process last read them.

Every page reads them afresh, so a change shows at once on all workers. Moves and error pages use
the last reading: a move has no time for another query, and an error may be the database's.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch, is_valid_path

from wordgames import site_days, sql
from wordgames.models import SiteSettings

_READ = f"""
    SELECT {site_days.COLUMN}, {sql.columns(SiteSettings, "site")}
    FROM (SELECT 1) always LEFT JOIN {SiteSettings._meta.db_table} site ON TRUE
"""
_latest = SiteSettings()


def current() -> SiteSettings:
    """Makes no query. All threads share the object, so don't change it."""
    return _latest


def refresh() -> None:
    global _latest
    zones, *row = sql.rows(_READ)[0]
    site_days.remember(zones)
    _latest = SiteSettings() if row[0] is None else sql.take(SiteSettings, row)


def change(**fields: Any) -> None:
    SiteSettings.objects.update_or_create(pk=1, defaults=fields)
    refresh()


def _own_file(path: str) -> ResolverMatch | None:
    return (path.startswith("/static/site/") and is_valid_path(path)) or None


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        refresh()
        # The logo and the styles are everyone's, so they skip what sets a cookie or forbids a copy.
        if request.method in ("GET", "HEAD") and (file := _own_file(request.path_info)):
            response: HttpResponse = file.func(request, **file.kwargs)
            return response
        return self.get_response(request)
