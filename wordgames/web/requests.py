"""Helpers for views: whether htmx asked, the visitor's address, and private cookies."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest, HttpResponse

OWN_ADDRESS = "wordgames.own_address"  # in META, for a visitor who shares no rate limit


def wants_fragment(request: HttpRequest) -> bool:
    """Whether htmx asked. Back and Forward always get a whole page."""
    asked, restoring = map(request.META.get, ("HTTP_HX_REQUEST", "HTTP_HX_HISTORY_RESTORE_REQUEST"))
    return asked == "true" and restoring != "true"


def address_of(request: HttpRequest) -> str:
    """Returns the visitor's IP address, or IPv6 /64. Only what our proxies appended is believed."""
    if own := request.META.get(OWN_ADDRESS):
        return str(own)
    hops = [hop.strip() for hop in request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")]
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
