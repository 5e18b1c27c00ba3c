"""Measures a request's body against its view's limit. `SiteMiddleware` refuses what is over it.

Django has one limit for the whole site, which leaves out uploaded files, so it is switched off.
"""

from django.http import HttpRequest
from django.urls import Resolver404, resolve

from wordgames.core.body_limits import BodyLimit, declared_limit
from wordgames.core.sizes import KB

USUAL_LIMIT = BodyLimit(64 * KB)


def stated_length(request: HttpRequest) -> int:
    """Content-Length, cut to twenty digits: that is over any limit, and `int` refuses thousands."""
    digits = "".join(filter(str.isdecimal, request.META.get("CONTENT_LENGTH", "")))
    return int(digits.lstrip("0")[:20] or 0)


def limit_for(request: HttpRequest) -> BodyLimit:
    try:
        return declared_limit(resolve(request.path_info).func) or USUAL_LIMIT
    except Resolver404:
        return USUAL_LIMIT
