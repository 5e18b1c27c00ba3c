"""Serves /healthz and settles a proxy's scheme, before any of Django's own checks."""

import logging
from collections.abc import Callable
from contextlib import nullcontext

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from wordgames.models import SiteKey
from wordgames.web.errors import RETRY_SECONDS

HEALTH_SECONDS = 3  # for PostgreSQL's answer
_SCHEME = "HTTP_X_FORWARDED_PROTO"

logger = logging.getLogger(__name__)


class FrontMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Not a route, since a balancer asks over plain HTTP and by any Host.
        if request.path_info == "/healthz":
            return _health(request)
        # gunicorn speaks no TLS here, so an https site has a proxy. Only if one that we trust says
        # "http" is the visitor sent to https: to guess it would send them round in circles.
        if settings.SECURE_SSL_REDIRECT and not (
            settings.TRUSTED_PROXIES and request.META.get(_SCHEME)
        ):
            request.META[_SCHEME] = "https"
        return self.get_response(request)


def _health(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return _plain(405, "Use GET or HEAD.", {"Allow": "GET, HEAD"})
    try:
        with getattr(connection, "hurried", nullcontext)(HEALTH_SECONDS):
            SiteKey.objects.exists()  # SQLite would answer SELECT 1 without looking at its file.
    except Error:
        logger.exception("503 /healthz")
        response = _plain(503, "The database does not answer.", {"Retry-After": str(RETRY_SECONDS)})
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response
    return _plain(200, "ok", {})


def _plain(status: int, text: str, headers: dict[str, str]) -> HttpResponse:
    headers = headers | {"Cache-Control": "no-store", "Content-Length": str(len(text) + 1)}
    return HttpResponse(f"{text}\n", "text/plain; charset=utf-8", status, headers=headers)
