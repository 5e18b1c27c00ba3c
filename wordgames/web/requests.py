"""Helpers for views: whether htmx asked, the visitor's address, and private cookies."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    """Whether htmx asked. Back and Forward always get a whole page."""
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def address_of(request: HttpRequest) -> str:
    """Returns the visitor's IP address, or IPv6 /64. Only what our proxies appended is believed."""
    hops = [hop.strip() for hop in request.headers.get("X-Forwarded-For", "").split(",")]
    if 0 < settings.TRUSTED_PROXIES <= len(hops) and hops[-settings.TRUSTED_PROXIES]:
        return _visitor(hops[-settings.TRUSTED_PROXIES])
    return _visitor(request.META.get("REMOTE_ADDR", ""))


def _visitor(text: str) -> str:
    """Drops a port, and the half of an IPv6 address that a visitor can change at will."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return text


def set_private_cookie(
    response: HttpResponse, name: str, value: str, age: int | timedelta, path: str = "/"
) -> None:
    """Sets a cookie that is kept from scripts and from other sites' forms."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, path=path, secure=secure, httponly=True, samesite="Lax")
