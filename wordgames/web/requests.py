"""Helpers for views: whether htmx asked, the visitor's address, and private cookies."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    """Whether htmx asked. Back and Forward always get a whole page."""
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def address_of(request: HttpRequest) -> str:
    """Returns the visitor's IP address. Only what our own proxies appended is believed."""
    hops = [hop.strip() for hop in request.headers.get("X-Forwarded-For", "").split(",")]
    if 0 < settings.TRUSTED_PROXIES <= len(hops) and hops[-settings.TRUSTED_PROXIES]:
        return hops[-settings.TRUSTED_PROXIES]
    return str(request.META.get("REMOTE_ADDR", ""))


def set_private_cookie(
    response: HttpResponse, name: str, value: str, age: int | timedelta, path: str = "/"
) -> None:
    """Sets a cookie that is kept from scripts and from other sites' forms."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, path=path, secure=secure, httponly=True, samesite="Lax")
